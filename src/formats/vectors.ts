import type { Vector } from '../rules/board/board.ts';

/* A grid's vectors in the words of a game file, for the formats that are translated into one. */

/** The words for up, down, left and right. */
export type Bearings = readonly [string, string, string, string];

/** As each side sees the board. */
export const OWN: Bearings = ['forward', 'backward', 'left', 'right'];
/** As the first side sees it, for both. */
export const FIXED: Bearings = ['north', 'south', 'west', 'east'];

/** A list as a game file writes it, where one item needs no brackets. */
export type Words = string | string[];

export const asWords = (items: readonly string[]): Words => (items.length === 1 ? String(items) : [...items]);

export const distinctVectors = (vectors: readonly Vector[]): Vector[] => [
  ...new Map(vectors.map((each) => [String(each), each])).values(),
];

/** `forward left`, or `2 forward + left`. */
export function vectorName([right, forward]: Vector, [up, down, toLeft, toRight]: Bearings): string {
  const parts = [
    [Math.abs(forward), forward > 0 ? up : down] as const,
    [Math.abs(right), right > 0 ? toRight : toLeft] as const,
  ]
    .filter(([count]) => count > 0)
    .map(([count, way]) => (count === 1 ? way : `${count} ${way}`));
  return parts.join(Math.abs(right) > 1 || Math.abs(forward) > 1 ? ' + ' : ' ');
}

/** A vector with all its reflections: `diagonal`, or `2 by 1`. */
export const shapeName = (long: number, short: number): string =>
  long > 1 ? `${long} by ${short}` : short === 0 ? 'orthogonal' : 'diagonal';
