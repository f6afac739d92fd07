import type { Cell, Direction, Edge, Lattice, Point, Vector } from './board.ts';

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

/** How a lattice departs from its tiling. */
export interface Joins {
  /** How far along each axis it comes back to where it began, or `Infinity`. */
  readonly period?: Vector;
  /** Whether a leap exists from a site. By default each does that lands on a cell. */
  allows?(from: Vector, leap: Vector): boolean;
}

const wrapped = (value: number, period: number): number =>
  period === Infinity ? value : ((value % period) + period) % period;

/** A lattice whose cells stand at these vectors from its origin. */
export function lattice(tiling: Tiling, sites: readonly Vector[], joins: Joins = {}): Lattice {
  const [across, along] = joins.period ?? [Infinity, Infinity];
  const keyOf = (right: number, forward: number): number => wrapped(right, across) * 65536 + wrapped(forward, along);
  const cellAt = new Map<number, Cell>(sites.map(([right, forward], cell) => [keyOf(right, forward), cell]));
  const leaps = new Map<string, Direction>();

  function build(vector: Vector): Direction {
    const { x: dx, y: dy } = tiling.place(vector);
    const edges = sites.map((site, from): Edge[] => {
      const to = cellAt.get(keyOf(site[0] + vector[0], site[1] + vector[1]));
      return to === undefined || to === from || joins.allows?.(site, vector) === false
        ? []
        : [{ to, dx, dy, onward: undefined }];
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
