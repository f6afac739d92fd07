import { type Expression, expressionBuilder, type SqlBool } from 'kysely';
import type { MatchSummary, ShownPlayer } from '../../../club/schemas/responses.ts';
import { SEATS } from '../../../club/seats.ts';
import { shownPlayerOf } from '../../store/shown-player.ts';
import type { Db, Page } from '../../store/store.ts';
import type { Tables } from '../../store/tables.ts';

/** Matches with their players' names, to be narrowed and then given to `summaryOf`. */
export const selectMatches = (db: Db) =>
  db
    .selectFrom('matches')
    .leftJoin('players as first', 'first.id', 'matches.first_player')
    .leftJoin('players as second', 'second.id', 'matches.second_player')
    .selectAll('matches')
    .select(['first.name as first_name', 'second.name as second_name'])
    .select(['first.kind as first_kind', 'second.kind as second_kind'])
    .select(({ selectFrom }) =>
      selectFrom('tournaments')
        .select('tournaments.name')
        .whereRef('tournaments.id', '=', 'matches.tournament')
        .as('tournament_name'),
    );

type NamedRow = Awaited<ReturnType<ReturnType<typeof selectMatches>['executeTakeFirstOrThrow']>>;

function playerIn(row: NamedRow, seat: 'first' | 'second'): ShownPlayer | null {
  const id = row[`${seat}_player`];
  return id === null ? null : shownPlayerOf({ id, name: row[`${seat}_name`], kind: row[`${seat}_kind`] });
}

export const summaryOf = (row: NamedRow): MatchSummary => ({
  id: row.id,
  game: row.game,
  phase: row.phase,
  sides: [row.first_side, row.second_side],
  players: [playerIn(row, 'first'), playerIn(row, 'second')],
  clock: JSON.parse(row.clock ?? 'null'),
  tournament: row.tournament,
  tournamentName: row.tournament_name,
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

export const isIn = (tournament: string): Expression<SqlBool> =>
  expressionBuilder<Tables, 'matches'>()('tournament', '=', tournament);

const matchesWith = (db: Db, player: string) => selectMatches(db).where(hasSeat(player));

/** A match's id lets anyone watch it, so one made for a friend is listed only to its players. */
export function isShownTo(viewer?: string): Expression<SqlBool> {
  const isPublic = expressionBuilder<Tables, 'matches'>()('listed', '=', 1).or('tournament', 'is not', null);
  return viewer === undefined ? isPublic : isPublic.or(hasSeat(viewer));
}

const lobby = (db: Db, phase: 'waiting' | 'playing') =>
  selectMatches(db).where('phase', '=', phase).orderBy('matches.created_at', 'desc');

/** The challenges and tournament games that are in play, newest first. */
export const gamesInPlay = (db: Db, page: Page): Promise<MatchSummary[]> =>
  pageOf(lobby(db, 'playing').where(isShownTo()), page);

/** The open challenges, newest first, but for those of players whom the viewer has blocked or who have blocked them. */
export function challenges(db: Db, viewer: string | undefined, page: Page): Promise<MatchSummary[]> {
  const blocks = db.selectFrom('restrictions').where('restriction', '=', 'blocked');
  const apart = blocks
    .select('other')
    .where('player', '=', viewer ?? '')
    .union(blocks.select('player as other').where('other', '=', viewer ?? ''));
  const open = lobby(db, 'waiting').where('listed', '=', 1);
  return pageOf(
    open.where(({ eb, fn }) => eb(fn.coalesce('first_player', 'second_player'), 'not in', apart)),
    page,
  );
}

/**
 * A player's matches: those that are under way, then those that wait, then the finished, the latest first in each.
 * One that was called off is among them if it has moves.
 * Those that nobody has come to are a tournament's, which may be hundreds, and are on its own page.
 */
export function matchesOf(db: Db, player: string, page: Page): Promise<MatchSummary[]> {
  const query = matchesWith(db, player)
    .where((where) => where('phase', '!=', 'cancelled').or('ply', '>', 0))
    .where((where) => where('phase', '!=', 'waiting').or('awaited', '!=', BOTH_SEATS))
    .orderBy((row) => row('phase', 'in', ['over', 'cancelled']))
    .orderBy((row) => row('phase', '=', 'waiting'))
    .orderBy('updated_at', 'desc');
  return pageOf(query, page);
}

/** What a viewer may see of a player's games, in play or finished. */
export function playedBy(db: Db, player: string, viewer: string | undefined, page: Page): Promise<MatchSummary[]> {
  const query = matchesWith(db, player).where('phase', 'in', ['playing', 'over']).where(isShownTo(viewer));
  return pageOf(query.orderBy('updated_at', 'desc'), page);
}

/** The matches that wait for a player, the nearest deadline first. A game on a fast clock is one of them. */
export async function awaiting(db: Db, player: string): Promise<MatchSummary[]> {
  const rows = await matchesWith(db, player).where('phase', 'in', ['set-up', 'playing']).execute();
  const urgency = ({ deadline }: MatchSummary): number => deadline ?? Number.MAX_SAFE_INTEGER;
  return rows
    .map(summaryOf)
    .filter(({ awaited, players }) => awaited.some((seat) => players[seat]?.id === player))
    .sort((a, b) => urgency(a) - urgency(b) || a.updatedAt - b.updatedAt);
}

/** The invitations and challenges that a player has waiting. */
export const invitationsOf = (db: Db, player: string): Promise<{ id: string }[]> =>
  db
    .selectFrom('matches')
    .select('id')
    .where(hasSeat(player))
    .where('phase', '=', 'waiting')
    .where('tournament', 'is', null)
    .execute();
