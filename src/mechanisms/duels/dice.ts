import type { Pair } from '../../rules/definition.ts';
import { BoardwrightError } from '../../rules/error.ts';

/** Each piece adds `dice` whole numbers from `lowest` to `highest` to its value, and a tie is rolled again. */
export interface Duel {
  readonly dice: number;
  readonly lowest: number;
  readonly highest: number;
}

/** The chance that a piece wins a duel, when its value is `lead` more than the other's. */
export function duelOdds({ dice, lowest, highest }: Duel, lead: number): number {
  const faces = highest - lowest + 1;
  let ways = [1];
  for (let die = 0; die < dice; die++) {
    const before = ways;
    ways = Array.from({ length: before.length + faces - 1 }, (_, total) =>
      before.slice(Math.max(0, total - faces + 1), total + 1).reduce((sum, count) => sum + count, 0),
    );
  }
  let wins = 0;
  let losses = 0;
  ways.forEach((own, total) => {
    ways.forEach((other, otherTotal) => {
      if (total + lead > otherTotal) wins += own * other;
      if (total + lead < otherTotal) losses += own * other;
    });
  });
  return wins / (wins + losses);
}

export interface Roll {
  readonly dice: readonly number[];
  /** The dice and the piece's value. */
  readonly total: number;
}

/** Fair dice tie at most half the time, so this many ties mean that they are not random. */
const MAX_TIES = 1000;

/** Throws for two pieces of these values until their totals differ. */
export function fight({ dice, lowest, highest }: Duel, values: Pair<number>, random: () => number): Pair<Roll>[] {
  const die = (): number => {
    const fraction = random();
    if (fraction >= 0 && fraction < 1) return lowest + Math.floor(fraction * (highest - lowest + 1));
    throw new BoardwrightError('invalid-argument', `dice need numbers from 0 up to 1, not ${fraction}`);
  };
  const roll = (value: number): Roll => {
    const thrown = Array.from({ length: dice }, die);
    return { dice: thrown, total: value + thrown.reduce((sum, each) => sum + each, 0) };
  };
  const rounds: Pair<Roll>[] = [];
  while (rounds.length < MAX_TIES) {
    const round = [roll(values[0]), roll(values[1])] as const;
    rounds.push(round);
    if (round[0].total !== round[1].total) return rounds;
  }
  throw new BoardwrightError('invalid-argument', 'the dice always tie: their source of numbers is not random');
}
