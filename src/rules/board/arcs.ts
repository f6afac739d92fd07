import type { Board, Cell, Edge, Point, Stroke, Vector } from './board.ts';
import { byOrigin } from './lines.ts';

/** The direction that follows the arcs, and the lines that they join. */
export const CIRCUITS = 'circuits';

/** Three quarters of a circle round a corner of a grid, from the end of a rank to the end of a file. */
export interface Arc {
  readonly rankEnd: Cell;
  readonly fileEnd: Cell;
}

/** The corner that an arc goes round. */
const centreOf = ({ cells }: Board, { rankEnd, fileEnd }: Arc): Point => ({
  x: cells[rankEnd]!.x,
  y: cells[fileEnd]!.y,
});

/** The arc between two points, if they lie on two edges of the grid, equally far from the corner where those meet. */
export function arcBetween(board: Board, one: Cell, other: Cell): Arc | undefined {
  const { cells } = board;
  const isOutermost = (axis: 'x' | 'y', value: number): boolean =>
    cells.every((cell) => cell[axis] <= value) || cells.every((cell) => cell[axis] >= value);
  return [
    { rankEnd: one, fileEnd: other },
    { rankEnd: other, fileEnd: one },
  ].find((arc) => {
    const { x, y } = centreOf(board, arc);
    const radius = Math.abs(cells[arc.rankEnd]!.y - y);
    const isRound = radius > 0 && radius === Math.abs(cells[arc.fileEnd]!.x - x);
    return isRound && isOutermost('x', x) && isOutermost('y', y);
  });
}

/** One way round an arc. `out` is the way that it leaves the grid, and `back` the way that it comes in again. */
interface Crossing {
  readonly from: Cell;
  readonly to: Cell;
  readonly out: Vector;
  readonly back: Vector;
}

function crossingsOf(board: Board, arc: Arc): Crossing[] {
  const { rankEnd, fileEnd } = arc;
  const { x, y } = centreOf(board, arc);
  const [right, up] = [Math.sign(board.cells[fileEnd]!.x - x), Math.sign(board.cells[rankEnd]!.y - y)];
  return [
    { from: rankEnd, to: fileEnd, out: [-right, 0], back: [0, up] },
    { from: fileEnd, to: rankEnd, out: [0, -up], back: [right, 0] },
  ];
}

/**
 * A grid with arcs. A slide along `circuits` sets off toward an arc by steps that are only `passing`, and from that
 * arc on takes the circuit's own steps, on any of which it may stop.
 */
export function withArcs(board: Board, arcs: readonly Arc[]): Board {
  const { cells, lattice } = board;
  const crossings = arcs.flatMap((arc) => crossingsOf(board, arc));
  const lineFrom = (cell: Cell, vector: Vector): Cell[] => {
    const line = [cell];
    for (let edge = lattice!.leap(vector)[cell]![0]; edge; edge = edge.onward) line.push(edge.to);
    return line;
  };
  const lines = crossings.map(({ to, back }) => lineFrom(to, back));
  const next = crossings.map(({ back }, index) =>
    crossings.findIndex(({ from, out }) => from === lines[index]!.at(-1) && String(out) === String(back)),
  );
  const lapFrom = (first: number): number => {
    let [steps, at] = [0, first];
    do {
      steps += lines[at]!.length;
      at = next[at]!;
    } while (at >= 0 && at !== first);
    // A circuit that does not close has an end of its own.
    return at < 0 ? Number.MAX_SAFE_INTEGER : steps;
  };

  const laps = crossings.map((_, index) => lapFrom(index));
  const arcEdges = crossings.map(
    ({ to, out: [dx, dy] }, index): Edge => ({ to, dx, dy, onward: undefined, lap: laps[index]! }),
  );
  const starts = crossings.flatMap(({ from, out, back }, index) => {
    const [arc, lap] = [arcEdges[index]!, laps[index]!];
    arc.onward = lines[index]!.slice(1).reduceRight<Edge | undefined>(
      (onward, to) => ({ to, dx: back[0], dy: back[1], onward, lap }),
      arcEdges[next[index]!],
    );
    const approach: [Cell, Edge][] = [[from, arc]];
    for (const cell of lineFrom(from, [0 - out[0], 0 - out[1]]).slice(1)) {
      const [to, onward] = approach.at(-1)!;
      approach.push([cell, { to, dx: out[0], dy: out[1], onward, lap, passing: true }]);
    }
    return approach;
  });

  const strokes = arcs.map(
    (arc): Stroke => ({
      kind: 'arc',
      from: cells[arc.rankEnd]!,
      to: cells[arc.fileEnd]!,
      centre: centreOf(board, arc),
    }),
  );
  return {
    ...board,
    arcs,
    strokes: [...board.strokes, ...strokes],
    directions: new Map([[CIRCUITS, byOrigin(starts, cells.length)]]),
  };
}
