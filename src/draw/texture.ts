/** The grain, weave or veins of a board's material. They are cut to shape here, not by a clip path, so that a board needs no ids. */
import { mix } from './colour.ts';
import { polygon, type SvgPoint } from './markup.ts';
import type { Theme } from './theme.ts';

/** A convex outline. */
type Outline = readonly SvgPoint[];

export interface Tile {
  readonly outline: Outline;
  readonly shade: number;
}

/** Seeded random numbers from 0 up to 1, so that the same position always gives the same bytes. */
function seededRandom(): () => number {
  let state = 20_240_607;
  return () => {
    state = (state * 48_271) % 0x7fffffff;
    return state / 0x7fffffff;
  };
}

/** Where a line at an angle, passing `offset` from the origin, enters and leaves an outline. */
function chord(outline: Outline, angle: number, offset: number): [SvgPoint, SvgPoint] | undefined {
  const away = ({ x, y }: SvgPoint): number => x * Math.cos(angle) + y * Math.sin(angle) - offset;
  const [from, to] = outline.flatMap((one, index) => {
    const other = outline[(index + 1) % outline.length] ?? one;
    if (away(one) < 0 === away(other) < 0) return [];
    const share = away(one) / (away(one) - away(other));
    return { x: one.x + (other.x - one.x) * share, y: one.y + (other.y - one.y) * share };
  });
  return from && to && [from, to];
}

function span(outline: Outline, angle: number): [least: number, most: number] {
  const offsets = outline.map(({ x, y }) => x * Math.cos(angle) + y * Math.sin(angle));
  return [Math.min(...offsets), Math.max(...offsets)];
}

/** Parallel chords that fill an outline, about `gap` apart. */
function hatch(outline: Outline, angle: number, gap: number, random: () => number): [SvgPoint, SvgPoint][] {
  const [least, most] = span(outline, angle);
  const chords: [SvgPoint, SvgPoint][] = [];
  for (let offset = least + gap / 2; offset < most - gap / 3; offset += gap * (0.3 + 1.4 * random())) {
    const found = chord(outline, angle, offset);
    if (found) chords.push(found);
  }
  return chords;
}

const whole = (...values: number[]): string => values.map(Math.round).join(' ').replaceAll(' -', '-');

const strokes = (colour: string, opacity: number, width: number, data: string): string =>
  data && `<path stroke="${colour}" stroke-opacity="${String(opacity).slice(1)}" stroke-width="${width}" d="${data}"/>`;

function grain(slab: Outline, theme: Theme): string {
  const random = seededRandom();
  const [left, right] = span(slab, 0);
  const fibres = (count: number): string =>
    hatch(slab, 0, (right - left) / count, random)
      .map((ends) => {
        const [top, bottom] = ends.sort((one, other) => one.y - other.y);
        const length = bottom.y - top.y;
        // Neighbouring fibres bend together, and those at the sides run straight so as to stay on the board.
        const across = (top.x - left) / (right - left);
        const sway = length * 0.03 * Math.sin(Math.PI * across) * Math.sin(across * 7 + 1 + random());
        return `M${whole(top.x, top.y)}q${whole(sway, length / 4, 0, length / 2)}t${whole(0, length / 2)}`;
      })
      .join('');
  const stain = mix(theme.ink, theme.dark, 0.45);
  return strokes(stain, 0.06, 9, fibres(8)) + strokes(stain, 0.16, 0.7, fibres(23));
}

function weave(slab: Outline, theme: Theme): string {
  const random = seededRandom();
  const [left, right] = span(slab, 0);
  const threads = (angle: number): string =>
    hatch(slab, angle, Math.max(4, (right - left) / 110), random)
      .map(([from, to]) => `M${whole(from.x, from.y, to.x, to.y)}`)
      .join('');
  return strokes(theme.ink, 0.04, 0.8, threads(0)) + strokes(theme.ink, 0.04, 0.8, threads(Math.PI / 2));
}

/** A crooked line across a tile. Each bend leans toward a corner, so it cannot leave the tile. */
function crack({ outline }: Tile, angle: number, share: number, stray: number, random: () => number): SvgPoint[] {
  const [least, most] = span(outline, angle);
  const [from, to] = chord(outline, angle, least + (most - least) * share) ?? [];
  if (!from || !to) return [];
  const bends = [1, 2, 3, 4, 5].map((step) => {
    const corner = outline[Math.floor(random() * outline.length)] ?? from;
    const lean = stray * random();
    const along = (axis: 'x' | 'y'): number => from[axis] + ((to[axis] - from[axis]) * step) / 6;
    return { x: along('x') + (corner.x - along('x')) * lean, y: along('y') + (corner.y - along('y')) * lean };
  });
  return [from, ...bends, to];
}

const trace = (points: readonly SvgPoint[]): string =>
  points.length === 0 ? '' : `M${whole(...points.flatMap(({ x, y }) => [x, y]))}`;

/** The part of a tile on the near side of a crack. */
function beside({ outline }: Tile, line: readonly SvgPoint[]): SvgPoint[] {
  const [from, to] = [line[0], line.at(-1)];
  if (!from || !to) return [];
  const [across, down] = [from.x - to.x, from.y - to.y];
  const turn = ({ x, y }: SvgPoint): number =>
    Math.sign(across) * Math.atan2(across * (y - to.y) - down * (x - to.x), across * (x - to.x) + down * (y - to.y));
  return [...line, ...outline.filter((corner) => turn(corner) > 0).sort((one, other) => turn(other) - turn(one))];
}

/** Each tile is split along its own layers, in two steps, and has a dressed edge. */
function cleft(tiles: readonly Tile[], theme: Theme): string {
  const random = seededRandom();
  const step = (least: number): string => {
    let [faces, ledges] = ['', ''];
    for (const tile of tiles) {
      const line = crack(tile, 1 + 0.35 * random(), least + 0.3 * random(), 0.13, random);
      faces += trace(beside(tile, line));
      ledges += trace(line);
    }
    return `<path fill="${theme.ink}" fill-opacity=".04" d="${faces}"/>${strokes(theme.lightInk, 0.12, 0.6, ledges)}`;
  };
  return step(0.2) + step(0.52) + strokes(theme.ink, 0.3, 0.7, tiles.map(({ outline }) => polygon(outline)).join(''));
}

/** Pale veins in dark stone and grey ones in light, each in a soft cloud. */
function veins(tiles: readonly Tile[], theme: Theme): string {
  const random = seededRandom();
  const vein = (some: readonly Tile[], colour: string): string => {
    let [bold, faint] = ['', ''];
    for (const tile of some) {
      const angle = 0.3 + random() + (random() < 0.25 ? 1.5 : 0);
      bold += trace(crack(tile, angle, 0.25 + 0.5 * random(), 0.16, random));
      faint += trace(crack(tile, angle + 0.45, 0.15 + 0.7 * random(), 0.2, random));
    }
    return (
      strokes(colour, 0.04, 9, faint) + strokes(colour, 0.04, 3.5, bold) + strokes(colour, 0.17, 0.55, bold + faint)
    );
  };
  const pale = tiles.filter(({ shade }) => shade === 1);
  const others = tiles.filter(({ shade }) => shade !== 1);
  return vein(pale, mix(theme.ink, theme.light, 0.25)) + vein(others, theme.lightInk);
}

/** Lines that wander right across an upright slab, each about `drift` from the straight at every step. */
function seams(slab: Outline, count: number, angle: number, drift: number, random: () => number): SvgPoint[][] {
  const [[left, right], [top, bottom]] = [span(slab, 0), span(slab, Math.PI / 2)];
  const [least, most] = span(slab, angle);
  const within = (value: number, low: number, high: number): number => Math.min(Math.max(value, low + 3), high - 3);
  return Array.from({ length: count }, (_, index) => {
    const [from, to] = chord(slab, angle, least + ((most - least) * (index + 0.2 + 0.6 * random())) / count) ?? [];
    if (!from || !to) return [];
    const steps = Math.ceil((20 * Math.hypot(to.x - from.x, to.y - from.y)) / (right - left));
    let aside = 0;
    return Array.from({ length: steps + 1 }, (_, step) => {
      aside += (random() - 0.5) * drift * (right - left);
      const off = aside * Math.sin((Math.PI * step) / steps);
      return {
        x: within(from.x + ((to.x - from.x) * step) / steps + off * Math.cos(angle), left, right),
        y: within(from.y + ((to.y - from.y) * step) / steps + off * Math.sin(angle), top, bottom),
      };
    });
  });
}

/** One sheet of slate, split along its layers. */
function cleftSlab(slab: Outline, theme: Theme): string {
  const ledges = seams(slab, 9, 1.15, 0.035, seededRandom());
  const faces = ledges.map((line, index) => {
    const [colour, opacity] = index % 3 === 1 ? [theme.lightInk, '.13'] : [theme.ink, '.035'];
    return `<path fill="${colour}" fill-opacity="${opacity}" d="${trace(beside({ outline: slab, shade: 1 }, line))}"/>`;
  });
  return faces.join('') + strokes(theme.lightInk, 0.3, 0.8, ledges.map(trace).join(''));
}

/** One block of marble. Its veins are kept faint, so that none is taken for a line of the board. */
function veinedSlab(slab: Outline, theme: Theme): string {
  const random = seededRandom();
  const [bold = '', faint = ''] = [0.65, 1.05].map((angle) => seams(slab, 5, angle, 0.09, random).map(trace).join(''));
  return (
    strokes('#ffffff', 0.2, 6, faint) +
    strokes(theme.ink, 0.025, 6, bold) +
    strokes(theme.ink, 0.03, 2.5, bold) +
    strokes(theme.ink, 0.11, 0.6, bold + faint)
  );
}

/**
 * A board's texture. Wood and cloth run on across each of its `slabs`. Stone is laid as `tiles`, or where there
 * are none, as on a board of points, in one piece.
 */
export function drawTexture(theme: Theme, slabs: readonly Outline[], tiles: readonly Tile[]): string {
  const { texture } = theme;
  if (texture === 'plain') return '';
  const markup =
    (texture === 'cleft' || texture === 'veins') && tiles.length > 0
      ? { cleft, veins }[texture](tiles, theme)
      : slabs.map((slab) => ({ grain, weave, cleft: cleftSlab, veins: veinedSlab })[texture](slab, theme)).join('');
  return `<g fill="none" stroke-linejoin="round">${markup}</g>`;
}
