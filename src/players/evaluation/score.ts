import type { Weight } from './weights.ts';

/** Both halves of a weighed score in one integer, so that one addition serves: the ending's is in the top 16 bits. */
export type Packed = number;

export const pack = ([opening, ending]: Weight, times = 1): Packed =>
  ((Math.round(ending * times) << 16) + Math.round(opening * times)) | 0;

/** The phase with every piece on the board. */
export const OPENING = 256;

/** Mixes the halves of a score. */
export const mix = (score: Packed, phase: number): number =>
  ((((score << 16) >> 16) * phase + ((score + 0x8000) >> 16) * (OPENING - phase)) / OPENING) | 0;
