import { deviationAt, PROVISIONAL } from '../../../club/ratings.ts';
import type { RatingView } from '../../../club/schemas/accounts.ts';
import type { Player } from '../../../club/schemas/responses.ts';
import type { Db, Page } from '../../store/store.ts';
import type { RatingRow } from '../../store/tables.ts';
import { ratingOf } from './ratings.ts';

function viewOf(row: RatingRow, now: number): RatingView {
  const deviation = Math.round(deviationAt(ratingOf(row), now));
  const { game, games } = row;
  return { game, rating: Math.round(row.rating), deviation, provisional: deviation > PROVISIONAL, games };
}

/** A deleted account's ratings stay in the table, since its opponents' rest on them, but are in no list. */
const listed = (db: Db) => db.selectFrom('ratings').innerJoin('accounts', 'accounts.player', 'ratings.player');

/** A player's ratings, the most played game first. */
export async function ratingsOf(db: Db, player: string, now: number): Promise<RatingView[]> {
  const query = db.selectFrom('ratings').selectAll().where('player', '=', player);
  return (await query.orderBy('games', 'desc').orderBy('game').execute()).map((row) => viewOf(row, now));
}

/** One game's players, the highest rated first. */
export async function ratingsAt(
  db: Db,
  game: string,
  { limit, offset }: Page,
  now: number,
): Promise<(RatingView & { player: Player })[]> {
  const rows = await listed(db)
    .innerJoin('players', 'players.id', 'ratings.player')
    .selectAll('ratings')
    .select('players.name')
    .where('game', '=', game)
    .orderBy('rating', 'desc')
    .orderBy('ratings.player')
    .limit(limit)
    .offset(offset)
    .execute();
  return rows.map((row) => ({ ...viewOf(row, now), player: { id: row.player, name: row.name } }));
}

/** The game at which the most players have a rating. */
export async function mostRated(db: Db): Promise<string | undefined> {
  const row = await listed(db)
    .select('game')
    .groupBy('game')
    .orderBy(({ fn }) => fn.countAll(), 'desc')
    .orderBy('game')
    .limit(1)
    .executeTakeFirst();
  return row?.game;
}
