// The numbers whose exclusive or is a position's key. They are the same in every process.
import { LIMITS } from '../limits.ts';
import { scramble } from '../random.ts';
import { KEY_HIGH, KEY_LOW, state } from './state.ts';

/** Two halves for each `code * cells + cell`. All games share it, and only as much is filled as the largest needs. */
const pieceKeys = new Int32Array(2 * 4 * (LIMITS.forms + 1) * LIMITS.cells);
let filled = 0;

export function preparePieceKeys(count: number): void {
  for (; filled < 2 * count; filled++) pieceKeys[filled] = scramble(Math.imul(filled + 1, 0x9e3779b9));
}

/** Adds a piece on a cell to the key, or takes it out. */
export function togglePiece(index: number): void {
  state[KEY_LOW]! ^= pieceKeys[index << 1]!;
  state[KEY_HIGH]! ^= pieceKeys[(index << 1) | 1]!;
}

export function togglePieces(one: number, other: number): void {
  state[KEY_LOW]! ^= pieceKeys[one << 1]! ^ pieceKeys[other << 1]!;
  state[KEY_HIGH]! ^= pieceKeys[(one << 1) | 1]! ^ pieceKeys[(other << 1) | 1]!;
}

export const lowKeyOf = (index: number, value: number): number => scramble(Math.imul(value, 0x9e3779b1) + index);
export const highKeyOf = (index: number, value: number): number => scramble(scramble(value) + ~index);

/** The same for an integer of the state. A 0 adds nothing. */
export function toggleValue(index: number, value: number): void {
  if (value === 0) return;
  state[KEY_LOW]! ^= lowKeyOf(index, value);
  state[KEY_HIGH]! ^= highKeyOf(index, value);
}
