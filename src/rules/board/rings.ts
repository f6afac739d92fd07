import { type Board, type BoardCell, type Cell, type Edge, type Point, type Stroke, union } from './board.ts';
import { byOrigin, edgesAlong } from './lines.ts';

/** Rings are lettered from the inside. `o` is kept for the centre. */
export const RING_LETTERS = 'abcdefghijklmnpqrstuvwxyz';

/** Each spoke's name, and its angle clockwise from the top. Where they can, spokes keep clock hours, 3 among them. */
function spokesOf(count: number): { name: string; angle: number }[] {
  const hours = 12 / count;
  return Array.from({ length: count }, (_, index) => {
    if (!Number.isInteger(hours)) return { name: String(index + 1), angle: (2 * Math.PI * index) / count };
    const hour = (2 % hours) + 1 + index * hours;
    return { name: String(hour), angle: (Math.PI * hour) / 6 };
  });
}

/** Concentric rings, crossed by spokes that meet at a centre, or stop at the inner ring. */
export function ringBoard(ringCount: number, spokeCount: number, hasCentre = true): Board {
  const spokes = spokesOf(spokeCount);
  const letters = [...RING_LETTERS.slice(0, ringCount)];
  // Wide enough that neighbours on the inner ring have room, and that the lines show between pieces.
  const gap = 1.2 * Math.max(1, 1 / (2 * Math.sin(Math.PI / spokeCount)));
  const at = (radius: number, angle: number): Point => ({ x: radius * Math.sin(angle), y: radius * Math.cos(angle) });
  const cellAt = (ring: number, spoke: number): Cell => (ringCount - 1 - ring) * spokeCount + spoke;
  const centre: Cell[] = hasCentre ? [ringCount * spokeCount] : [];
  const middle: BoardCell = { name: 'o', shade: 1, x: 0, y: 0 };
  const cells: BoardCell[] = letters
    .map((letter, ring) =>
      spokes.map(({ name, angle }) => ({ name: letter + name, shade: 1, ...at((ring + 1) * gap, angle) })),
    )
    .reverse()
    .flat()
    .concat(hasCentre ? middle : []);

  const rings = letters.map((_, ring) => spokes.map((_, spoke) => cellAt(ring, spoke)));
  const radii = spokes.map((_, spoke) => letters.map((_, ring) => cellAt(ring, spoke)));
  const round = (ring: Cell[]): [Cell, Edge][] => edgesAlong([...ring, ring[0]!], cells);
  const out = radii.map((radius) => edgesAlong([...centre, ...radius], cells));
  const back = radii.map((radius) => edgesAlong([...radius.toReversed(), ...centre], cells));
  if (hasCentre && spokeCount % 2 === 0) {
    back.forEach((steps, spoke) => {
      steps.at(-1)![1].onward = out[(spoke + spokeCount / 2) % spokeCount]![0]![1];
    });
  }
  const clockwise = byOrigin(rings.flatMap(round), cells.length);
  const anticlockwise = byOrigin(
    rings.flatMap((ring) => round(ring.toReversed())),
    cells.length,
  );
  const inward = byOrigin(back.flat(), cells.length);
  const outward = byOrigin(out.flat(), cells.length);
  const ringRows = rings.map((ring, index) => ({ name: `ring ${letters[index]}`, cells: ring }));

  return {
    shape: 'points',
    cells,
    unused: [],
    strokes: [
      ...letters.map((_, ring): Stroke => ({ kind: 'circle', centre: middle, radius: (ring + 1) * gap })),
      ...radii.map(
        (radius): Stroke => ({ kind: 'line', from: cells[centre[0] ?? radius[0]!]!, to: cells[radius.at(-1)!]! }),
      ),
    ],
    labels: [
      ...spokes.map(({ name, angle }) => ({ text: name, ...at(ringCount * gap + 0.75, angle) })),
      ...letters.map((text, ring) => ({
        text,
        ...at((ring + 1) * gap + 0.22, spokes[0]!.angle - Math.PI / spokeCount),
      })),
    ],
    rows: [...ringRows.toReversed(), ...(hasCentre ? [{ name: 'the centre', cells: centre }] : [])],
    regions: new Map([
      ...ringRows.map(({ name, cells }) => [name, cells] as const),
      ...spokes.map(({ name }, spoke) => [`spoke ${name}`, radii[spoke]!] as const),
    ]),
    directions: new Map([
      ['clockwise', clockwise],
      ['anticlockwise', anticlockwise],
      ['around', union([clockwise, anticlockwise], cells.length)],
      ['inward', inward],
      ['outward', outward],
      ['any', union([clockwise, anticlockwise, inward, outward], cells.length)],
    ]),
  };
}
