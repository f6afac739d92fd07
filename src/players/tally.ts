import type { Outcome } from '../game/types.ts';
import { mean } from './sums.ts';

/** A match's result, as its first player sees it. */
export interface Tally {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** The share of the points, from 0 to 1. */
  readonly score: number;
  /** Half the width of the score's 95% confidence interval. */
  readonly margin: number;
}

/** A side's points from one game. An unfinished one is drawn. */
export const pointsOf = (outcome: Outcome | undefined, side: string): number =>
  outcome?.winner ? Number(outcome.winner === side) : 0.5;

const Z_95 = 1.96;

export function tallyOf(points: readonly number[]): Tally {
  const count = (wanted: number): number => points.filter((point) => point === wanted).length;
  // Agresti and Coull's two added wins and losses keep a short run of like results from looking certain.
  const padded = [...points, 1, 1, 0, 0];
  const centre = mean(padded);
  const margin = Z_95 * Math.sqrt(mean(padded.map((point) => (point - centre) ** 2)) / padded.length);
  return { wins: count(1), draws: count(0.5), losses: count(0), score: mean(points), margin };
}
