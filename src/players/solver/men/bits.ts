import { bitCount } from '../../../rules/bitset.ts';
import type { Mask } from './routes.ts';

export function binomial(n: number, k: number): number {
  let ways = 1;
  for (let at = 1; at <= k; at++) ways = (ways * (n - k + at)) / at;
  return k > n ? 0 : Math.round(ways);
}

/** Every mask of so many cells, in rising order, which puts those that use only the first cells first. */
export function masksOf(count: number, cells: number): Int32Array {
  const masks = new Int32Array(binomial(cells, count));
  for (let at = 0, mask = (1 << count) - 1; at < masks.length; at++) {
    masks[at] = mask;
    // Gosper's step to the next number with as many bits.
    const carried = mask + (mask & -mask);
    mask = carried | (((mask ^ carried) >>> 2) / (mask & -mask));
  }
  return masks;
}

/** By `room << 8 | bits`, `squeeze` and `spread` for one byte, and by byte, its count of bits. */
const SQUEEZED = new Uint8Array(1 << 16);
const SPREAD = new Uint8Array(1 << 16);
const COUNTS = Uint8Array.from({ length: 256 }, (_, byte) => bitCount(byte));
for (let room = 0; room < 256; room++) {
  for (let bits = room, rank = (1 << COUNTS[room]!) - 1; rank > 0; bits = (bits - 1) & room, rank--) {
    SQUEEZED[(room << 8) | bits] = rank;
    SPREAD[(room << 8) | rank] = bits;
  }
}

/** Renumbers a mask of up to 24 cells as if there were none but those of `room`, within which it lies. */
export function squeeze(mask: Mask, room: Mask): Mask {
  const low = room & 255;
  const middle = (room >> 8) & 255;
  const high = (room >> 16) & 255;
  const upper =
    SQUEEZED[(middle << 8) | ((mask >> 8) & 255)]! | (SQUEEZED[(high << 8) | (mask >> 16)]! << COUNTS[middle]!);
  return SQUEEZED[(low << 8) | (mask & 255)]! | (upper << COUNTS[low]!);
}

/** Undoes `squeeze`. */
export function spread(mask: Mask, room: Mask): Mask {
  let cells = 0;
  for (let shift = 0, rest = mask; rest !== 0; shift += 8) {
    const byte = (room >> shift) & 255;
    cells |= SPREAD[(byte << 8) | (rest & ((1 << COUNTS[byte]!) - 1))]! << shift;
    rest >>= COUNTS[byte]!;
  }
  return cells;
}
