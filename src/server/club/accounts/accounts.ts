import { sql } from 'kysely';
import { Refusal } from '../../../club/refusal.ts';
import { type Account, AccountName, Email, type Member } from '../../../club/schemas/accounts.ts';
import type { Player } from '../../../club/schemas/responses.ts';
import { quote } from '../../../formats/words.ts';
import type { Db, Page, Transaction } from '../../store/store.ts';
import type { AccountRow } from '../../store/tables.ts';
import { forgetDevices } from './devices.ts';
import { revokeLinks } from './links.ts';
import { endSessions, type Session } from './sessions.ts';

export type PlayerAccount = AccountRow & Player;

/** What stands in a player's place in the games that they played, once their account is deleted. */
export const FORMER_PLAYER = 'Former player';

/** Names that differ only in case, width or characters that do not show are one name. */
export const nameKey = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toUpperCase()
    .toLowerCase();

const selectAccounts = (db: Db) =>
  db
    .selectFrom('accounts')
    .innerJoin('players', 'players.id', 'accounts.player')
    .selectAll('accounts')
    .select(['players.id', 'players.name']);

/** A player's account. A guest has none. */
export const accountOf = (db: Db, player: string): Promise<PlayerAccount | undefined> =>
  selectAccounts(db).where('player', '=', player).executeTakeFirst();

export const accountNamed = (db: Db, name: string): Promise<PlayerAccount | undefined> =>
  selectAccounts(db).where('name_key', '=', nameKey(name)).executeTakeFirst();

/** The address that an account has given, confirmed or not. */
export const emailOf = ({ email, claimed_email }: AccountRow): string | null => email ?? claimed_email;

export const accountWithEmail = (db: Db, email: string): Promise<PlayerAccount | undefined> =>
  selectAccounts(db).where('email', '=', email).executeTakeFirst();

/**
 * The accounts that a name or an address may mean. For an address there are always three places, so that trying them
 * takes as long whoever has it: the account that it belongs to, and the last two that have claimed it.
 */
export async function accountsFor(db: Db, login: string): Promise<(PlayerAccount | undefined)[]> {
  const { data: email } = Email.safeParse(login);
  if (!email) return [await accountNamed(db, login)];
  const claims = selectAccounts(db).where('claimed_email', '=', email).orderBy('claimed_at', 'desc');
  const [latest, earlier] = await claims.limit(2).execute();
  return [await accountWithEmail(db, email), latest, earlier];
}

export const isAdmin = async (db: Db, player: string | undefined): Promise<boolean> =>
  player !== undefined && (await accountOf(db, player))?.is_admin === 1;

export const ownViewOf = (row: AccountRow): Account => ({
  email: emailOf(row),
  emailConfirmed: row.email_confirmed === 1,
  timeZone: row.time_zone,
  mailTurns: row.mail_turns === 1,
  mailNotices: row.mail_notices === 1,
  isAdmin: row.is_admin === 1,
});

export const memberOf = ({ id, name, is_admin, created_at }: PlayerAccount): Member => ({
  id,
  name,
  isAdmin: is_admin === 1,
  since: created_at,
});

/** For `like ... escape '!'`. */
export const containing = (text: string): string => `%${text.replace(/[!%_]/g, '!$&')}%`;

/** The accounts whose names hold some text, in the order of their names. */
export function searchAccounts(db: Db, text: string, { limit, offset }: Page): Promise<PlayerAccount[]> {
  return selectAccounts(db)
    .where(sql<boolean>`name_key like ${containing(nameKey(text))} escape '!'`)
    .orderBy('name_key')
    .limit(limit)
    .offset(offset)
    .execute();
}

/** Refuses a name that is another account's, or the one that stands for those who have gone. A guest's is not kept for them. */
export async function checkNameFree(db: Db, name: string, player?: string): Promise<void> {
  const holder = await accountNamed(db, name);
  if (nameKey(name) === nameKey(FORMER_PLAYER) || (holder && holder.id !== player))
    throw new Refusal('taken', `The name ${quote(name)} is taken. Choose another.`);
}

type NewAccountRow = Pick<AccountRow, 'player' | 'password' | 'time_zone' | 'created_at'>;

/** Makes a player an account's holder, under a name. Their matches stay theirs. */
export async function openAccount({ db }: Transaction, name: string, row: NewAccountRow): Promise<void> {
  const usual = { email_confirmed: 0, is_asked: 0, mail_turns: 1, mail_notices: 1, is_admin: 0 } as const;
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('accounts')
    .values({ ...usual, ...row, name_key: nameKey(name) })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  await checkNameFree(db, name, row.player);
  if (!numInsertedOrUpdatedRows) throw new Refusal('not-now', 'You have registered already.');
}

export async function changeAccount({ db }: Transaction, player: string, change: Partial<AccountRow>): Promise<void> {
  await db.updateTable('accounts').set(change).where('player', '=', player).execute();
}

/** Takes a password's hash. Every session but the one `kept` is ended, and every mailed link that could act is revoked. */
export async function setPassword(tx: Transaction, player: string, password: string, kept?: Session): Promise<void> {
  await endSessions(tx, player, 'password', kept);
  await changeAccount(tx, player, { password });
  await revokeLinks(tx, player);
  await forgetDevices(tx, player);
}

/** Checks a player's new name, and if they have an account, keeps it so that no other can take it. */
export async function claimName(tx: Transaction, player: string, name: string): Promise<void> {
  await checkNameFree(tx.db, name, player);
  if (!(await accountOf(tx.db, player))) return;
  const { error } = AccountName.safeParse(name);
  if (error) throw new Refusal('malformed', `\`name\`: ${error.issues[0]?.message}`);
  await changeAccount(tx, player, { name_key: nameKey(name) });
}
