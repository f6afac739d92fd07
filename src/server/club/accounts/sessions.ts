// The tokens that stand for players. Only a token's hash is stored.
import { DAY, HOUR } from '../../../club/durations.ts';
import { Refusal } from '../../../club/refusal.ts';
import type { Player } from '../../../club/schemas/responses.ts';
import type { Db, Transaction } from '../../store/store.ts';
import type { TokenRow } from '../../store/tables.ts';
import { type Context, TOPICS } from '../context.ts';
import { refusalOfSuspended } from '../moderation/suspensions.ts';
import { hashOf, newToken } from '../secrets.ts';
import { lockPlayer } from './players.ts';

type Cause = NonNullable<TokenRow['ended_by']>;

const CAUSES: Readonly<Record<Cause, string>> = {
  'sign-out': 'You have signed out.',
  'sign-in': 'This browser has signed in again since this page was opened. Reload it.',
  registration: 'You are signed out, because this guest has registered. Sign in with the password.',
  password: 'You are signed out, because your password was changed. Sign in with the new one.',
  removal: 'You are signed out, because an administrator has removed you from the club.',
  deletion: 'You are signed out, because your account was deleted.',
};

/** A session's use is written down at most this often. */
const RENEWAL = HOUR;

export interface Session {
  readonly hash: string;
  readonly player: Player;
  readonly usedAt: number;
  /** Why it can do nothing, if it cannot. */
  readonly refusal: Refusal | undefined;
}

export const selectTokens = (db: Db) =>
  db
    .selectFrom('tokens')
    .innerJoin('players', 'players.id', 'tokens.player')
    .select(['hash', 'used_at', 'ended_by', 'id', 'name', 'kind', 'suspended_until', 'suspended_for']);

type PlayerToken = Awaited<ReturnType<ReturnType<typeof selectTokens>['executeTakeFirstOrThrow']>>;

export function refusalOf({ limits, now }: Context, token: PlayerToken): Refusal | undefined {
  if (token.ended_by) return new Refusal('signed-out', CAUSES[token.ended_by]);
  const days = token.kind === 'guest' ? limits.guestDays : limits.sessionDays;
  if (now() - token.used_at > days * DAY)
    return new Refusal('signed-out', `You are signed out, because this device was not used for ${days} days.`);
  return refusalOfSuspended(token, now());
}

export async function findSession(
  context: Context,
  token: string,
  purpose: TokenRow['purpose'],
  db = context.store.db,
): Promise<Session | undefined> {
  const row = await selectTokens(db)
    .where('hash', '=', hashOf(token))
    .where('purpose', '=', purpose)
    .executeTakeFirst();
  return (
    row && {
      hash: row.hash,
      player: { id: row.id, name: row.name },
      usedAt: row.used_at,
      refusal: refusalOf(context, row),
    }
  );
}

export async function issueToken(
  { db }: Transaction,
  player: string,
  purpose: TokenRow['purpose'],
  now: number,
): Promise<string> {
  const token = newToken();
  await db
    .insertInto('tokens')
    .values({ hash: hashOf(token), player, purpose, created_at: now, used_at: now })
    .execute();
  return token;
}

export const isDueForRenewal = ({ usedAt }: Pick<Session, 'usedAt'>, now: number): boolean => now - usedAt > RENEWAL;

/** A guest's private link lasts as long as any of their sessions is in use. */
export async function renewSessions({ db }: Transaction, sessions: readonly Session[], now: number): Promise<void> {
  const [hashes, players] = [sessions.map(({ hash }) => hash), sessions.map(({ player }) => player.id)];
  const renewal = db.updateTable('tokens').set({ used_at: now }).where('ended_by', 'is', null);
  await renewal.where('hash', 'in', hashes).execute();
  await renewal.where('player', 'in', players).where('purpose', '=', 'key').execute();
}

export async function revokeKey({ db }: Transaction, player: string): Promise<void> {
  await db.deleteFrom('tokens').where('player', '=', player).where('purpose', '=', 'key').execute();
}

export async function endSession(tx: Transaction, { hash, player }: Session, cause: Cause): Promise<void> {
  await tx.db
    .updateTable('tokens')
    .set({ ended_by: cause })
    .where('hash', '=', hash)
    .where('ended_by', 'is', null)
    .execute();
  tx.announce(TOPICS.sessions(player.id));
}

/** Ends a player's private link, and all their sessions but the one `kept`. */
export async function endSessions(tx: Transaction, player: string, cause: Cause, kept?: Session): Promise<void> {
  await lockPlayer(tx, player);
  await tx.db
    .updateTable('tokens')
    .set({ ended_by: cause })
    .where('player', '=', player)
    .where('ended_by', 'is', null)
    .where('hash', '!=', kept?.hash ?? '')
    .execute();
  tx.announce(TOPICS.sessions(player));
}
