// Who may be sent what, and the sending of one message.
import { accountOf, emailOf, type PlayerAccount } from '../club/accounts/accounts.ts';
import { issueConfirmation, revokeConfirmation } from '../club/accounts/addresses.ts';
import { issueLink, revokeLink } from '../club/accounts/links.ts';
import type { Context } from '../club/context.ts';
import type { Transaction } from '../store/store.ts';
import type { Mailbox } from './calendar.ts';
import { type Envelope, isNotice, linkIn, type Mail, messageOf } from './messages.ts';
import type { Transport } from './transport.ts';

export interface MailSender {
  readonly transport: Transport;
  readonly from: Mailbox;
  readonly site: string;
}

type Tokens = Pick<Envelope, 'token' | 'unsubscribe'>;

/**
 * Where a message may go. An address that is not confirmed gets its confirmation and nothing else, except that one which
 * an account held before addresses were confirmed can reset its password.
 */
function recipientOf(reader: PlayerAccount, mail: Mail): string | null {
  if (mail.kind === 'address-changed') return mail.to;
  if (mail.kind === 'password') return reader.email;
  if (mail.kind === 'confirmation') return reader.email_confirmed ? null : emailOf(reader);
  const isWanted = mail.kind === 'turn' ? reader.mail_turns : reader.mail_notices;
  return reader.email_confirmed && isWanted ? reader.email : null;
}

/** There are none if the message is a confirmation, and its address has had enough of them. */
async function issueTokens(
  tx: Transaction,
  player: string,
  to: string,
  mail: Mail,
  now: number,
): Promise<Tokens | undefined> {
  if (mail.kind === 'confirmation') {
    const token = await issueConfirmation(tx, player, to, now);
    return token === undefined ? undefined : { token, unsubscribe: undefined };
  }
  const link = linkIn(mail);
  return {
    token: link && (await issueLink(tx, { ...link, player }, now)),
    unsubscribe: isNotice(mail) ? await issueLink(tx, { purpose: 'unsubscribe', subject: '', player }, now) : undefined,
  };
}

async function revokeTokens(tx: Transaction, { token = '', unsubscribe = '' }: Tokens): Promise<void> {
  await revokeConfirmation(tx, token);
  for (const each of [token, unsubscribe]) await revokeLink(tx, each);
}

/** Says whether the message was one that its player may be sent. It throws if the mail server does not take it. */
export async function deliver(
  { store, now }: Context,
  sender: MailSender,
  player: string,
  mail: Mail,
): Promise<boolean> {
  const { transport, from, site } = sender;
  const envelope = await store.write(async (tx): Promise<Envelope | undefined> => {
    const reader = await accountOf(tx.db, player);
    const to = reader && recipientOf(reader, mail);
    const tokens = to && (await issueTokens(tx, player, to, mail, now()));
    if (!tokens) return undefined;
    const name = reader.email_confirmed && to === reader.email ? reader.name : undefined;
    return { from, to, name, zone: reader.time_zone ?? 'UTC', site, ...tokens };
  });
  if (!envelope) return false;
  try {
    await transport.send(messageOf(mail, envelope));
    return true;
  } catch (error) {
    await store.write((tx) => revokeTokens(tx, envelope));
    throw error;
  }
}
