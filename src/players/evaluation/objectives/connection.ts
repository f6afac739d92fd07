import type { Connection } from '../../../rules/aims.ts';
import { lowestCell } from '../../../rules/bitset.ts';
import type { Direction } from '../../../rules/board/board.ts';
import { EMPTY, sideOf } from '../../../rules/compile/forms.ts';
import type { Core } from '../../../rules/core/core.ts';
import { codeOn } from '../../../rules/core/state.ts';
import type { Term } from './term.ts';

const BLOCKED = 1 << 12;

/** For a side that lacks one piece. It falls with the square root of the number lacking. */
const NEARLY_JOINED = 2000;

/** For each doubling of the empty cells that lie on a shortest way, since a single way is easily cut. */
const BREADTH = 12;

/** The fewest pieces that a side must add to join enough of some sets of cells. */
export function connectionTerm(core: Core, { sets, count, along }: Connection): Term {
  const { cells } = core.tables;
  const parts = sets.map((bits) => ({ bits, distances: new Int32Array(cells) }));
  const costs = new Int32Array(cells);
  const totals = new Int32Array(cells);
  const nearest = new Int32Array(count);
  const queue = new Int32Array(2 * cells);

  /** Breadth first, with a side's own cells going to the front of the queue. A distance counts both its ends. */
  function measure(from: Int32Array, ways: Direction, distances: Int32Array): void {
    let head = cells;
    let tail = cells;
    const reach = (cell: number, before: number): void => {
      if (distances[cell] !== BLOCKED || costs[cell] === BLOCKED) return;
      distances[cell] = before + costs[cell]!;
      queue[costs[cell] === 0 ? --head : tail++] = cell;
    };
    distances.fill(BLOCKED);
    for (let word = 0; word < from.length; word++)
      for (let bits = from[word]!; bits !== 0; bits &= bits - 1) reach(lowestCell(word, bits), 0);
    while (head < tail) {
      const cell = queue[head++]!;
      for (const { to } of ways[cell]!) reach(to, distances[cell]!);
    }
  }

  /** The pieces lacking, if the ways to the nearest sets meet on a cell. */
  function lackingThrough(cell: number): number {
    nearest.fill(BLOCKED);
    for (const { distances } of parts) {
      let distance = distances[cell]!;
      for (let at = 0; at < count; at++) {
        const other = nearest[at]!;
        nearest[at] = Math.min(distance, other);
        distance = Math.max(distance, other);
      }
    }
    let total = costs[cell]!;
    for (let at = 0; at < count; at++) total += nearest[at]! - costs[cell]!;
    return nearest[count - 1] === BLOCKED ? BLOCKED : total;
  }

  return {
    worth(side, winning) {
      for (let cell = 0; cell < cells; cell++)
        costs[cell] = codeOn(cell) === EMPTY ? 1 : sideOf(codeOn(cell)) === side ? 0 : BLOCKED;
      for (const { bits, distances } of parts) measure(bits(side), along[side]!, distances);
      let fewest = BLOCKED;
      for (let cell = 0; cell < cells; cell++) {
        totals[cell] = lackingThrough(cell);
        fewest = Math.min(fewest, totals[cell]!);
      }
      if (fewest === BLOCKED) return 0;
      let breadth = 0;
      for (let cell = 0; cell < cells; cell++) {
        if (totals[cell] !== fewest || costs[cell] !== 1) continue;
        breadth++;
        if (fewest === 1) winning.push(cell);
      }
      const lacking = Math.max(fewest, 1);
      return NEARLY_JOINED / Math.sqrt(lacking) + BREADTH * Math.log2(1 + breadth / lacking);
    },
  };
}
