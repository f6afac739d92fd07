import { BoardwrightError } from '../../rules/error.ts';
import { invalidArgument } from '../errors.ts';
import { measure } from './measure.ts';
import { PicturePool } from './pool.ts';

export interface ConvertOptions {
  /** Gives up the work, whether it is waiting or under way. */
  readonly signal?: AbortSignal | undefined;
}

export interface GifOptions extends ConvertOptions {
  /** Milliseconds that each frame is shown, 800 by default. */
  readonly delay?: number | undefined;
  /** Milliseconds that the last frame is shown, four times the delay by default. */
  readonly hold?: number | undefined;
}

export interface PdfOptions extends ConvertOptions {
  /** The document's title. By default, the first page's `<title>`. */
  readonly title?: string | undefined;
}

/** Each pixel takes four bytes, several times over. */
const MAX_PIXELS = 8192 * 8192;
/** A GIF counts both pixels and hundredths of a second in 16 bits. */
const LARGEST_FIELD = 65_535;
/** Browsers slow any shorter delay to a tenth of a second. */
const SHORTEST_DELAY = 20;
const LONGEST_DELAY = 10 * LARGEST_FIELD;

const pool = new PicturePool();

function checkPixels(svg: string): void {
  const { width, height } = measure(svg);
  if (width * height <= MAX_PIXELS && Math.max(width, height) <= LARGEST_FIELD) return;
  throw new BoardwrightError(
    'over-limit',
    `${Math.round(width)} by ${Math.round(height)} pixels is too large: a PNG or GIF has at most as many as 8192 by 8192.`,
  );
}

function checkList(name: string, svgs: readonly string[]): void {
  if (Array.isArray(svgs) && svgs.length > 0) return;
  throw invalidArgument(`The ${name} must be a list of one or more SVGs.`);
}

function checkDelay(name: string, time: number): void {
  if (typeof time === 'number' && time >= SHORTEST_DELAY && time <= LONGEST_DELAY) return;
  throw invalidArgument(`The ${name} must be a number of milliseconds from ${SHORTEST_DELAY} to ${LONGEST_DELAY}.`);
}

/** An SVG as a PNG of the same size. Its title and credit go into the file's metadata. */
export async function toPng(svg: string, { signal }: ConvertOptions = {}): Promise<Uint8Array> {
  checkPixels(svg);
  return pool.run({ format: 'png', svg }, signal);
}

/** SVGs of one size as a GIF on a white background. Several frames loop for ever. */
export async function toGif(frames: readonly string[], options: GifOptions = {}): Promise<Uint8Array> {
  const { delay = 800, hold = Math.min(4 * delay, LONGEST_DELAY), signal } = options;
  checkList('frames', frames);
  checkDelay('delay', delay);
  checkDelay('hold', hold);
  for (const frame of frames) checkPixels(frame);
  return pool.run({ format: 'gif', frames, delay, hold }, signal);
}

/** SVGs as the pages of a PDF, each of its own width and height, at 96 pixels to the inch. `<text>` is set in Inter. */
export async function toPdf(pages: readonly string[], { title, signal }: PdfOptions = {}): Promise<Uint8Array> {
  checkList('pages', pages);
  for (const page of pages) measure(page);
  return pool.run({ format: 'pdf', pages, title }, signal);
}
