import { wordsFor } from '../bitset.ts';
import type { Cell, Side } from '../board/board.ts';
import { type Code, EMPTY } from '../compile/forms.ts';
import { ROYAL, type Tables } from '../compile/tables.ts';
import type { Kind } from '../definition.ts';
import { BoardwrightError } from '../error.ts';
import { LIMITS } from '../limits.ts';
import { isThreatened } from './attack.ts';
import { CellSet } from './cell-set.ts';
import { ComplexMoveGenerator } from './complex-generator.ts';
import { BOARD, board, moves, occupiedAt, ROYAL_CELL, SEVERAL_ROYALS, type State, state, TURN } from './state.ts';

/** Pairs of an index into `state` and the value that it had. Half is kept free for the move in hand. */
const journal = new Int32Array(1 << 19);

/** For each position on the way down, where its journal, its moves and its scripts began. */
const frames = new Int32Array(1 << 12);
const FRAME = 4;

function overLimit(message: string): never {
  throw new BoardwrightError('over-limit', message);
}

/**
 * A position that changes, with the stacks that a search needs. Every write goes through a journal, so whatever
 * happens between `push` and `pop` is undone. It holds its position until any core loads another.
 */
export class Core {
  readonly tables: Tables;
  /** As much of `state` and of `board` as this game uses. */
  readonly state: State;
  readonly board: Int32Array;
  /** Where the two sides' bitsets of occupied cells start in `state`, and the length of each. */
  readonly occupied: number;
  readonly words: number;
  /** Where the bitset of pieces that may be huffed starts. */
  readonly huffable: number;
  /** Where the counts of pieces in hand start, by side and kind. */
  readonly hands: number;
  /** Where the counts of plies start, one for each ending. */
  readonly counts: number;
  readonly #fallen: number;

  /** The moves that `generate` found run from `first` to `end`, and stand until the position is popped. */
  readonly moves: Int32Array = moves;
  first = 0;
  end = 0;
  moveData: Int32Array = new Int32Array(1024);
  firstData = 0;
  dataEnd = 0;
  journalEnd = 0;
  frameEnd = 0;
  /** The steps that searches have taken in this position. */
  searchSteps = 0;

  /** Scratch for `survey`: cells where a change may expose the royal piece, or may answer a check. */
  readonly pinCells: CellSet;
  readonly checkCells: CellSet;
  /** Scratch for `keepDistinct`: the cells that a piece's moves land on, and a move for each. */
  readonly landed: CellSet;
  readonly landedBy: Int32Array;

  /** Finds the moves that are not plain. */
  readonly generator: ComplexMoveGenerator;
  /** Tries an attacker's moves, for the attacks that no table holds. It takes no notice of threats. */
  readonly attackFinder: ComplexMoveGenerator;

  constructor(tables: Tables) {
    const { cells, definition } = tables;
    this.tables = tables;
    this.words = wordsFor(cells);
    this.occupied = occupiedAt(cells, 0);
    this.huffable = this.occupied + 2 * this.words;
    this.hands = this.huffable + this.words;
    this.counts = this.hands + 2 * definition.pieces[0].length;
    this.#fallen = this.counts + definition.endings.length;
    this.state = state.subarray(
      0,
      this.#fallen + (definition.wager === 'ransom' ? 2 * definition.pieces[0].length : 0),
    );
    this.board = board.subarray(0, cells);
    this.pinCells = new CellSet(cells);
    this.checkCells = new CellSet(cells);
    this.landed = new CellSet(cells);
    this.landedBy = new Int32Array(cells);
    this.generator = new ComplexMoveGenerator(this, isThreatened);
    this.attackFinder = new ComplexMoveGenerator(this, undefined);
  }

  get turn(): Side {
    return state[TURN] as Side;
  }

  /** Where `state` counts a kind in a side's hand. */
  hand(side: Side, kind: Kind): number {
    return this.hands + 2 * kind + side;
  }

  /** Where `state` counts a side's pieces of a kind that have fallen, in a game with ransoms. */
  fallen(side: Side, kind: Kind): number {
    return this.#fallen + 2 * kind + side;
  }

  spend(steps: number): void {
    this.searchSteps += steps;
    if (this.searchSteps > LIMITS.searchSteps) {
      overLimit(`this position's moves take more than ${LIMITS.searchSteps.toLocaleString('en')} steps to find`);
    }
  }

  checkMoveCount(): void {
    if (this.end - this.first > LIMITS.moves)
      overLimit(`this position has more than ${LIMITS.moves.toLocaleString('en')} moves`);
  }

  set(index: number, value: number): void {
    const at = this.journalEnd;
    journal[at] = index;
    journal[(at + 1) | 0] = state[index]!;
    this.journalEnd = (at + 2) | 0;
    state[index] = value;
  }

  /** Adds a cell to a side's bitset, or takes it out. */
  toggle(side: number, cell: Cell): void {
    const word = (this.occupied + (-side & this.words) + (cell >> 5)) | 0;
    this.set(word, state[word]! ^ (1 << cell));
  }

  /** Takes the piece off a cell that holds one. */
  lift(cell: Cell): Code {
    const code = board[cell]!;
    this.set(BOARD + cell, EMPTY);
    this.toggle((code & 3) - 1, cell);
    return code;
  }

  /** Puts a piece on an empty cell. */
  place(cell: Cell, code: Code): void {
    const side = (code & 3) - 1;
    this.set(BOARD + cell, code);
    this.toggle(side, cell);
    if (this.tables.traits[code]! & ROYAL && state[ROYAL_CELL + side] !== SEVERAL_ROYALS)
      this.set(ROYAL_CELL + side, cell);
  }

  /** Undoes every write since the journal was this long. */
  rewind(length: number): void {
    for (let at = this.journalEnd; at > length; at = (at - 2) | 0)
      state[journal[(at - 2) | 0]!] = journal[(at - 1) | 0]!;
    this.journalEnd = length;
  }

  /** Starts a new position, leaving this one's moves where they are. */
  push(): void {
    const at = this.frameEnd;
    if (at === frames.length || this.journalEnd > journal.length >> 1 || this.end > moves.length >> 1) {
      overLimit('the search has gone deeper than there is room for');
    }
    frames[at] = this.journalEnd;
    frames[at | 1] = this.first;
    frames[at | 2] = this.firstData;
    this.frameEnd = at + FRAME;
    this.first = this.end;
    this.firstData = this.dataEnd;
  }

  /** Goes back to the position of the last `push`. */
  pop(): void {
    const at = this.frameEnd - FRAME;
    this.rewind(frames[at]!);
    this.frameEnd = at;
    this.end = this.first;
    this.dataEnd = this.firstData;
    this.first = frames[at | 1]!;
    this.firstData = frames[at | 2]!;
  }

  /** Starts afresh from a copy of a state. */
  load(saved: State): void {
    this.tables.tableSet.copyToArena();
    state.set(saved);
    this.frameEnd = this.journalEnd = this.searchSteps = this.first = this.end = this.firstData = this.dataEnd = 0;
  }
}
