// State whose shape is `pieces`, as lists of cells.
import { lowestCell } from '../bitset.ts';
import type { Cell } from '../board/board.ts';
import type { Core } from './core.ts';
import { stateAt } from './state.ts';

export function cellsIn({ words }: Core, start: number): Cell[] {
  const cells: Cell[] = [];
  for (let word = 0; word < words; word++)
    for (let bits = stateAt(start + word); bits !== 0; bits &= bits - 1) cells.push(lowestCell(word, bits));
  return cells;
}

export function setCells(core: Core, start: number, cells: readonly Cell[]): void {
  for (let word = 0; word < core.words; word++) {
    let bits = 0;
    for (const cell of cells) if (cell >> 5 === word) bits |= 1 << cell;
    if (bits !== stateAt(start + word)) core.set(start + word, bits);
  }
}
