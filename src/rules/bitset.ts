// A set of cells is a run of 32-bit words, with the lowest cells in the first.
import type { Cell } from './board/board.ts';
import { CELL_MASK } from './move.ts';

/** The words in a bitset of so many cells. */
export const wordsFor = (cells: number): number => (cells + 31) >> 5;

/** The lowest cell in one word of a bitset. */
export const lowestCell = (word: number, bits: number): Cell =>
  ((word << 5) | (31 ^ Math.clz32(bits & -bits))) & CELL_MASK;

export function bitCount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
