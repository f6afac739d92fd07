import type { SendMailOptions } from 'nodemailer';
import type { Tidings } from '../../club/schemas/tidings.ts';
import { wordsOf } from '../../club/tidings.ts';
import { timeInWords } from '../../club/time.ts';
import { LIFETIMES, type Link } from '../club/accounts/links.ts';
import { calendarOf, type Invitation, type Mailbox } from './calendar.ts';

/** What waits in the outbox. It becomes a message only as it is sent, so no token is ever stored with it. */
export type Letter =
  | Tidings
  | { readonly kind: 'password' }
  | {
      readonly kind: 'turn';
      readonly matchId: string;
      readonly game: string;
      readonly opponent: string;
      readonly lastMove: string | null;
      readonly deadline: number;
    };

export interface Envelope {
  readonly from: Mailbox;
  readonly to: Mailbox;
  readonly zone: string;
  /** The address that links begin with. */
  readonly site: string;
  /** That of the letter's link, if `linkIn` gives it one. */
  readonly token: string | undefined;
}

export function linkIn(letter: Letter): Omit<Link, 'player'> | undefined {
  if (letter.kind === 'password') return { purpose: 'password', subject: '' };
  if (letter.kind === 'time-suggested') return { purpose: 'time', subject: `${letter.matchId} ${letter.suggestion}` };
  return undefined;
}

/** The subject, and then the paragraphs. */
function paragraphsOf(letter: Letter, { site, token, zone }: Envelope): string[] {
  // A browser does not send what follows the `#`, so the token reaches no log.
  const link = `${site}/confirm#${token}`;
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
      `To stop mail about your turns:\n${site}/account`,
    ];
  }
  const { title, text } = wordsOf(letter, zone);
  if (letter.kind === 'time-suggested')
    return [
      title,
      text,
      ...(letter.comment ? [`They write:\n> ${letter.comment}`] : []),
      `Accept it, or suggest another time. The link works once, for ${LIFETIMES.time.words}, and opening it changes nothing.\n${link}`,
    ];
  const path = letter.kind === 'time-agreed' ? `match/${letter.matchId}` : `tournaments/${letter.tournament.id}`;
  return [title, `${text}\n${site}/${path}`];
}

function eventIn(letter: Letter, { site, from, to }: Envelope): Pick<SendMailOptions, 'icalEvent'> {
  if ((letter.kind !== 'time-agreed' && letter.kind !== 'time-dropped') || letter.sequence === null) return {};
  const invitation: Invitation = { method: letter.kind === 'time-agreed' ? 'REQUEST' : 'CANCEL', from, to };
  const content = calendarOf({ ...letter, sequence: letter.sequence }, site, invitation);
  return { icalEvent: { method: invitation.method, filename: 'game.ics', content } };
}

/** Mail is plain text, so nothing that a player wrote can be taken for markup. */
export function messageOf(letter: Letter, envelope: Envelope): SendMailOptions {
  const { from, to } = envelope;
  const [subject, ...paragraphs] = paragraphsOf(letter, envelope);
  return {
    from,
    to: { name: '', address: to.address },
    subject: subject ?? '',
    text: `${[`Hello ${to.name},`, ...paragraphs].join('\n\n')}\n`,
    headers: { 'Auto-Submitted': 'auto-generated' },
    ...eventIn(letter, envelope),
  };
}
