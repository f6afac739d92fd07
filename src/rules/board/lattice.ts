import { type Cell, type Direction, type Edge, EPSILON, type Lattice, type Point, type Vector } from './board.ts';

/** What sets one lattice apart from another. */
export interface Tiling {
  readonly compass: ReadonlyMap<string, readonly Vector[]>;
  readonly neighbours: readonly Vector[];
  /** The smallest rotation that maps the lattice onto itself. */
  rotate(vector: Vector): Vector;
  place(vector: Vector): Point;
}

export function imagesOf({ rotate }: Pick<Tiling, 'rotate'>, [right, forward]: Vector): Vector[] {
  const images = new Map<string, Vector>();
  for (let image of [[right, forward] as Vector, [forward, right] as Vector]) {
    for (; !images.has(String(image)); image = rotate(image)) images.set(String(image), image);
  }
  return [...images.values()];
}

/** A lattice whose cells stand at these vectors from its origin. */
export function lattice(tiling: Tiling, sites: readonly Vector[]): Lattice {
  const keyOf = (right: number, forward: number): number => right * 65536 + forward;
  const cellAt = new Map<number, Cell>(sites.map(([right, forward], cell) => [keyOf(right, forward), cell]));
  const leaps = new Map<string, Direction>();

  function build(vector: Vector): Direction {
    const { x: dx, y: dy } = tiling.place(vector);
    const edges = sites.map(([right, forward]): Edge[] => {
      const to = cellAt.get(keyOf(right + vector[0], forward + vector[1]));
      return to === undefined || Math.hypot(dx, dy) < EPSILON ? [] : [{ to, dx, dy, onward: undefined }];
    });
    for (const [edge] of edges) if (edge) edge.onward = edges[edge.to]![0];
    return edges;
  }

  return {
    compass: tiling.compass,
    neighbours: tiling.neighbours,
    place: tiling.place,
    images: (vector) => imagesOf(tiling, vector),
    leap(vector) {
      const direction = leaps.get(String(vector)) ?? build(vector);
      leaps.set(String(vector), direction);
      return direction;
    },
  };
}

/** The cells of each file and of each rank, by the names `file e` and `rank 2`. */
export function filesAndRanks(coordinates: readonly (readonly [string, string])[]): Map<string, Cell[]> {
  const regions = new Map<string, Cell[]>();
  coordinates.forEach(([file, rank], cell) => {
    for (const name of [`file ${file}`, `rank ${rank}`]) {
      if (!regions.get(name)?.push(cell)) regions.set(name, [cell]);
    }
  });
  return regions;
}
