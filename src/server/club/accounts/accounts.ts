import { sql } from 'kysely';
import { Refusal } from '../../../club/refusal.ts';
import { type Account, AccountName, type Member } from '../../../club/schemas/accounts.ts';
import type { Player } from '../../../club/schemas/answers.ts';
import { quote } from '../../../formats/words.ts';
import type { Db, Page, Transaction } from '../../store/store.ts';
import type { AccountRow } from '../../store/tables.ts';
import { hashOf } from '../secrets.ts';
import { revokeLinks } from './links.ts';

export type Holder = AccountRow & Player;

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

const holders = (db: Db) =>
  db
    .selectFrom('accounts')
    .innerJoin('players', 'players.id', 'accounts.player')
    .selectAll('accounts')
    .select(['players.id', 'players.name']);

/** A player's account. A guest has none. */
export const accountOf = (db: Db, player: string): Promise<Holder | undefined> =>
  holders(db).where('player', '=', player).executeTakeFirst();

export const accountNamed = (db: Db, name: string): Promise<Holder | undefined> =>
  holders(db).where('name_key', '=', nameKey(name)).executeTakeFirst();

/** By address or by name. It must not be used where the answer shows whose an address is. */
export async function findAccount(db: Db, login: string): Promise<Holder | undefined> {
  const email = login.normalize().trim().toLowerCase();
  return (await holders(db).where('email', '=', email).executeTakeFirst()) ?? accountNamed(db, login);
}

/** Whether a player has neither an account nor a token, and so can never come back. */
export async function hasGone(db: Db, player: string): Promise<boolean> {
  const token = await db.selectFrom('tokens').select('player').where('player', '=', player).limit(1).executeTakeFirst();
  return !token && !(await accountOf(db, player));
}

export const isAdmin = async (db: Db, player: string | undefined): Promise<boolean> =>
  player !== undefined && (await accountOf(db, player))?.is_admin === 1;

export const ownViewOf = ({ email, time_zone, mail_turns, is_admin }: AccountRow): Account => ({
  email,
  timeZone: time_zone,
  mailTurns: mail_turns === 1,
  isAdmin: is_admin === 1,
});

export const memberOf = ({ id, name, is_admin, created_at }: Holder): Member => ({
  id,
  name,
  isAdmin: is_admin === 1,
  since: created_at,
});

/** The accounts whose names hold some text, in the order of their names. */
export function searchAccounts(db: Db, text: string, { limit, offset }: Page): Promise<Holder[]> {
  const pattern = `%${nameKey(text).replace(/[!%_]/g, '!$&')}%`;
  return holders(db)
    .where(sql<boolean>`name_key like ${pattern} escape '!'`)
    .orderBy('name_key')
    .limit(limit)
    .offset(offset)
    .execute();
}

const isReserved = (name: string): boolean => nameKey(name) === nameKey(FORMER_PLAYER);

const nameTaken = (name: string): Refusal => new Refusal('taken', `The name ${quote(name)} is taken. Choose another.`);

/** Refuses a name or an address that is another account's. */
export async function checkFree(db: Db, player: string, name?: string, email?: string | null): Promise<void> {
  const isOthers = (holder?: Holder): boolean => holder !== undefined && holder.id !== player;
  if (name !== undefined && (isReserved(name) || isOthers(await accountNamed(db, name)))) throw nameTaken(name);
  if (email && isOthers(await findAccount(db, email)))
    throw new Refusal('taken', 'That mail address has an account already. Sign in, or reset its password.');
}

/** Makes a player an account's holder, under a name. Their matches stay theirs. */
export async function openAccount({ db }: Transaction, name: string, row: Omit<AccountRow, 'name_key'>): Promise<void> {
  if (isReserved(name)) throw nameTaken(name);
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('accounts')
    .values({ ...row, name_key: nameKey(name) })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  if (numInsertedOrUpdatedRows) return;
  await checkFree(db, row.player, name, row.email);
  throw new Refusal('not-now', 'You have registered already.');
}

export async function changeAccount({ db }: Transaction, player: string, change: Partial<AccountRow>): Promise<void> {
  await db.updateTable('accounts').set(change).where('player', '=', player).execute();
}

/** Takes a password's hash. Every token but the one `kept` is revoked, and so is every link that has been mailed. */
export async function setPassword(tx: Transaction, player: string, password: string, kept = ''): Promise<void> {
  await changeAccount(tx, player, { password });
  await tx.db.deleteFrom('tokens').where('player', '=', player).where('hash', '!=', hashOf(kept)).execute();
  await revokeLinks(tx, player);
}

/** Keeps a new name for a player's account, if they have one, so that no other can take it. */
export async function claimName(tx: Transaction, player: string, name: string): Promise<void> {
  if (!(await accountOf(tx.db, player))) return;
  const { error } = AccountName.safeParse(name);
  if (error) throw new Refusal('malformed', `\`name\`: ${error.issues[0]?.message}`);
  await checkFree(tx.db, player, name);
  await changeAccount(tx, player, { name_key: nameKey(name) });
}
