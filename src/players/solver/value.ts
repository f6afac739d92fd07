/** What comes of a position with best play, for the side that acts in it. */
export interface Prospect {
  readonly result: 'win' | 'draw' | 'loss';
  /** Actions until the end, when the winner hurries and the loser holds out. A draw has none. */
  readonly plies?: number;
}

/** A position's prospect, and by id, what the same side gets by each of its actions. */
export interface Analysis extends Prospect {
  readonly actions: Readonly<Record<string, Prospect>>;
}

/** A prospect as a 16-bit integer: 0 for a draw, and otherwise one more than the plies, negative for a loss. */
export type Value = number;

export const DRAW: Value = 0;
const WON: Value = 1;
const LOST: Value = -1;
export const LONGEST = 32_000;
/** Worse than any real value, and so the best of no actions at all. */
export const NO_VALUE: Value = -32_768;

/** The value one ply earlier, for the same side. */
export const delayed = (value: Value): Value => (value > 0 ? value + 1 : value < 0 ? value - 1 : DRAW);

/** The value one ply earlier, for the other side. */
export const forOpponent = (value: Value): Value => (0 - delayed(value)) | 0;

/** Orders values from the quickest loss, through the draw, to the quickest win. */
export const rankOf = (value: Value): number =>
  value > 0 ? 65_536 - value : value === DRAW ? 0 : value === NO_VALUE ? -65_536 : -65_536 - value;

export const better = (a: Value, b: Value): Value => (rankOf(b) > rankOf(a) ? b : a);

/** The value of a finished game. */
export const finished = <T>(winner: T | null, side: T): Value =>
  winner === null ? DRAW : winner === side ? WON : LOST;

export const prospectOf = (value: Value): Prospect =>
  value === DRAW ? { result: 'draw' } : { result: value > 0 ? 'win' : 'loss', plies: Math.abs(value) - 1 };

export const valueFrom = ({ result, plies = 0 }: Prospect): Value =>
  result === 'draw' ? DRAW : result === 'win' ? plies + 1 : -plies - 1;
