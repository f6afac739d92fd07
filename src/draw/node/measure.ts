import { quote } from '../../formats/words.ts';
import { invalidArgument } from '../errors.ts';

export interface Extent {
  readonly width: number;
  readonly height: number;
}

/** CSS pixels in each unit. */
const UNITS: Readonly<Record<string, number>> = { px: 1, pt: 96 / 72, pc: 16, in: 96, cm: 96 / 2.54, mm: 96 / 25.4 };

function lengthOf(root: string, name: keyof Extent): number {
  const text = new RegExp(`\\s${name}\\s*=\\s*["']([^"']*)`).exec(root)?.[1] ?? '';
  const [, amount, unit = 'px'] = /^\s*([\d.]+)(px|pt|pc|in|cm|mm)?\s*$/.exec(text) ?? [];
  const pixels = Number(amount) * (UNITS[unit] ?? 1);
  if (pixels > 0) return pixels;
  throw invalidArgument(`The SVG needs a ${name} such as \`360\` or \`210mm\`${text && `, not ${quote(text)}`}.`);
}

/** An SVG's size in CSS pixels, read from its opening tag so that a huge one can be refused before it is drawn. */
export function measure(svg: string): Extent {
  const root = typeof svg === 'string' ? /<svg\s[^<>]*/.exec(svg)?.[0] : undefined;
  if (root === undefined) throw invalidArgument('A picture must be given as the text of an SVG.');
  return { width: lengthOf(root, 'width'), height: lengthOf(root, 'height') };
}
