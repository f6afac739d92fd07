import type { SendMailOptions } from 'nodemailer';
import { notificationText, pathOf } from '../../club/notifications.ts';
import type { Notification } from '../../club/schemas/notifications.ts';
import { timeInWords } from '../../club/time.ts';
import { LIFETIMES, type Link } from '../club/accounts/links.ts';
import { calendarOf, type Invitation, type Mailbox } from './calendar.ts';

/** What waits in the outbox. It becomes a message only as it is sent, so no token is ever stored with it. */
export type Mail =
  | Notification
  | { readonly kind: 'password' }
  | { readonly kind: 'confirmation' }
  | { readonly kind: 'address-changed'; readonly to: string }
  | {
      readonly kind: 'turn';
      readonly matchId: string;
      readonly game: string;
      readonly opponent: string;
      readonly lastMove: string | null;
      readonly deadline: number;
    };

/** Whether it tells of games and tournaments, and so can be turned off, as a letter about the account itself cannot. */
export const isNotice = ({ kind }: Mail): boolean => !['password', 'confirmation', 'address-changed'].includes(kind);

export interface Envelope {
  readonly from: Mailbox;
  readonly to: string;
  /** The name to greet the reader by. A stranger may have chosen it, so an address that is not confirmed gets none. */
  readonly name: string | undefined;
  readonly zone: string;
  /** The address that links begin with. */
  readonly site: string;
  /** That of the letter's own link, if it has one, and of the one that turns notices off. */
  readonly token: string | undefined;
  readonly unsubscribe: string | undefined;
}

export function linkIn(letter: Mail): Omit<Link, 'player'> | undefined {
  if (letter.kind === 'password') return { purpose: 'password', subject: '' };
  if (letter.kind === 'time-suggested') return { purpose: 'time', subject: `${letter.matchId} ${letter.suggestion}` };
  return undefined;
}

/** A browser does not send what follows the `#`, so the token reaches no log. */
const linkTo = (site: string, token: string | undefined): string => `${site}/confirm#${token}`;

/** The subject, and then the paragraphs. */
function paragraphsOf(letter: Mail, { site, token, zone }: Envelope): string[] {
  const link = linkTo(site, token);
  if (letter.kind === 'confirmation')
    return [
      'Confirm your address',
      `This address was given for an account at a board game club. If that was you, open this link to confirm it. It works for ${LIFETIMES.address.words}.\n${link}`,
      'If it was not you, do nothing. No notices are sent to an address that is not confirmed.',
    ];
  if (letter.kind === 'address-changed')
    return [
      'Your address was changed',
      `Your account at ${site} now has another address, or none, so no more of its mail will come here.`,
      'If you did not do that, somebody knows your password. Sign in by your name and change it, or ask whoever runs the club to reset it.',
    ];
  if (letter.kind === 'password')
    return [
      'Choose a new password',
      `To choose a new password, open this link. It works once, for ${LIFETIMES.password.words}.\n${link}`,
      'If you did not ask for this, do nothing, and your password stays as it is.',
    ];
  if (letter.kind === 'turn') {
    const { matchId, game, opponent, lastMove, deadline } = letter;
    return [
      `Your turn against ${opponent}`,
      `It is your turn at ${game} against ${opponent}${lastMove ? `, after ${lastMove}` : ''}.`,
      `Move by ${timeInWords(deadline, zone)}.\n${site}/match/${matchId}`,
    ];
  }
  const { title, text } = notificationText(letter, zone);
  if (letter.kind === 'time-suggested')
    return [
      title,
      text,
      ...(letter.comment ? [`They write:\n> ${letter.comment}`] : []),
      `Accept it, or suggest another time. The link works once, for ${LIFETIMES.time.words}, and opening it changes nothing.\n${link}`,
    ];
  return [title, `${text}\n${site}${letter.kind === 'time-agreed' ? `/match/${letter.matchId}` : pathOf(letter)}`];
}

function eventIn(letter: Mail, { site, from, to }: Envelope): Pick<SendMailOptions, 'icalEvent'> {
  if ((letter.kind !== 'time-agreed' && letter.kind !== 'time-dropped') || letter.sequence === null) return {};
  const invitation: Invitation = { method: letter.kind === 'time-agreed' ? 'REQUEST' : 'CANCEL', from, to };
  const content = calendarOf({ ...letter, sequence: letter.sequence }, site, invitation);
  return { icalEvent: { method: invitation.method, filename: 'game.ics', content } };
}

/** Mail is plain text, so nothing that a player wrote can be taken for markup. */
export function messageOf(letter: Mail, envelope: Envelope): SendMailOptions {
  const { from, to, name, site, unsubscribe } = envelope;
  const [subject, ...paragraphs] = paragraphsOf(letter, envelope);
  const greeting = name === undefined ? 'Hello,' : `Hello ${name},`;
  const footer = unsubscribe ? [`To stop mail about your games and tournaments:\n${linkTo(site, unsubscribe)}`] : [];
  // RFC 8058's headers, from which a mail program makes a button.
  const oneClick = unsubscribe && {
    'List-Unsubscribe': { prepared: true, value: `<${site}/api/links/unsubscribe/${unsubscribe}>` },
    'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
  };
  return {
    from,
    to: { name: '', address: to },
    subject: subject ?? '',
    text: `${[greeting, ...paragraphs, ...footer].join('\n\n')}\n`,
    headers: { 'Auto-Submitted': 'auto-generated', ...oneClick },
    ...eventIn(letter, envelope),
  };
}
