import { DAY, HOUR, WEEK } from '../../../club/durations.ts';
import { Refusal } from '../../../club/refusal.ts';
import type { Db, Transaction } from '../../store/store.ts';
import type { LinkRow } from '../../store/tables.ts';
import { hashOf, newToken } from '../secrets.ts';

export type Link = Pick<LinkRow, 'player' | 'purpose' | 'subject'>;

/** How long a link works, from when its mail is sent. */
export const LIFETIMES = {
  password: { milliseconds: HOUR, words: 'an hour' },
  time: { milliseconds: WEEK, words: 'a week' },
  address: { milliseconds: WEEK, words: 'a week' },
  unsubscribe: { milliseconds: 90 * DAY, words: '90 days' },
} as const;

export const linkExpired = (): Refusal => new Refusal('expired', 'This link has expired, or has been used already.');

/** Gives a new link's token. Only its hash is stored. */
export async function issueLink({ db }: Transaction, link: Link, now: number): Promise<string> {
  const token = newToken();
  await db
    .insertInto('links')
    .values({ ...link, hash: hashOf(token), expires_at: now + LIFETIMES[link.purpose].milliseconds })
    .execute();
  return token;
}

export async function revokeLink({ db }: Transaction, token: string): Promise<boolean> {
  const { numDeletedRows } = await db.deleteFrom('links').where('hash', '=', hashOf(token)).executeTakeFirst();
  return numDeletedRows > 0;
}

/** A link that turns mail off can do no harm, and stays. */
export async function revokeLinks({ db }: Transaction, player: string): Promise<void> {
  await db.deleteFrom('links').where('player', '=', player).where('purpose', '!=', 'unsubscribe').execute();
}

/** What a token is good for. Looking does not use it up. */
export async function readLink(db: Db, token: string, now: number, purpose?: Link['purpose']): Promise<Link> {
  const link = await db.selectFrom('links').selectAll().where('hash', '=', hashOf(token)).executeTakeFirst();
  if (!link || link.expires_at <= now || link.purpose !== (purpose ?? link.purpose)) throw linkExpired();
  return link;
}

/** Uses a token up, unless the transaction fails. Of two that try at once, one is refused. */
export async function useLink(tx: Transaction, token: string, now: number, purpose: Link['purpose']): Promise<Link> {
  const link = await readLink(tx.db, token, now, purpose);
  if (!(await revokeLink(tx, token))) throw linkExpired();
  return link;
}
