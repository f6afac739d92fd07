import { bitCount, lowestCell } from '../../rules/bitset.ts';
import type { Side } from '../../rules/board/board.ts';
import type { Core } from '../../rules/core/core.ts';
import { codeOn, stateAt } from '../../rules/core/state.ts';
import type { Material } from '../../rules/definition.ts';

/** More than any count of pieces. */
const RULED_OUT = 1 << 16;

export function piecesOnBoard({ occupied, words }: Core, side: Side): number {
  let count = 0;
  for (let word = 0; word < words; word++) count += bitCount(stateAt(occupied + side * words + word));
  return count;
}

/** A quick test that is false for nearly every side that has none of some forces, and true for all that have one. */
export function materialFilter(core: Core, materials: readonly Material[]): (side: Side) => boolean {
  const { occupied, words, tables } = core;
  const limit = Math.max(
    -1,
    ...materials.map(({ named, others }) => named.reduce((sum, count) => sum + count, others)),
  );
  /** By code, how much of the limit a piece takes up. */
  const weights = tables.forms.table(({ kind }) => {
    if (materials.some(({ many }) => many.has(kind))) return 0;
    return materials.some(({ named, others }) => named[kind]! + others > 0) ? 1 : RULED_OUT;
  });
  return (side) => {
    let left = limit;
    for (let word = 0; word < words; word++) {
      for (let bits = stateAt(occupied + side * words + word); bits !== 0 && left >= 0; bits &= bits - 1)
        left -= weights[codeOn(lowestCell(word, bits))]!;
    }
    return left >= 0;
  };
}
