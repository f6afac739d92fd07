import type { Cell } from '../../rules/board/board.ts';
import { type Code, sideOf } from '../../rules/compile/forms.ts';
import { NOBODY, type Occupants } from '../../rules/compile/routes.ts';
import type { Tables } from '../../rules/compile/tables.ts';
import { cellOf, NODE, PASS_SHIFT, skipOf } from '../../rules/compile/trie.ts';
import { destinations } from '../../rules/core/walk.ts';
import { sum } from '../sums.ts';

/** What a piece can do from one cell. */
export interface Reach {
  /** How many cells it can expect to move to, and to attack, on a board that is partly filled at random. */
  readonly moves: number;
  readonly attacks: number;
  /** The cells that it moves to, and attacks, when nothing is in its way. */
  readonly steps: readonly Cell[];
  readonly targets: readonly Cell[];
}

/** The share of cells that hold a piece, half way through a typical game. */
const CROWDING = 0.35;

/** The chance that a cell holds one of these. */
const chanceOf = (occupants: Occupants): number =>
  (occupants & NOBODY) * (1 - CROWDING) + (((occupants >> 1) & 1) + ((occupants >> 2) & 1)) * (CROWDING / 2);

const add = (chances: Map<Cell, number>, cell: Cell, chance: number): void => {
  chances.set(cell, 1 - (1 - (chances.get(cell) ?? 0)) * (1 - Math.min(chance, 1)));
};

export function reachOf({ plain, complexMoves, moveTables, cells }: Tables, code: Code, from: Cell): Reach {
  const enemy = 4 >> sideOf(code);
  const moves = new Map<Cell, number>();
  const attacks = new Map<Cell, number>();
  const targets = new Set<Cell>();
  const arrive = (cell: Cell, land: Occupants, chance: number, clear: boolean): void => {
    if (land & enemy) add(attacks, cell, chance);
    if (land & enemy && clear) targets.add(cell);
    if (land & NOBODY && clear) add(moves, cell, chance);
    // A route that needs a piece to pass is a jump, and threatens whatever may come to stand there.
    else if (land === NOBODY) add(attacks, cell, (chance * (1 - CROWDING)) / chanceOf(enemy));
  };
  const follow = (nodes: Int32Array, start: number, end: number, chance: number, clear: boolean): void => {
    for (let at = start; at < end; at += skipOf(nodes[at]!)) {
      const head = nodes[at]!;
      const pass = (head >> PASS_SHIFT) & 15;
      arrive(cellOf(head), head & 15, chance, clear);
      follow(nodes, at + NODE, at + skipOf(head), chance * chanceOf(pass), clear && (pass & NOBODY) !== 0);
    }
  };

  follow(plain.nodes, plain.starts[code * cells + from]!, plain.starts[code * cells + from + 1]!, 1, true);
  // A move with a condition is counted as if that always held.
  for (const { nodes, starts } of moveTables.mechanisms.guarded?.[code] ?? [])
    follow(nodes, starts[from]!, starts[from + 1]!, 1, true);
  for (const complex of [complexMoves[code]!.single, complexMoves[code]!.chain]) {
    if (!complex) continue;
    follow(complex.nodes, complex.starts[from]!, complex.starts[from + 1]!, 1, true);
    for (const walk of complex.walks) {
      const ends = destinations({ ...walk, min: 1 }, from, { canPass: () => true, spend: () => {} });
      for (const cell of ends) arrive(cell, walk.to.occupants, chanceOf(walk.over.occupants), true);
    }
  }
  return {
    moves: sum(moves.values()),
    attacks: sum(attacks.values()),
    steps: [...moves.keys()],
    targets: [...targets],
  };
}

/** Every cell that a piece can come to from some cells, those included, if nothing is in its way. */
export function rangeOf(reaches: readonly Reach[], from: Iterable<Cell>): Set<Cell> {
  const range = new Set(from);
  for (const cell of range) for (const next of reaches[cell]!.steps) range.add(next);
  return range;
}

/** For each cell, the fewest moves from it to one of the goals. */
export function movesTo(reaches: readonly Reach[], goals: Iterable<Cell>): number[] {
  const sources = reaches.map((): Cell[] => []);
  reaches.forEach(({ steps }, cell) => {
    for (const next of steps) sources[next]!.push(cell);
  });
  const distances = reaches.map(() => Infinity);
  const queue = [...goals];
  for (const goal of queue) distances[goal] = 0;
  for (const cell of queue) {
    for (const source of sources[cell]!) {
      if (distances[source] !== Infinity) continue;
      distances[source] = distances[cell]! + 1;
      queue.push(source);
    }
  }
  return distances;
}
