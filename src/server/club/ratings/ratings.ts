import { sql } from 'kysely';
import { haveBothMoved } from '../../../club/match.ts';
import { type RatedGame, type Rating, rate } from '../../../club/ratings.ts';
import type { BySeat } from '../../../club/seats.ts';
import { pointsOf, winnerOf } from '../../../club/standings.ts';
import { batches, type Db, type Store } from '../../store/store.ts';
import type { RatedGameRow, RatingRow } from '../../store/tables.ts';
import type { Hook } from '../matches/matches.ts';

export const ratingOf = (row: RatingRow): Rating => ({ ...row, at: row.rated_at });

const gameOf = (row: RatedGameRow): RatedGame => ({
  players: [row.first_player, row.second_player],
  points: row.points,
  at: row.ended_at,
});

async function keep(db: Db, game: string, ratings: ReadonlyMap<string, Rating>): Promise<void> {
  const rows = [...ratings].map(([player, { at, ...figures }]) => ({ player, game, ...figures, rated_at: at }));
  for (const batch of batches(rows)) await db.insertInto('ratings').values(batch).execute();
}

async function add(db: Db, row: Omit<RatedGameRow, 'number'>): Promise<void> {
  const { game } = row;
  const players = [row.first_player, row.second_player];
  const last = await db
    .selectFrom('rated_games')
    .select(({ fn }) => fn.max('number').as('number'))
    .where('game', '=', game)
    .executeTakeFirst();
  const numbered = { ...row, number: (last?.number ?? 0) + 1 };
  await db.insertInto('rated_games').values(numbered).execute();
  const theirs = db.deleteFrom('ratings').where('game', '=', game).where('player', 'in', players);
  const before = await theirs.returningAll().execute();
  await keep(db, game, rate([gameOf(numbered)], new Map(before.map((each) => [each.player, ratingOf(each)]))));
}

/** Every later game was rated on the strength of the one that has changed, so all are rated again. */
async function replay(db: Db, game: string): Promise<void> {
  const rows = await db.selectFrom('rated_games').selectAll().where('game', '=', game).orderBy('number').execute();
  await db.deleteFrom('ratings').where('game', '=', game).execute();
  await keep(db, game, rate(rows.map(gameOf)));
}

/** Rates each game between two accounts in which both had a turn, and had no hints. */
export const keepRatings =
  ({ kind }: Store): Hook =>
  async ({ db }, { id, before, after }) => {
    if (!haveBothMoved(after) || after.hints) return;
    const { terms, result, rules, at } = after;
    const { game } = terms;
    const [first_player, second_player] = after.seats as BySeat<string>;
    const points = result && pointsOf(winnerOf(result, rules.sides), 0);
    // One game's results are rated one at a time. SQLite has but one writer anyway.
    if (kind === 'postgres') await sql`select pg_advisory_xact_lock(hashtext(${`ratings ${game}`}))`.execute(db);

    if (before.result) {
      const change =
        points === null
          ? db.deleteFrom('rated_games').where('match_id', '=', id).returning('match_id')
          : db.updateTable('rated_games').set({ points }).where('match_id', '=', id).returning('match_id');
      const changed = await change.execute();
      if (changed.length > 0) await replay(db, game);
      return;
    }
    const accounts = db.selectFrom('accounts').select('player').where('player', 'in', [first_player, second_player]);
    if (points !== null && (await accounts.execute()).length === 2)
      await add(db, { match_id: id, game, first_player, second_player, points, ended_at: at });
  };
