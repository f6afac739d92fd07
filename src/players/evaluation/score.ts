import type { Weight } from './weights.ts';

/** The opening and endgame parts of a score in one integer, so that one addition serves. The endgame's is the top 16 bits. */
export type Packed = number;

export const pack = ([opening, ending]: Weight, times = 1): Packed =>
  ((Math.round(ending * times) << 16) + Math.round(opening * times)) | 0;

/** The phase with every piece on the board. */
export const OPENING = 256;

/** Tapers a score between its two parts, by the phase. */
export const mix = (score: Packed, phase: number): number =>
  ((((score << 16) >> 16) * phase + ((score + 0x8000) >> 16) * (OPENING - phase)) / OPENING) | 0;
