import { type Expression, expressionBuilder, type SqlBool } from 'kysely';
import type { MatchSummary, Player } from '../../../club/schemas/answers.ts';
import { SEATS } from '../../../club/seats.ts';
import type { Db, Page } from '../../store/store.ts';
import type { MatchRow, Tables } from '../../store/tables.ts';

type NamedRow = MatchRow & Record<'first_name' | 'second_name', string | null>;

/** Matches with their players' names, to be narrowed and then given to `summaryOf`. */
export const selectMatches = (db: Db) =>
  db
    .selectFrom('matches')
    .leftJoin('players as first', 'first.id', 'matches.first_player')
    .leftJoin('players as second', 'second.id', 'matches.second_player')
    .selectAll('matches')
    .select(['first.name as first_name', 'second.name as second_name']);

const playerOf = (id: string | null, name: string | null): Player | null =>
  id === null ? null : { id, name: name ?? '' };

export const summaryOf = (row: NamedRow): MatchSummary => ({
  id: row.id,
  game: row.game,
  phase: row.phase,
  sides: [row.first_side, row.second_side],
  players: [playerOf(row.first_player, row.first_name), playerOf(row.second_player, row.second_name)],
  clock: JSON.parse(row.clock ?? 'null'),
  tournament: row.tournament,
  ply: row.ply,
  awaited: SEATS.filter((seat) => row.awaited & (1 << seat)),
  deadline: row.deadline,
  result: JSON.parse(row.result ?? 'null'),
  createdAt: row.created_at,
  updatedAt: row.updated_at,
});

async function pageOf(query: ReturnType<typeof selectMatches>, { limit, offset }: Page): Promise<MatchSummary[]> {
  return (await query.orderBy('matches.id').limit(limit).offset(offset).execute()).map(summaryOf);
}

/** A match's `awaited`, while neither player has come. */
export const BOTH_SEATS = 3;

/** The condition that a match has a seat for a player. */
export const hasSeat = (player: string): Expression<SqlBool> =>
  expressionBuilder<Tables, 'matches'>()('first_player', '=', player).or('second_player', '=', player);

export const matchesWith = (db: Db, player: string) => selectMatches(db).where(hasSeat(player));

/** Open challenges, or games in play, newest first. An invitation that waits is in no public list. */
export function lobby(db: Db, phase: 'waiting' | 'playing', page: Page): Promise<MatchSummary[]> {
  const query = selectMatches(db).where('phase', '=', phase).orderBy('matches.created_at', 'desc');
  return pageOf(phase === 'waiting' ? query.where('listed', '=', 1) : query, page);
}

/**
 * A player's matches: those that are under way, then those that wait, then the finished, the latest first in each.
 * Those that nobody has come to are a tournament's, which may be hundreds, and are on its own page.
 */
export function matchesOf(db: Db, player: string, page: Page): Promise<MatchSummary[]> {
  const query = matchesWith(db, player)
    .where('phase', '!=', 'cancelled')
    .where((where) => where('phase', '!=', 'waiting').or('awaited', '!=', BOTH_SEATS))
    .orderBy((row) => row('phase', '=', 'over'))
    .orderBy((row) => row('phase', '=', 'waiting'))
    .orderBy('updated_at', 'desc');
  return pageOf(query, page);
}

/** What anyone may see of a player's matches. The id of one that waits is its invitation, so that is not among them. */
export const playedBy = (db: Db, player: string, page: Page): Promise<MatchSummary[]> =>
  pageOf(matchesWith(db, player).where('phase', 'in', ['playing', 'over']).orderBy('updated_at', 'desc'), page);

/** The matches that wait for a player, the nearest deadline first. A game on a fast clock is one of them. */
export async function awaiting(db: Db, player: string): Promise<MatchSummary[]> {
  const rows = await matchesWith(db, player).where('phase', 'in', ['set-up', 'playing']).execute();
  const urgency = ({ deadline }: MatchSummary): number => deadline ?? Number.MAX_SAFE_INTEGER;
  return rows
    .map(summaryOf)
    .filter(({ awaited, players }) => awaited.some((seat) => players[seat]?.id === player))
    .sort((a, b) => urgency(a) - urgency(b) || a.updatedAt - b.updatedAt);
}

/** How many invitations and challenges a player has waiting. */
export async function countInvitations(db: Db, player: string): Promise<number> {
  const { count } = await db
    .selectFrom('matches')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where(hasSeat(player))
    .where('phase', '=', 'waiting')
    .where('tournament', 'is', null)
    .executeTakeFirstOrThrow();
  return count;
}
