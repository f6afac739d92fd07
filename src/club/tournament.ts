import type { Fixture, TournamentUpdate, TournamentView } from './schemas/tournaments.ts';
import { leadersOf, standingsOf } from './standings.ts';

/**
 * A tournament, from an update and the games that were known before it. The standings are stored nowhere: they are
 * added up from the games, so no result can count twice.
 */
export function tournamentAfter(update: TournamentUpdate, known: readonly Fixture[] = []): TournamentView {
  const { entrants, annulled, ...rest } = update;
  const games = new Map([...known, ...update.matches].map((game) => [game.id, game]));
  for (const id of annulled) games.delete(id);
  const order = new Map(entrants.map(({ id }, index) => [id, index]));
  const sortKeyOf = ({ players: [first, second] }: Fixture): number =>
    (order.get(first) ?? 0) * entrants.length + (order.get(second) ?? 0);
  const placed = Array.from(games.values(), (game) => ({ game, place: sortKeyOf(game) }));
  const matches = placed.sort((a, b) => a.place - b.place).map(({ game }) => game);
  const standings = standingsOf(entrants, matches, update.rankedBy);
  return { ...rest, winners: update.phase === 'closed' ? leadersOf(standings) : [], standings, matches };
}
