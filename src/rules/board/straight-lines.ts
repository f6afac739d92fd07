import type { Cell, Direction, Edge } from './board.ts';

/** So many different cells in a straight line, and the cells that would make it longer. */
export interface StraightLine {
  readonly cells: readonly Cell[];
  readonly beyond: readonly Cell[];
}

/** By the cell that they start on, the lines of so many cells that a board has room for. */
export function straightLines(along: Direction, count: number): StraightLine[][] {
  const before = new Map<Edge | undefined, Cell>();
  for (const [cell, edges] of along.entries()) for (const { onward } of edges) before.set(onward, cell);
  return along.map((edges, start) =>
    edges.flatMap((first) => {
      const cells = [start];
      let edge: Edge | undefined = first;
      for (; edge && cells.length < count; edge = edge.onward) cells.push(edge.to);
      const beyond = [before.get(first), edge?.to].filter(
        (cell): cell is Cell => cell !== undefined && !cells.includes(cell),
      );
      return new Set(cells).size === count ? { cells, beyond } : [];
    }),
  );
}
