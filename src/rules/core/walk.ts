import type { Cell } from '../board/board.ts';
import type { Walk } from '../compile/complex-moves.ts';

/** What a search needs to know about the position. */
export interface WalkContext {
  canPass(cell: Cell): boolean;
  spend(steps: number): void;
}

/** The cells where a long walk can end, whatever stands on them. */
export function destinations(walk: Walk, origin: Cell, context: WalkContext): Cell[] {
  return walk.min <= 1 ? within(walk, origin, context) : exactly(walk, origin, context);
}

/** A shortest route never visits a cell twice, so breadth-first search is enough. */
function within({ go, max }: Walk, origin: Cell, context: WalkContext): Cell[] {
  const found = new Set([origin]);
  let frontier = [origin];
  for (let steps = 0; steps < max && frontier.length > 0; steps++) {
    const next: Cell[] = [];
    for (const cell of frontier) {
      context.spend(go[cell]!.length);
      if (cell !== origin && !context.canPass(cell)) continue;
      for (const { to } of go[cell]!) {
        if (found.has(to)) continue;
        found.add(to);
        next.push(to);
      }
    }
    frontier = next;
  }
  found.delete(origin);
  return [...found];
}

/**
 * With a least number of steps, the search is for a route that never crosses itself. It runs backward from each
 * cell, through only those cells that some walk reaches in just the steps that remain.
 */
function exactly({ go, min, max }: Walk, origin: Cell, context: WalkContext): Cell[] {
  /** For each number of steps, the cells reached, each with the cells that lead to it. */
  const layers = [new Map<Cell, Cell[]>([[origin, []]])];
  const distance = new Map([[origin, 0]]);
  for (let steps = 1; steps <= max; steps++) {
    const layer = new Map<Cell, Cell[]>();
    // Cells far from the origin are tried first, which leaves the ways into it open until they are needed.
    for (const cell of [...layers[steps - 1]!.keys()].sort((a, b) => distance.get(b)! - distance.get(a)!)) {
      context.spend(go[cell]!.length);
      if (cell !== origin && !context.canPass(cell)) continue;
      for (const { to } of go[cell]!) {
        if (to !== origin && !layer.get(to)?.push(cell)) layer.set(to, [cell]);
        if (!distance.has(to)) distance.set(to, steps);
      }
    }
    layers.push(layer);
  }

  const visited = new Set<Cell>();
  const leadsBack = (cell: Cell, steps: number): boolean => {
    if (steps === 0) return true;
    context.spend(1);
    visited.add(cell);
    const found = layers[steps]!.get(cell)?.some((before) => !visited.has(before) && leadsBack(before, steps - 1));
    visited.delete(cell);
    return found === true;
  };
  return [...distance.keys()].filter((cell) => layers.some((_, steps) => steps >= min && leadsBack(cell, steps)));
}
