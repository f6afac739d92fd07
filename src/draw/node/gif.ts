import { createRequire } from 'node:module';
import { setImmediate } from 'node:timers/promises';
import { invalidArgument } from '../errors.ts';
import { metadataOf } from './metadata.ts';
import { rasterise } from './raster.ts';

type Colour = readonly number[];

/** The part of gifenc that is used here. It ships no types. */
interface Gifenc {
  GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: object): void;
    bytesView(): Uint8Array;
  };
  quantize(rgba: Uint8Array, colours: number): Colour[];
  nearestColorIndex(palette: readonly Colour[], colour: Colour): number;
}

const { GIFEncoder, quantize, nearestColorIndex } = createRequire(import.meta.url)('gifenc') as Gifenc;

/** The last index of a palette, which lets the frame before show through. */
const UNCHANGED = 255;
/** The commonest colours are kept exactly, so that a cell that is repainted matches its neighbours. */
const EXACT = 95;
/** The disposal method that leaves a frame in place under the next. */
const KEEP = 1;
const TRAILER = 0x3b;

const channelsOf = (pixel: number): Colour => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];

/** A frame as a palette and indices, with only what differs from the frame before. */
function indexed(pixels: Int32Array, before: Int32Array | undefined): { palette: Colour[]; indices: Uint8Array } {
  const runs: { pixel: number; start: number; end: number }[] = [];
  const counts = new Map<number, number>();
  for (let at = 0; at < pixels.length; at++) {
    const pixel = pixels[at] as number;
    if (before?.[at] === pixel) continue;
    const start = at;
    while (pixels[at + 1] === pixel && before?.[at + 1] !== pixel) at++;
    runs.push({ pixel, start, end: at + 1 });
    counts.set(pixel, (counts.get(pixel) ?? 0) + at + 1 - start);
  }

  const colours = [...counts].sort((one, other) => other[1] - one[1]).map(([pixel]) => pixel);
  const blended = colours.length > UNCHANGED ? colours.slice(EXACT) : [];
  const palette = colours.slice(0, colours.length - blended.length).map(channelsOf);
  if (blended.length > 0) palette.push(...quantize(new Uint8Array(Int32Array.from(blended).buffer), UNCHANGED - EXACT));
  const places = new Map(colours.map((pixel) => [pixel, nearestColorIndex(palette, channelsOf(pixel))]));

  const indices = new Uint8Array(pixels.length).fill(UNCHANGED);
  for (const { pixel, start, end } of runs) indices.fill(places.get(pixel) ?? 0, start, end);
  while (palette.length <= UNCHANGED) palette.push([0, 0, 0]);
  return { palette, indices };
}

/** A comment extension: the text in blocks of up to 255 bytes, each after its length. */
function comment(text: string): Buffer[] {
  const bytes = Buffer.from(text);
  const blocks: Buffer[] = [];
  for (let at = 0; at < bytes.length; at += 255) {
    const block = bytes.subarray(at, at + 255);
    blocks.push(Buffer.of(block.length), block);
  }
  return text ? [Buffer.of(0x21, 0xfe), ...blocks, Buffer.of(0)] : [];
}

export async function makeGif(frames: readonly string[], delay: number, hold: number): Promise<Uint8Array> {
  const gif = GIFEncoder();
  let before: { pixels: Int32Array; size: string } | undefined;
  for (const [index, svg] of frames.entries()) {
    const { width, height, pixels: bytes } = await rasterise(svg, '#fff');
    const size = `${width} by ${height}`;
    if (before && before.size !== size) {
      throw invalidArgument(`Frame ${index + 1} is ${size} pixels, and the first is ${before.size}.`);
    }
    const pixels = new Int32Array(bytes.buffer, bytes.byteOffset, width * height);
    const { palette, indices } = indexed(pixels, before?.pixels);
    gif.writeFrame(indices, width, height, {
      palette,
      delay: index === frames.length - 1 ? hold : delay,
      repeat: frames.length > 1 ? 0 : -1,
      dispose: KEEP,
      transparent: before !== undefined,
      transparentIndex: UNCHANGED,
    });
    before = { pixels, size };
    // The rasteriser's memory is freed only between turns of the event loop.
    await setImmediate();
  }
  const { title, credit } = metadataOf(frames.at(-1) ?? '', frames);
  return Buffer.concat([gif.bytesView(), ...comment(title), ...comment(credit), Buffer.of(TRAILER)]);
}
