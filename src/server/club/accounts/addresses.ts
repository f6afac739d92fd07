// Anyone can type any address, so one is only a claim until somebody who reads its mail has confirmed it.
import { Refusal } from '../../../club/refusal.ts';
import type { Db, Transaction } from '../../store/store.ts';
import { TOPICS } from '../context.ts';
import { hashOf, newToken } from '../secrets.ts';
import { accountOf, accountWithEmail, changeAccount, emailOf, type PlayerAccount } from './accounts.ts';
import { LIFETIMES, linkExpired, revokeLinks } from './links.ts';

/** The confirmations that may be live at once, whoever asks: for one address, and for all that reach one mailbox. */
const MAX_CONFIRMATIONS = { address: 4, mailbox: 40 };

/** Mail servers commonly ignore a `+tag`, and some the dots too. */
const mailboxOf = (email: string): string => email.replace(/\+[^@]*|\.(?=[^@]*@)/g, '');

/** A confirmation's token, unless its address has been sent enough of them. */
export async function issueConfirmation(
  { db }: Transaction,
  player: string,
  email: string,
  now: number,
): Promise<string | undefined> {
  const [address, mailbox] = [hashOf(email), hashOf(mailboxOf(email))];
  const live = db.selectFrom('confirmations').select('address').where('expires_at', '>', now);
  const sent = await live.where('mailbox', '=', mailbox).execute();
  const sentHere = sent.filter((each) => each.address === address);
  if (sent.length >= MAX_CONFIRMATIONS.mailbox || sentHere.length >= MAX_CONFIRMATIONS.address) return undefined;
  const token = newToken();
  const expires_at = now + LIFETIMES.address.milliseconds;
  await db
    .insertInto('confirmations')
    .values({ hash: hashOf(token), player, address, mailbox, is_used: 0, expires_at })
    .execute();
  return token;
}

/** For one that could not be sent. */
export async function revokeConfirmation({ db }: Transaction, token: string): Promise<void> {
  await db.deleteFrom('confirmations').where('hash', '=', hashOf(token)).execute();
}

/**
 * The account that a token would confirm, if it is a confirmation's. The token proves the address, so it serves its
 * reader's own account first, whoever had it sent. A stranger who uses up an address's mail cannot keep its owner out.
 */
export async function readConfirmation(
  db: Db,
  token: string,
  reader: string | undefined,
  now: number,
): Promise<PlayerAccount | undefined> {
  const row = await db.selectFrom('confirmations').selectAll().where('hash', '=', hashOf(token)).executeTakeFirst();
  if (!row) return undefined;
  if (row.is_used || row.expires_at <= now) throw linkExpired();
  for (const player of [reader ?? '', row.player]) {
    const account = await accountOf(db, player);
    if (account && hashOf(emailOf(account) ?? '') === row.address) return account;
  }
  throw new Refusal('expired', 'The account that asked for this link no longer gives this address.');
}

/** Makes an account's address its own. Only somebody who reads its mail gets here, so the refusal shows nothing. */
export async function confirmAddress(tx: Transaction, account: PlayerAccount, now: number): Promise<void> {
  const email = emailOf(account) ?? '';
  const holder = await accountWithEmail(tx.db, email);
  if (holder && holder.id !== account.id) {
    if (holder.email_confirmed)
      throw new Refusal(
        'taken',
        'This address is confirmed for another account. Reset that account’s password by this address, or give this one another.',
      );
    await changeAccount(tx, holder.id, { email: null, claimed_email: email, claimed_at: now });
    await revokeLinks(tx, holder.id);
  }
  await changeAccount(tx, account.id, { email, email_confirmed: 1, claimed_email: null, claimed_at: null });
  tx.announce(TOPICS.player(account.id));
}

export async function useConfirmation(
  tx: Transaction,
  token: string,
  reader: string | undefined,
  now: number,
): Promise<PlayerAccount> {
  const account = await readConfirmation(tx.db, token, reader, now);
  const unused = tx.db.updateTable('confirmations').where('hash', '=', hashOf(token)).where('is_used', '=', 0);
  if (!account || !(await unused.set({ is_used: 1 }).executeTakeFirst()).numUpdatedRows) throw linkExpired();
  await confirmAddress(tx, account, now);
  return account;
}
