// Sets of cells as bitsets, for the phrases that work on whole sets.
import { bitCount, lowestCell } from '../../rules/bitset.ts';
import type { Cell } from '../../rules/board/board.ts';

export type Bits = Int32Array;

export const has = (bits: Bits, cell: Cell): boolean => ((bits[cell >> 5]! >> cell) & 1) === 1;

export function add(bits: Bits, cell: Cell): void {
  bits[cell >> 5]! |= 1 << cell;
}

export function clear(bits: Bits): Bits {
  for (let word = 0; word < bits.length; word++) bits[word] = 0;
  return bits;
}

export function isEmpty(bits: Bits): boolean {
  for (let word = 0; word < bits.length; word++) if (bits[word] !== 0) return false;
  return true;
}

export function size(bits: Bits): number {
  let count = 0;
  for (let word = 0; word < bits.length; word++) count += bitCount(bits[word]!);
  return count;
}

/** The lowest cell of a set from some cell on, or -1. */
export function nextCell(bits: Bits, from: Cell): Cell {
  for (let word = from >> 5, mask = -1 << from; word < bits.length; word++, mask = -1)
    if (bits[word]! & mask) return lowestCell(word, bits[word]! & mask);
  return -1;
}

export function cellsOf(bits: Bits): Cell[] {
  const cells: Cell[] = [];
  for (let cell = nextCell(bits, 0); cell >= 0; cell = nextCell(bits, cell + 1)) cells.push(cell);
  return cells;
}
