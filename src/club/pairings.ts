import type { BySeat } from './seats.ts';

/**
 * The games that a double round robin still lacks, or those of them that some players are in. Each player meets each
 * other once with each side.
 */
export function missingPairings(
  players: readonly string[],
  made: Iterable<BySeat<string>>,
  concerned: readonly string[] = players,
): BySeat<string>[] {
  const keyOf = ([first, second]: BySeat<string>): string => `${first} ${second}`;
  const known = new Set(Array.from(made, keyOf));
  const own = players.filter((player) => concerned.includes(player));
  return players
    .flatMap((first) => (own.includes(first) ? players : own).map((second): BySeat<string> => [first, second]))
    .filter((pair) => pair[0] !== pair[1] && !known.has(keyOf(pair)));
}
