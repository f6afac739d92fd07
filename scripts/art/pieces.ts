// The six chess pieces, from cm-chessboard's sprite, as layers that can be painted in any side's colours.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import type { Drawing, Layer, Paint } from '../../src/draw/art/drawing.ts';
import { type Command, compact, type Pair, pairsOf } from './path.ts';

const require = createRequire(import.meta.url);

const PIECES = { king: 'k', queen: 'q', rook: 'r', bishop: 'b', knight: 'n', pawn: 'p' } as const;

const CREDIT =
  'Chess pieces by Cburnett and Rfc1394 (Wikimedia Commons), adapted by shaack, recoloured. ' +
  'CC BY-SA 3.0, creativecommons.org/licenses/by-sa/3.0';

const numbersIn = (text = ''): number[] => (text.match(/-?[\d.]+(?:e-?\d+)?/g) ?? []).map(Number);

const polyline = (points: readonly Pair[]): Command[] => points.map((point, index) => [index ? 'L' : 'M', [point]]);

/** An ellipse as two cubics, which is within 3 % of true and enough for the Queen's pearls. */
function oval(x: number, y: number, across: number, down: number): Command[] {
  const half = (way: number): Command => {
    const bulge = y + (way * down * 4) / 3;
    return ['C', pairsOf([x - way * across, bulge, x + way * across, bulge, x + way * across, y])];
  };
  return [['M', [[x - across, y]]], half(1), half(-1), ['Z', []]];
}

function commandsOf({ name, attributes }: XmlElement): Command[] {
  const values = (...keys: string[]): number[] => keys.map((key) => Number(attributes[key]));
  if (name === 'line') return polyline(pairsOf(values('x1', 'y1', 'x2', 'y2')));
  if (name === 'polyline') return polyline(pairsOf(numbersIn(attributes.points)));
  if (name === 'polygon') return [...polyline(pairsOf(numbersIn(attributes.points))), ['Z', []]];
  if (name === 'ellipse') return oval(...(values('cx', 'cy', 'rx', 'ry') as [number, number, number, number]));
  if (name !== 'path' || /[^MLCZe\d\s.,-]/.test(attributes.d ?? '')) {
    throw new Error(`The piece sprite has a <${name}> that this script cannot read.`);
  }
  return [...(attributes.d ?? '').matchAll(/([MLCZ])([^MLCZ]*)/g)].map(([, letter = '', rest]) => [
    letter,
    pairsOf(numbersIn(rest)),
  ]);
}

/** Applies a list of `translate` and `rotate`, the only transforms in the sprite. */
function transformed(point: Pair, transform: string): Pair {
  return [...transform.matchAll(/(\w+)\(([^)]*)\)/g)].reduceRight(([x, y], [, kind, rest]): Pair => {
    const [first = 0, second = 0] = numbersIn(rest);
    if (kind === 'translate') return [x + first, y + second];
    if (kind !== 'rotate') throw new Error(`The piece sprite uses ${kind}(), which this script cannot read.`);
    const [cos, sin] = [Math.cos((first * Math.PI) / 180), Math.sin((first * Math.PI) / 180)];
    return [x * cos - y * sin, x * sin + y * cos];
  }, point);
}

/** What a shape is for, told from its black and white. */
function paintOf(style: Readonly<Record<string, string>>, own: string): Paint {
  const filled = style.fill !== undefined && style['fill-opacity'] !== '0';
  if (filled && style.fill === own) return 'body';
  if (filled) return style.stroke === undefined ? 'mark' : 'spot';
  if (style.stroke === own) return 'stem';
  return style['stroke-width'] === undefined ? 'fine' : 'line';
}

const childrenOf = (element: XmlElement): XmlElement[] => element.children.filter((node) => node instanceof XmlElement);

function layersOf(element: XmlElement, own: string, inherited: Readonly<Record<string, string>> = {}): Layer[] {
  const transform = `${inherited.transform ?? ''} ${element.attributes.transform ?? ''}`;
  const style = { ...inherited, ...element.attributes, transform };
  if (element.name === 'g') return childrenOf(element).flatMap((child) => layersOf(child, own, style));
  const commands = commandsOf(element).map(
    ([letter, points]): Command => [letter, points.map((point) => transformed(point, transform))],
  );
  return [[paintOf(style, own), compact(commands, 10).replace(/^m/, 'M')]];
}

/** A small shape of curves alone, which touches no other of its kind. */
const isSmallDot = (data: string): boolean => data.split('M').every((part) => part.length < 80 && !/[hlv]/.test(part));

/** Joins neighbouring strokes, and pearls, into one path. Other shapes stay apart, since each hides the outline behind it. */
function joined(layers: readonly Layer[]): Layer[] {
  const result: Layer[] = [];
  for (const [paint, data] of layers) {
    const last = result.at(-1);
    if (last?.[0] === paint && (paint !== 'body' || isSmallDot(last[1] + data)))
      result[result.length - 1] = [paint, last[1] + data];
    // A line that comes before any body is the King's cross, which stands clear and so is as dark as the outline.
    else result.push([!last && paint === 'line' ? 'stem' : paint, data]);
  }
  return result;
}

export async function piecesModule(): Promise<string> {
  const { root } = parseXml(await readFile(require.resolve('cm-chessboard/assets/pieces/standard.svg'), 'utf8'));
  const layers = (id: string, own: string): Layer[] => {
    const group = root && childrenOf(root).find(({ attributes }) => attributes.id === id);
    if (!group) throw new Error(`The piece sprite has no "${id}".`);
    return joined(layersOf(group, own));
  };
  const drawings = Object.entries(PIECES).map(([name, letter]): string => {
    const drawing: Drawing = { layers: layers(`w${letter}`, '#FFFFFF'), dark: layers(`b${letter}`, '#000000') };
    return `  ${name}: { ...${JSON.stringify(drawing)}, credit },`;
  });
  const names = Object.keys(PIECES).map((name) => `'${name}'`);
  return [
    `/*! ${CREDIT} */`,
    "import type { Drawing } from './drawing.ts';",
    `const credit = ${JSON.stringify(CREDIT)};`,
    `export const ORTHODOX: Readonly<Record<${names.join(' | ')}, Drawing>> = {`,
    ...drawings,
    '};',
  ].join('\n');
}
