import type { Cell, Side } from './board/board.ts';
import type { Code } from './compile/forms.ts';

/**
 * A move of a piece, as an integer.
 *
 *     bits 28-30  its type
 *     bits 20-27  the form that arrives, without its side; for castling, which of the side's castlings
 *     bits 10-19  the cell it lands on; for castling, the partner's cell
 *     bits  0-9   the cell it leaves; for a drop, the cell it lands on again
 *
 * A scripted move keeps instead, in bits 0-27, where its script starts in `Core.scripts`.
 */
export type Move = number;

/** One piece moves, and captures whatever it lands on. */
export const PLAIN = 0;
/** The same, and the piece may then be taken en passant. */
export const ALLOWS_EN_PASSANT = 1;
export const DROP = 2;
export const CASTLE = 3;
/** It captures on its way, lands more than once, or comes back to where it began. */
export const EXTENDED = 4;

export const CELL_MASK = 1023;
export const BODY_MASK = (1 << 28) - 1;

export const encode = (type: number, from: Cell, to: Cell, arrives: Code): Move =>
  (type << 28) | ((arrives >> 2) << 20) | (to << 10) | from;

export const typeOf = (move: Move): number => move >> 28;
export const fromOf = (move: Move): Cell => move & CELL_MASK;
export const toOf = (move: Move): Cell => (move >> 10) & CELL_MASK;
export const indexOf = (move: Move): number => (move >> 20) & 255;
export const arrivalOf = (move: Move, side: Side): Code => (indexOf(move) << 2) | (side + 1);
