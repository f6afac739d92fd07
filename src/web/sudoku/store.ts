import { batch, computed, signal } from '@preact/signals';
import { BLANK, CELL_NAMES, conflicts, digitAt, EMPTY } from '../../sudoku/grid.ts';
import type { Difficulty, Hint } from '../../sudoku/index.ts';
import { sentenceOf } from '../words.ts';
import { ask } from './ask.ts';
import { type Attempt, readLink, writeLink } from './link.ts';
import { after, cleanPaper, isSamePaper, type Move, pencilling, writing } from './moves.ts';
import { WORDS } from './words.ts';
import type { Standing } from './worker.ts';

type Saving = 'pushState' | 'replaceState';

/** The page's state, and the only code that changes the game or the address bar. */
export class SudokuStore {
  /** `undefined` until the first puzzle is made. */
  readonly attempt = signal<Attempt | undefined>(undefined);
  readonly standing = signal<Standing | undefined>(undefined);
  readonly selected = signal(0);
  readonly pencil = signal(false);
  readonly hint = signal<Hint | undefined>(undefined);
  readonly making = signal(false);
  readonly notice = signal<string | undefined>(undefined);
  readonly dialog = signal<'new' | 'open' | undefined>(undefined);
  /** What the Open dialog holds. */
  readonly pasted = signal('');

  readonly puzzle = computed(() => this.attempt.value?.puzzle ?? EMPTY);
  readonly paper = computed(() => {
    const { puzzle = EMPTY, moves = [] } = this.attempt.value ?? {};
    return moves.reduce((paper, move) => after(puzzle, paper, move), cleanPaper(puzzle));
  });
  readonly conflicts = computed(() => conflicts(this.paper.value.grid));
  readonly solved = computed(() => !this.paper.value.grid.includes(BLANK) && this.conflicts.value.length === 0);

  /** Counts changes of puzzle, so that an answer about an earlier one is dropped. */
  #round = 0;

  constructor() {
    void this.#openLocation();
    addEventListener('popstate', () => this.#openLocation());
  }

  /** Writes or pencils a digit in the selected cell. Writing the digit that is there takes it out. */
  enter(digit: number, inPencil = this.pencil.value): void {
    const cell = this.selected.value;
    const isThere = digitAt(this.paper.value.grid, cell) === digit;
    this.play(inPencil ? pencilling(cell, digit) : writing(cell, isThere ? 0 : digit));
  }

  erase(): void {
    this.play(writing(this.selected.value, 0));
  }

  /** A move that changes nothing is not recorded, so that Undo always shows. */
  play(move: Move): void {
    const attempt = this.attempt.value;
    if (!attempt || isSamePaper(this.paper.value, after(attempt.puzzle, this.paper.value, move))) return;
    this.#adopt({ ...attempt, moves: [...attempt.moves, move] }, 'replaceState');
  }

  undo(): void {
    const attempt = this.attempt.value;
    if (attempt?.moves.length) this.#adopt({ ...attempt, moves: attempt.moves.slice(0, -1) }, 'replaceState');
  }

  askHint(): Promise<void> {
    const attempt = this.attempt.value;
    return this.#report(async () => {
      const hint = attempt && (await ask('hint', attempt.puzzle, this.paper.value.grid));
      if (!hint || attempt !== this.attempt.value) return;
      this.hint.value = hint;
      this.selected.value = CELL_NAMES.indexOf(hint.cell);
    });
  }

  obeyHint(): void {
    const hint = this.hint.value;
    if (hint) this.play(writing(CELL_NAMES.indexOf(hint.cell), hint.digit));
  }

  /** Shows another game. The old one keeps its history entry, so Back returns to it. */
  start(attempt: Attempt, how: Saving | 'unsaved' = 'pushState'): void {
    const round = ++this.#round;
    batch(() => {
      this.#adopt(attempt, how);
      this.selected.value = Math.max(0, this.paper.value.grid.indexOf(BLANK));
      this.standing.value = undefined;
      this.making.value = false;
    });
    void this.#report(async () => {
      const standing = await ask('standing', attempt.puzzle);
      if (round !== this.#round) return;
      this.standing.value = standing;
      if (standing === 'none') this.notice.value = WORDS.noSolution;
    });
  }

  async make(difficulty: Difficulty, seed?: string): Promise<void> {
    const round = ++this.#round;
    this.making.value = true;
    await this.#report(async () => {
      const puzzle = await ask('generate', { difficulty, seed });
      if (round === this.#round) this.start({ puzzle, moves: [] }, this.attempt.value ? 'pushState' : 'replaceState');
    });
    if (round === this.#round) this.making.value = false;
  }

  #openLocation(): Promise<void> {
    return this.#report(async () => {
      this.attempt.value = this.standing.value = this.hint.value = undefined;
      const linked = readLink(location);
      const query = new URLSearchParams(location.search);
      // The generator refuses a difficulty that it does not know.
      if (!linked) return this.make((query.get('difficulty') ?? 'easy') as Difficulty, query.get('seed') ?? undefined);
      this.start(linked, 'unsaved');
      this.notice.value = linked.fault;
    });
  }

  #adopt(attempt: Attempt, how: Saving | 'unsaved'): void {
    batch(() => {
      this.attempt.value = attempt;
      this.hint.value = this.notice.value = undefined;
    });
    if (how !== 'unsaved') history[how](null, '', writeLink(attempt));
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
export interface AtSudoku {
  readonly store: SudokuStore;
}
