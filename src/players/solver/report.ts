import type { Value } from './value.ts';

export interface SolveProgress {
  /** A game that is not one of men is first explored, to find its positions, and `total` grows until that is done. */
  readonly stage: 'exploring' | 'solving';
  /** In positions, with those that a symmetry makes alike counted once. */
  readonly done: number;
  readonly total: number;
}

/** Work that pauses now and then to say how far it has come. */
export type SolveTask<Result> = Generator<SolveProgress, Result, void>;

/** How many positions of a table have each result for the side to act, and the most plies that any takes. */
export interface Totals {
  readonly win: number;
  readonly draw: number;
  readonly loss: number;
  readonly longest: number;
}

export interface SolveReport extends Totals {
  /** What the totals count: every placement of the men with one side to move, or what play can reach, less symmetry. */
  readonly counted: 'placements' | 'reachable';
  readonly symmetries: number;
}

export const NO_TOTALS: Totals = { win: 0, draw: 0, loss: 0, longest: 0 };

export const sumOf = (a: Totals, b: Totals): Totals => ({
  win: a.win + b.win,
  draw: a.draw + b.draw,
  loss: a.loss + b.loss,
  longest: Math.max(a.longest, b.longest),
});

/** The totals of some values, each of which stands for `weight` positions. */
export function totalsOf(values: Int16Array, weight = 1): Totals {
  let [wins, losses, longest] = [0, 0, 0];
  for (let at = 0; at < values.length; at++) {
    const value: Value = values[at]!;
    if (value > 0) wins++;
    if (value < 0) losses++;
    longest = Math.max(longest, Math.abs(value) - 1);
  }
  return { win: wins * weight, draw: (values.length - wins - losses) * weight, loss: losses * weight, longest };
}
