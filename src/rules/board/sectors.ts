import type { Board, Point, Vector } from './board.ts';
import { imagesOf, lattice, type Tiling } from './lattice.ts';
import { RING_LETTERS } from './rings.ts';

const rotate = ([outward, clockwise]: Vector): Vector => [-clockwise, outward];
const orthogonal = imagesOf({ rotate }, [0, 1]);
const diagonal = imagesOf({ rotate }, [1, 1]);

/** A grid that is bent into a circle. Steps keep the angles that they have on the grid, so a Knight is still a Knight. */
const SECTORS: Tiling = {
  rotate,
  neighbours: orthogonal,
  place: ([x, y]) => ({ x, y }),
  compass: new Map<string, Vector[]>([
    ['clockwise', [[0, 1]]],
    ['anticlockwise', [[0, -1]]],
    ['inward', [[-1, 0]]],
    ['outward', [[1, 0]]],
    ['around', orthogonal.filter(([outward]) => outward === 0)],
    ['orthogonal', orthogonal],
    ['diagonal', diagonal],
    ['any', [...orthogonal, ...diagonal]],
  ]),
};

/** Rings of cells round an empty middle at the origin. Spokes are numbered clockwise from the bottom. */
export function sectorBoard(ringCount: number, spokeCount: number): Board {
  const letters = [...RING_LETTERS.slice(0, ringCount)];
  const spokes = Array.from({ length: spokeCount }, (_, spoke) => String(spoke + 1));
  // Neighbours on the inner ring are a piece's width apart, or more.
  const inner = Math.max(1.25, 1 / (2 * Math.sin(Math.PI / spokeCount)));
  const at = (ring: number, spoke: number): Point => {
    const angle = (2 * Math.PI * (spoke + 0.5)) / spokeCount;
    return { x: -(inner + ring) * Math.sin(angle), y: -(inner + ring) * Math.cos(angle) };
  };
  const sites = letters
    .map((_, ring) => spokes.map((_, spoke): Vector => [ring, spoke]))
    .reverse()
    .flat();
  const along = (axis: 0 | 1, index: number): number[] =>
    sites.flatMap((site, cell) => (site[axis] === index ? cell : []));
  const rings = letters.map((letter, ring) => ({ name: `ring ${letter}`, cells: along(0, ring) }));

  return {
    shape: 'sectors',
    cells: sites.map(([ring, spoke]) => ({
      name: letters[ring]! + spokes[spoke]!,
      ...at(ring, spoke),
      shade: (ring + spoke + 1) % 2,
    })),
    unused: [],
    strokes: [],
    labels: spokes.map((text, spoke) => ({ text, ...at(ringCount - 0.2, spoke) })),
    rows: rings.toReversed(),
    regions: new Map([
      ...rings.map(({ name, cells }) => [name, cells] as const),
      ...spokes.map((name, spoke) => [`spoke ${name}`, along(1, spoke)] as const),
    ]),
    coordinates: sites.map(([ring, spoke]) => [letters[ring]!, spokes[spoke]!]),
    lattice: lattice(SECTORS, sites, { period: [Infinity, spokeCount] }),
    directions: new Map(),
  };
}
