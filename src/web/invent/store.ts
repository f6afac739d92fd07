import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Problem } from '../../game/index.ts';
import { sentenceOf } from '../words.ts';
import { Bench } from './bench.ts';
import type { Checked } from './check.ts';
import { checkAside } from './checker.ts';
import { type Draft, keepDraft, recallDraft } from './drafts.ts';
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
  readonly playtester = new Playtester();
  /** Whether the board is that of the text as it stands. */
  readonly isCurrent: ReadonlySignal<boolean> = computed(
    () => this.verdict.value?.isSound === true && this.verdict.value.text === this.draft.value.text,
  );
  #timer: number | undefined;
  #isChecking = false;

  constructor(draft: Draft) {
    this.draft = signal(draft);
    this.open(draft);
    // Another tab may have the same draft open.
    addEventListener('storage', ({ key }) => {
      const { id } = this.draft.value;
      const kept = key?.endsWith(`.${id}`) && recallDraft(id);
      if (!kept) return;
      this.draft.value = kept;
      void this.#check();
    });
  }

  open(draft: Draft): void {
    this.playtester.clear();
    this.bench.value?.close();
    batch(() => {
      this.draft.value = draft;
      this.verdict.value = this.bench.value = this.notice.value = undefined;
    });
    history.replaceState(null, '', `${location.pathname}#${draft.id}`);
    void this.#check();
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
    this.draft.value = { ...this.draft.value, ...change };
    if (!keepDraft(this.draft.value)) this.notice.value = WORDS.notKept;
  }

  /** Does something for the inventor, and tells them if it fails. An earlier failure is then old news. */
  attempt(work: () => unknown): void {
    if (this.notice.value !== WORDS.notKept) this.notice.value = undefined;
    Promise.resolve()
      .then(work)
      .catch((error: unknown) => (this.notice.value = sentenceOf(error)));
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
    if (shown && JSON.stringify(shown) !== JSON.stringify(earlier?.file)) {
      this.bench.value = new Bench(shown, earlier);
      earlier?.close();
    }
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
