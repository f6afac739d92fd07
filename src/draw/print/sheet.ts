import { BoardwrightError } from '../../rules/error.ts';
import { escapeText, num, type SvgPoint } from '../markup.ts';
import type { Sprite } from '../piece.ts';
import { type Face, wrap, write } from './typeset.ts';

/** A page being made. Every length on it is in millimetres. */
export interface PrintPage {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly body: string;
}

/** One page: an SVG document whose width and height are the paper's. */
export interface Sheet {
  readonly name: string;
  readonly svg: string;
}

export interface Printout {
  readonly title: string;
  /** Millimetres from one cell to the next. */
  readonly cell: number;
  readonly sheets: readonly Sheet[];
  /** Every sheet in one SVG document, each below the last. */
  toSvg(): string;
}

/** Clear of the edge that printers cannot reach. */
export const MARGIN = 10;

export const GREY = '#555555';

export const MAX_SHEETS = 36;

/** Refuses a job before it is drawn. */
export function checkCount(count: number, what: string, remedy: string): void {
  if (count > MAX_SHEETS)
    throw new BoardwrightError(
      'over-limit',
      `${what} would take ${count} sheets, and the most is ${MAX_SHEETS}; ${remedy}`,
    );
}

export const placed = (markup: string, { x, y }: SvgPoint, scale = 1): string =>
  `<g transform="translate(${num(x)} ${num(y)}) scale(${Number(scale.toPrecision(5))})">${markup}</g>`;

const SMALL_PRINT: Face = { size: 2.1, colour: GREY };

/** The credits for some art, at the foot of a page, and how far they rise above its margin. */
export function creditsOf(
  sprites: readonly Sprite[],
  width: number,
  height: number,
  x = MARGIN,
): { markup: string; rise: number } {
  const credits = [...new Set(sprites.flatMap(({ credit }) => credit ?? []))];
  const lines = wrap(credits.join(' '), SMALL_PRINT, width - 2 * x);
  const leading = 1.3 * SMALL_PRINT.size;
  const markup = lines.map((line, index) =>
    write(line, { x, y: height - MARGIN - (lines.length - 1 - index) * leading }, SMALL_PRINT),
  );
  return { markup: markup.join(''), rise: lines.length > 0 ? lines.length * leading + 2 : 0 };
}

/** Pages as one SVG document, each below the last. */
function svgOf(pages: readonly PrintPage[], title: string): string {
  const width = num(Math.max(...pages.map((page) => page.width)));
  let y = 0;
  let body = '';
  for (const page of pages) {
    body += placed(page.body, { x: 0, y });
    y += page.height;
  }
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}mm" height="${num(y)}mm" viewBox="0 0 ${width} ${num(y)}" ` +
    `font-family="Inter, Helvetica, Arial, sans-serif"><title>${escapeText(title)}</title>` +
    `<rect width="${width}" height="${num(y)}" fill="#ffffff"/>${body}</svg>`
  );
}

export const printoutOf = (pages: readonly PrintPage[], title: string, cell: number): Printout => ({
  title,
  cell,
  sheets: pages.map((page) => ({ name: page.name, svg: svgOf([page], title) })),
  toSvg: () => svgOf(pages, title),
});
