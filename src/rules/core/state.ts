import { wordsFor } from '../bitset.ts';
import type { Cell, Side } from '../board/board.ts';
import type { Code } from '../compile/forms.ts';
import { LIMITS } from '../limits.ts';

/** All that the rules remember, in one array: the registers below, the board, and the regions that `Core` locates. */
export type State = Int32Array;

/** Plies since the last capture or other progress. */
export const HALFMOVE_CLOCK = 0;
export const MOVE_NUMBER = 1;
/** For each side, its royal piece's cell, or `NO_ROYAL` or `SEVERAL_ROYALS`. A captured piece leaves it stale. */
export const ROYAL_CELL = 2;
/** From here up to `Core.counts` lies all that makes two positions the same. */
export const TURN = 4;
/** The last move, if it may be answered en passant, or 0. */
export const EN_PASSANT = 5;
export const PHASE = 6;
/** While duelling, the attack. While fleeing, `code << 10 | cell`. Once ended, `ending << 2 | winner`, 2 for a draw. */
export const PENDING = 7;
/** For each side, the turns that it has passed running. */
export const PASSES = 8;
export const BOARD = 10;

/** Where a side's bitset of occupied cells starts. The two follow the board. */
export const occupiedAt = (cells: number, side: Side): number => BOARD + cells + side * wordsFor(cells);

export const PLAYING = 0;
export const DUELLING = 1;
/** A piece has been landed on, and its owner, whose turn it is, must choose its escape. */
export const FLEEING = 2;
/** Something happened that the pieces no longer show. */
export const ENDED = 3;

export const NO_ROYAL = -1;
export const SEVERAL_ROYALS = -2;

/*
 * The arrays that every move reads and writes. All games share them, for the same reason as the shelf: constant
 * arrays are much the quickest. Sharing is safe because the rules never
 * wait: whoever uses a core loads a position into it first, and has finished before anyone else can.
 */

/** Room for the largest game's registers, board, bitsets, hands and counts. */
export const state: State = new Int32Array(2 * LIMITS.cells);

/** The cells of `state`, and whatever follows them. To count or list the cells, use `Core.board`. */
export const board: Int32Array = state.subarray(BOARD, BOARD + LIMITS.cells);

/** The moves of each position on the way down a search, one list after another. */
export const moves: Int32Array = new Int32Array(1 << 21);

// Within nested loops V8 treats the arrays as constants only when they are read through functions such as these.
export const codeOn = (cell: Cell): Code => board[cell]!;
export const stateAt = (index: number): number => state[index]!;
