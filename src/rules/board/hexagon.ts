import type { Board, Vector } from './board.ts';
import { filesAndRanks, imagesOf, lattice, type Tiling } from './lattice.ts';

export interface Hexagon {
  /** One name for each column: twice the cells along an edge, less one. */
  readonly files: readonly string[];
  readonly without: ReadonlySet<string>;
}

const rotate = ([right, forward]: Vector): Vector => [-forward, right + forward];
const orthogonal = imagesOf({ rotate }, [0, 1]);
const diagonal = imagesOf({ rotate }, [1, 1]);

const HEXAGONS: Tiling = {
  rotate,
  neighbours: orthogonal,
  place: ([right, forward]) => ({ x: (right * Math.sqrt(3)) / 2, y: forward + right / 2 }),
  compass: new Map<string, Vector[]>([
    ['forward', [[0, 1]]],
    ['backward', [[0, -1]]],
    ['forward left', [[-1, 1]]],
    ['forward right', [[1, 0]]],
    ['backward left', [[-1, 0]]],
    ['backward right', [[1, -1]]],
    ['orthogonal', orthogonal],
    ['diagonal', diagonal],
    ['any', [...orthogonal, ...diagonal]],
  ]),
};

/** A big hexagon of small ones. Ranks count up each file from its foot, so they bend at the middle file. */
export function hexagonBoard({ files, without }: Hexagon): Board {
  const radius = (files.length - 1) / 2;
  const ranks = files.map((_, index) => index + 1).reverse();
  const sites = ranks.flatMap((rank) =>
    files.flatMap((file, column) => {
      const right = column - radius;
      const vector: Vector = [right, rank - 1 - radius - Math.min(right, 0)];
      const onBoard = rank <= files.length - Math.abs(right) && !without.has(file + rank);
      return onBoard ? [{ file, rank: String(rank), vector, ...HEXAGONS.place(vector) }] : [];
    }),
  );
  const coordinates = sites.map(({ file, rank }) => [file, rank] as const);
  const regions = filesAndRanks(coordinates);
  const rows = ranks.flatMap((rank) => {
    const cells = regions.get(`rank ${rank}`);
    return cells ? [{ name: `rank ${rank}`, cells }] : [];
  });

  return {
    shape: 'hexagons',
    // The centre has the middle shade.
    cells: sites.map(({ file, rank, x, y, vector: [right, forward] }) => ({
      name: file + rank,
      x,
      y,
      shade: (((right - forward + 2) % 3) + 3) % 3,
    })),
    unused: [],
    strokes: [],
    labels: [
      ...sites.filter(({ rank }) => rank === '1').map(({ file, x, y }) => ({ text: file, x, y: y - 0.8 })),
      ...rows.map(({ cells }) => sites[cells[0]!]!).map(({ rank, x, y }) => ({ text: rank, x: x - 0.66, y: y + 0.38 })),
    ],
    rows,
    regions,
    coordinates,
    lattice: lattice(
      HEXAGONS,
      sites.map(({ vector }) => vector),
    ),
    directions: new Map(),
  };
}
