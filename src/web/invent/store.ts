import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { FileSpec } from '../../formats/game-file/schema.ts';
import type { Problem } from '../../game/index.ts';
import { sentenceOf } from '../words.ts';
import { Bench, type TestGame } from './bench.ts';
import type { Checked } from './check.ts';
import { checkAside } from './checker.ts';
import { type Draft, keepDraft, keepRun, keepTestGame, recallDraft, recallRun, recallTestGame } from './drafts.ts';
import { Playtester } from './playtest/playtester.ts';
import { WORDS } from './words.ts';

/** Milliseconds without a key before a draft is checked. */
const PAUSE = 200;

/** What was found in one text of a draft. */
export interface Verdict {
  readonly text: string;
  readonly problems: readonly Problem[];
  readonly isSound: boolean;
}

/** The workshop's state: a draft, what is wrong with it, and the last game that it made. */
export class Workshop {
  readonly draft: Signal<Draft>;
  readonly verdict = signal<Verdict | undefined>(undefined);
  readonly bench = signal<Bench | undefined>(undefined);
  readonly notice = signal<string | undefined>(undefined);
  readonly tab = signal<string | undefined>(undefined);
  readonly playtester = new Playtester((run) => this.#keepBeside(keepRun, run));
  readonly hasMistakes: ReadonlySignal<boolean> = computed(() => this.verdict.value?.isSound === false);
  /** Whether the board is that of the text as it stands. */
  readonly isCurrent: ReadonlySignal<boolean> = computed(
    () => this.verdict.value?.isSound === true && this.verdict.value.text === this.draft.value.text,
  );
  #timer: number | undefined;
  #isChecking = false;
  /** The stored test game, as JSON, when this tab last read or wrote it. */
  #knownTestGame: string | undefined;

  constructor(draft: Draft) {
    this.draft = signal(draft);
    this.open(draft, history.state?.tab);
    // Another tab may have the same draft open, and a page that Back restores has missed its `storage` events.
    for (const type of ['storage', 'pageshow']) addEventListener(type, () => this.#catchUpText());
    // Its moves are taken up only on coming back, or the computer would answer them in both tabs.
    for (const type of ['focus', 'pageshow']) addEventListener(type, () => this.#catchUpGame());
  }

  open(draft: Draft, tab?: string): void {
    this.playtester.stop();
    this.bench.value?.close();
    batch(() => {
      this.draft.value = draft;
      this.playtester.run.value = recallRun(draft.id);
      this.verdict.value = this.bench.value = this.notice.value = undefined;
      this.showTab(tab);
    });
    void this.#check();
  }

  showTab(tab: string | undefined): void {
    this.tab.value = tab;
    history.replaceState({ tab }, '', `${location.pathname}#${this.draft.value.id}`);
  }

  /** Opens a draft that is new, and keeps it. */
  begin(draft: Draft): void {
    this.open(draft);
    this.amend({});
  }

  write(text: string): void {
    if (text === this.draft.value.text) return;
    this.amend({ text });
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => void this.#check(), PAUSE);
  }

  amend(change: Partial<Draft>): void {
    const draft = { ...this.draft.value, ...change };
    const saved = { ...draft, savedAt: Date.now() };
    const isKept = keepDraft(saved);
    this.draft.value = isKept ? saved : draft;
    if (!isKept) this.notice.value = WORDS.notKept;
  }

  /** Has a draft remember its version, even if another was opened while the server was answering. */
  notePublished({ id }: Draft, publishedAs: string): void {
    const stored = recallDraft(id);
    if (id === this.draft.value.id) this.amend({ publishedAs });
    else if (stored) keepDraft({ ...stored, publishedAs, savedAt: Date.now() });
  }

  /** Does something for the inventor, and tells them if it fails. An earlier failure is then old news. */
  attempt(work: () => unknown): void {
    if (this.notice.value !== WORDS.notKept) this.notice.value = undefined;
    Promise.resolve()
      .then(work)
      .catch((error: unknown) => (this.notice.value = sentenceOf(error)));
  }

  /** A draft's `savedAt` is that of the copy that this tab last wrote or read. */
  #catchUpText(): void {
    const stored = recallDraft(this.draft.value.id);
    if (!stored || stored.savedAt === this.draft.value.savedAt) return;
    this.draft.value = stored;
    void this.#check();
  }

  #catchUpGame(): void {
    const [bench, stored] = [this.bench.value, recallTestGame(this.draft.value.id)];
    if (bench && stored && JSON.stringify(stored) !== this.#knownTestGame) this.#lay(bench.file, this.#readTestGame());
  }

  #readTestGame(): TestGame | undefined {
    const stored = recallTestGame(this.draft.value.id);
    this.#knownTestGame = JSON.stringify(stored);
    return stored;
  }

  /** Keeps something that belongs to the draft, and the draft too if it is the untouched sample. */
  #keepBeside<Value>(keep: (id: string, value: Value) => boolean, value: Value): void {
    const { id } = this.draft.value;
    if (!recallDraft(id)) this.amend({});
    if (!keep(id, value)) this.notice.value ??= WORDS.testsNotKept;
  }

  /** Puts rules on the table, in place of those that are there. */
  #lay(file: FileSpec, testGame: TestGame | undefined): void {
    const earlier = this.bench.value;
    const onPlay = (played: TestGame): void => {
      this.#keepBeside(keepTestGame, played);
      this.#readTestGame();
    };
    const before = earlier?.file === file ? undefined : earlier?.session.line.value;
    this.bench.value = new Bench(file, { testGame, before, onPlay });
    earlier?.close();
  }

  /** Checks until the verdict is on the latest text. */
  async #check(): Promise<void> {
    if (this.#isChecking) return;
    this.#isChecking = true;
    try {
      while (this.verdict.value?.text !== this.draft.value.text) {
        const { id, text, sound } = this.draft.value;
        const checked = await checkAside(text);
        const standIn = !checked.file && !this.bench.value && sound ? await checkAside(sound) : undefined;
        if (id === this.draft.value.id) batch(() => this.#take(text, checked, standIn));
      }
    } catch (error) {
      this.notice.value = sentenceOf(error);
    } finally {
      this.#isChecking = false;
    }
  }

  #take(text: string, { problems, file }: Checked, standIn: Checked | undefined): void {
    const [earlier, shown] = [this.bench.value, file ?? standIn?.file];
    if (shown && JSON.stringify(shown) !== earlier?.rules)
      this.#lay(shown, earlier?.testGame.value ?? this.#readTestGame());
    this.verdict.value = { text, problems, isSound: file !== undefined };
    if (!file) return;
    const change = { sound: text, name: String(file.name) };
    // The first sample is not kept until it is touched, and a tab that is behind another must not write over it.
    if (recallDraft(this.draft.value.id)?.text === this.draft.value.text && text !== this.draft.value.sound)
      this.amend(change);
    else this.draft.value = { ...this.draft.value, ...change };
  }
}

/** The props of every part of the workshop. */
export interface InWorkshop {
  readonly workshop: Workshop;
}

/** The props of those that need a game. */
export interface AtBench extends InWorkshop {
  readonly bench: Bench;
}
