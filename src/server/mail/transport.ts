import type { SendMailOptions } from 'nodemailer';
import { Email } from '../../club/schemas/accounts.ts';
import { quote } from '../../formats/words.ts';
import { BoardwrightError } from '../../rules/error.ts';
import type { Mailbox } from './calendar.ts';

export interface MailSettings {
  /** With none, no mail is sent. */
  readonly smtpUrl?: string | undefined;
  readonly mailFrom?: string | undefined;
}

export interface Transport {
  /** The sender, if the settings name one. */
  readonly from: Mailbox | undefined;
  send(message: SendMailOptions): Promise<unknown>;
}

const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 30_000, dnsTimeout: 10_000 };

function readMailbox(text: string): Mailbox | undefined {
  const [, name = 'Boardwright', address = text] = /^\s*"?([^<>"\p{Cc}]*?)"?\s*<(.+)>\s*$/u.exec(text) ?? [];
  const { data } = Email.safeParse(address);
  return data ? { name, address: data } : undefined;
}

/** The way to the mail server, if there is one. The URL is never shown, since it may hold a password. */
export async function openTransport({ smtpUrl, mailFrom }: MailSettings): Promise<Transport | undefined> {
  const text = smtpUrl?.trim();
  if (!text) return undefined;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url?.hostname || !/^smtps?:$/.test(url.protocol))
    throw new BoardwrightError(
      'invalid-argument',
      'SMTP_URL must be like smtp://host:587 or smtps://user:password@host, with any / # or ? in the password escaped',
    );
  const from = readMailbox(mailFrom?.trim() || url.username.replace(/%40/g, '@'));
  if (!from && mailFrom?.trim())
    throw new BoardwrightError(
      'invalid-argument',
      `MAIL_FROM must be like \`Chess Club <club@example.org>\`, not ${quote(mailFrom)}`,
    );

  // Nothing can listen in on loopback, and a relay there seldom has a certificate that anyone has signed.
  const isLocal = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname);
  const { createTransport } = await import('nodemailer');
  const defaults = { ...TIMEOUTS, ...(isLocal && { 'tls.rejectUnauthorized': false }) };
  for (const [name, value] of Object.entries(defaults))
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(value));
  const mailer = createTransport(url.href);
  return { from, send: (message) => mailer.sendMail(message) };
}

/**
 * Why a message did not go. The mail server has `refused` it for good, or `deferred` it. Or the fault is not the message's:
 * the mail server has `rejected` the club's password or its sender, or is `unreachable`.
 */
export type Failure = 'refused' | 'deferred' | 'rejected' | 'unreachable';

/** SMTP's answers to a client that must sign in first, or has failed to. */
const NOT_SIGNED_IN = [530, 534, 535, 538];

export function failureOf(error: unknown): Failure {
  const { code = '', command, responseCode = 0 } = error as { code?: string; command?: string; responseCode?: number };
  if (code === 'EAUTH' || code === 'ENOAUTH' || NOT_SIGNED_IN.includes(responseCode)) return 'rejected';
  if (code !== 'EENVELOPE' && code !== 'EMESSAGE') return 'unreachable';
  const isTemporary = responseCode >= 400 && responseCode < 500;
  if (command === 'MAIL FROM') return isTemporary ? 'unreachable' : 'rejected';
  return isTemporary ? 'deferred' : 'refused';
}
