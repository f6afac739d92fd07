import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { FileSpec } from '../../formats/game-file/schema.ts';
import type { Problem } from '../../game/index.ts';
import { sentenceOf } from '../words.ts';
import type { CheckResult } from './check.ts';
import { checkInWorker } from './checker.ts';
import { type Draft, loadDraft, loadRun, loadTestGame, saveDraft, saveRun, saveTestGame } from './drafts.ts';
import { Playtester } from './playtest/playtester.ts';
import { Preview, type TestGame } from './preview.ts';
import { WORDS } from './words.ts';

/** Milliseconds without a key before a draft is checked. */
const CHECK_DELAY = 200;

/** What was found in one text of a draft. */
export interface Diagnostics {
  readonly text: string;
  readonly problems: readonly Problem[];
  readonly isValid: boolean;
}

/** The workshop's state: a draft, what is wrong with it, and the last game that it made. */
export class Workshop {
  readonly draft: Signal<Draft>;
  readonly diagnostics = signal<Diagnostics | undefined>(undefined);
  readonly preview = signal<Preview | undefined>(undefined);
  readonly notice = signal<string | undefined>(undefined);
  readonly tab = signal<string | undefined>(undefined);
  readonly playtester = new Playtester((run) => this.#saveWithDraft(saveRun, run));
  readonly hasErrors: ReadonlySignal<boolean> = computed(() => this.diagnostics.value?.isValid === false);
  /** Whether the board is that of the text as it stands. */
  readonly isCurrent: ReadonlySignal<boolean> = computed(
    () => this.diagnostics.value?.isValid === true && this.diagnostics.value.text === this.draft.value.text,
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
    this.preview.value?.close();
    batch(() => {
      this.draft.value = draft;
      this.playtester.run.value = loadRun(draft.id);
      this.diagnostics.value = this.preview.value = this.notice.value = undefined;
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
    this.#timer = window.setTimeout(() => void this.#check(), CHECK_DELAY);
  }

  amend(change: Partial<Draft>): void {
    const draft = { ...this.draft.value, ...change };
    const saved = { ...draft, savedAt: Date.now() };
    const isKept = saveDraft(saved);
    this.draft.value = isKept ? saved : draft;
    if (!isKept) this.notice.value = WORDS.notKept;
  }

  /** Has a draft remember its version, even if another was opened while the server was answering. */
  notePublished({ id }: Draft, publishedAs: string): void {
    const stored = loadDraft(id);
    if (id === this.draft.value.id) this.amend({ publishedAs });
    else if (stored) saveDraft({ ...stored, publishedAs, savedAt: Date.now() });
  }

  /** Does something for the inventor, and tells them if it fails. It clears an earlier failure. */
  attempt(work: () => unknown): void {
    if (this.notice.value !== WORDS.notKept) this.notice.value = undefined;
    Promise.resolve()
      .then(work)
      .catch((error: unknown) => (this.notice.value = sentenceOf(error)));
  }

  /** A draft's `savedAt` is that of the copy that this tab last wrote or read. */
  #catchUpText(): void {
    const stored = loadDraft(this.draft.value.id);
    if (!stored || stored.savedAt === this.draft.value.savedAt) return;
    this.draft.value = stored;
    void this.#check();
  }

  #catchUpGame(): void {
    const [preview, stored] = [this.preview.value, loadTestGame(this.draft.value.id)];
    if (preview && stored && JSON.stringify(stored) !== this.#knownTestGame)
      this.#showPreview(preview.file, this.#readTestGame());
  }

  #readTestGame(): TestGame | undefined {
    const stored = loadTestGame(this.draft.value.id);
    this.#knownTestGame = JSON.stringify(stored);
    return stored;
  }

  /** Keeps something that belongs to the draft, and the draft too if it is the untouched sample. */
  #saveWithDraft<Value>(keep: (id: string, value: Value) => boolean, value: Value): void {
    const { id } = this.draft.value;
    if (!loadDraft(id)) this.amend({});
    if (!keep(id, value)) this.notice.value ??= WORDS.testsNotKept;
  }

  /** Replaces the preview with one of these rules. */
  #showPreview(file: FileSpec, testGame: TestGame | undefined): void {
    const earlier = this.preview.value;
    const onPlay = (played: TestGame): void => {
      this.#saveWithDraft(saveTestGame, played);
      this.#readTestGame();
    };
    const before = earlier?.file === file ? undefined : earlier?.session.line.value;
    this.preview.value = new Preview(file, { testGame, before, onPlay });
    earlier?.close();
  }

  /** Checks until the diagnostics are for the latest text. */
  async #check(): Promise<void> {
    if (this.#isChecking) return;
    this.#isChecking = true;
    try {
      while (this.diagnostics.value?.text !== this.draft.value.text) {
        const { id, text, sound } = this.draft.value;
        const checked = await checkInWorker(text);
        const lastValid = !checked.file && !this.preview.value && sound ? await checkInWorker(sound) : undefined;
        if (id === this.draft.value.id) batch(() => this.#applyCheck(text, checked, lastValid));
      }
    } catch (error) {
      this.notice.value = sentenceOf(error);
    } finally {
      this.#isChecking = false;
    }
  }

  #applyCheck(text: string, { problems, file }: CheckResult, lastValid: CheckResult | undefined): void {
    const [earlier, shown] = [this.preview.value, file ?? lastValid?.file];
    if (shown && JSON.stringify(shown) !== earlier?.rules)
      this.#showPreview(shown, earlier?.testGame.value ?? this.#readTestGame());
    this.diagnostics.value = { text, problems, isValid: file !== undefined };
    if (!file) return;
    const change = { sound: text, name: String(file.name) };
    // The first sample is not kept until it is touched, and a tab that is behind another must not write over it.
    if (loadDraft(this.draft.value.id)?.text === this.draft.value.text && text !== this.draft.value.sound)
      this.amend(change);
    else this.draft.value = { ...this.draft.value, ...change };
  }
}

/** The props of every part of the workshop. */
export interface WorkshopProps {
  readonly workshop: Workshop;
}

/** The props of those that need a game. */
export interface PreviewProps extends WorkshopProps {
  readonly preview: Preview;
}
