import { batch, computed, signal } from '@preact/signals';
import { BLANK, CELL_NAMES, conflicts, digitAt, EMPTY } from '../../sudoku/grid.ts';
import type { Difficulty, Hint } from '../../sudoku/index.ts';
import { randomId } from '../page/random-id.ts';
import { sentenceOf } from '../words.ts';
import { readLink, writeLink } from './link.ts';
import { type Attempt, after, digitMove, gridStateOf, isSameState, pencilMove, type SudokuMove } from './moves.ts';
import {
  attemptLike,
  deleteAttempt,
  loadAttempt,
  loadAttempts,
  loadPencil,
  loadTyped,
  type SavedAttempt,
  saveAttempt,
  savePencil,
} from './saved.ts';
import { WORDS } from './words.ts';
import type { Classification } from './worker.ts';
import { runInWorker } from './worker-client.ts';

/** The saved game that the address stands for. Another tab may have taken it further than the address has. */
function savedFor(linked: ReturnType<typeof readLink>, query: URLSearchParams): SavedAttempt | undefined {
  if (!linked) return query.has('difficulty') || query.has('seed') ? undefined : loadAttempts()[0];
  if (linked.fault) return undefined;
  return history.state?.id ? loadAttempt(history.state.id) : attemptLike(linked);
}

/** The page's state, and the only code that changes the game, its saved copy or the address bar. */
export class SudokuStore {
  /** `undefined` until the first puzzle is made. Its `savedAt` is that of the copy that this tab last wrote or read. */
  readonly attempt = signal<SavedAttempt | undefined>(undefined);
  readonly classification = signal<Classification | undefined>(undefined);
  readonly selected = signal(0);
  readonly pencil = signal(loadPencil());
  readonly hint = signal<Hint | undefined>(undefined);
  readonly making = signal(false);
  readonly notice = signal<string | undefined>(undefined);
  readonly dialog = signal<'new' | 'open' | 'unfinished' | undefined>(undefined);
  /** What the Open dialog holds. */
  readonly pasted = signal(loadTyped());
  readonly #saved = signal(loadAttempts());

  readonly puzzle = computed(() => this.attempt.value?.puzzle ?? EMPTY);
  readonly state = computed(() => gridStateOf(this.attempt.value ?? { puzzle: EMPTY, moves: [] }));
  readonly conflicts = computed(() => conflicts(this.state.value.grid));
  readonly solved = computed(() => !this.state.value.grid.includes(BLANK) && this.conflicts.value.length === 0);
  /** Whether the game is among the unfinished ones that this browser keeps. */
  readonly isSaved = computed(() => this.others.value.length < this.#saved.value.length);
  readonly others = computed(() => this.#saved.value.filter(({ id }) => id !== this.attempt.value?.id));

  /** Counts changes of puzzle, so that an answer about an earlier one is dropped. */
  #round = 0;

  constructor() {
    void this.#openLocation();
    addEventListener('popstate', () => this.#openLocation());
    // A page that Back restores has missed the `storage` events since it was left.
    for (const type of ['storage', 'pageshow']) addEventListener(type, () => this.#catchUp());
  }

  /** Writes or pencils a digit in the selected cell. Writing the digit that is there takes it out. */
  enter(digit: number, inPencil = this.pencil.value): void {
    const [cell, { grid }] = [this.selected.value, this.state.value];
    this.play(inPencil ? pencilMove(cell, digit) : digitMove(grid, cell, digitAt(grid, cell) === digit ? 0 : digit));
  }

  erase(): void {
    this.play(digitMove(this.state.value.grid, this.selected.value, 0));
  }

  switchPencil(): void {
    this.pencil.value = !this.pencil.value;
    savePencil(this.pencil.value);
  }

  /** A move that changes nothing is not recorded, so that Undo always shows. */
  play(move: SudokuMove): void {
    const attempt = this.attempt.value;
    if (!attempt || isSameState(this.state.value, after(attempt.puzzle, this.state.value, move))) return;
    this.#adopt({ ...attempt, moves: [...attempt.moves, move] });
    this.#save('replaceState');
  }

  undo(): void {
    const attempt = this.attempt.value;
    if (!attempt?.moves.length) return;
    this.#adopt({ ...attempt, moves: attempt.moves.slice(0, -1) });
    this.#save('replaceState');
  }

  askHint(): Promise<void> {
    const attempt = this.attempt.value;
    return this.#report(async () => {
      const hint = attempt && (await runInWorker((jobs) => jobs.hint(attempt.puzzle, this.state.value.grid)));
      if (!hint || attempt !== this.attempt.value) return;
      this.hint.value = hint;
      this.selected.value = CELL_NAMES.indexOf(hint.cell);
    });
  }

  obeyHint(): void {
    const hint = this.hint.value;
    if (hint) this.play(digitMove(this.state.value.grid, CELL_NAMES.indexOf(hint.cell), hint.digit));
  }

  /** Goes over to a game that the player has chosen. The old one stays saved, and Back returns to it. */
  open(attempt: Attempt | SavedAttempt): void {
    this.#show(attempt);
    this.#save('pushState');
  }

  /** A new puzzle is not saved until its first move. */
  async make(difficulty: Difficulty, seed?: string): Promise<void> {
    const round = ++this.#round;
    this.making.value = true;
    await this.#report(async () => {
      const puzzle = await runInWorker((jobs) => jobs.generate({ difficulty, seed }));
      if (round !== this.#round) return;
      const how = this.attempt.value ? 'pushState' : 'replaceState';
      this.#show({ puzzle, moves: [] });
      this.#writeAddress(how);
    });
    if (round === this.#round) this.making.value = false;
  }

  delete({ id }: SavedAttempt): void {
    deleteAttempt(id);
    this.#saved.value = loadAttempts();
  }

  #openLocation(): Promise<void> {
    return this.#report(async () => {
      this.attempt.value = this.classification.value = this.hint.value = undefined;
      const linked = readLink(location);
      const query = new URLSearchParams(location.search);
      const saved = savedFor(linked, query);
      if (saved) {
        this.#show(saved);
        this.#writeAddress('replaceState');
      } else if (linked) {
        // The address is left as it is, so that an invalid link can be corrected.
        this.#show({ puzzle: linked.puzzle, moves: linked.moves });
        this.notice.value = linked.fault;
      } else {
        // The generator refuses a difficulty that it does not know.
        await this.make((query.get('difficulty') ?? 'easy') as Difficulty, query.get('seed') ?? undefined);
      }
    });
  }

  /** Takes up the moves that another tab has made in this game. */
  #catchUp(): void {
    this.#saved.value = loadAttempts();
    const attempt = this.attempt.value;
    const saved = attempt && loadAttempt(attempt.id);
    if (!saved || saved.savedAt === attempt.savedAt) return;
    this.#adopt(saved);
    this.#writeAddress('replaceState');
  }

  #show(attempt: Attempt | SavedAttempt): void {
    const round = ++this.#round;
    batch(() => {
      this.#adopt({ id: randomId(), savedAt: 0, ...attempt });
      this.selected.value = Math.max(0, this.state.value.grid.indexOf(BLANK));
      this.classification.value = undefined;
      this.making.value = false;
    });
    void this.#report(async () => {
      const classification = await runInWorker((jobs) => jobs.classify(attempt.puzzle));
      if (round !== this.#round) return;
      this.classification.value = classification;
      if (classification === 'none') this.notice.value = WORDS.noSolution;
    });
  }

  #adopt(attempt: SavedAttempt): void {
    batch(() => {
      this.attempt.value = attempt;
      this.hint.value = this.notice.value = undefined;
    });
  }

  #save(how: 'pushState' | 'replaceState'): void {
    if (!this.attempt.value) return;
    const attempt = { ...this.attempt.value, savedAt: Date.now() };
    if (this.solved.value) deleteAttempt(attempt.id);
    else if (saveAttempt(attempt)) this.attempt.value = attempt;
    else {
      // It parts from its saved copy, which is behind, and which a reload would prefer to the address.
      this.attempt.value = { ...attempt, id: randomId() };
      this.notice.value = WORDS.notKept;
    }
    this.#saved.value = loadAttempts();
    this.#writeAddress(how);
  }

  #writeAddress(how: 'pushState' | 'replaceState'): void {
    const attempt = this.attempt.value;
    if (attempt) history[how]({ id: attempt.id }, '', writeLink(attempt));
  }

  async #report(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.notice.value = sentenceOf(error);
    }
  }
}

/** The props of every part of the page. */
export interface SudokuProps {
  readonly store: SudokuStore;
}
