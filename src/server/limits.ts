import { unknown } from '../formats/words.ts';
import { BoardwrightError } from '../rules/error.ts';

/** Generous enough for a classroom behind one address. docs/server.md lists them. */
export const DEFAULT_LIMITS = {
  /** Requests and socket messages in ten seconds, from one player, or from one address that is not signed in. */
  requests: 600,
  /** New guests in a minute, from one address. */
  guests: 600,
  /** Invitations and challenges that one player has waiting. */
  invitations: 100,
  /** New accounts in a minute, from one address. */
  accounts: 300,
  /** Wrong passwords in ten minutes, for one account from one address. */
  signIns: 10,
  /** Suggested times, invitations, leavings and reports in an hour from one player, and requests for mail from one address. */
  letters: 300,
  /** Unfinished tournaments that one player organises. */
  tournaments: 100,
  /** Players in one tournament. */
  entrants: 200,
  /** Open sockets on one process, in all and from one address. */
  sockets: 20_000,
  socketsPerAddress: 1000,
  /** The size of a request's body or a socket's message. */
  messageBytes: 16_384,
  /** What may wait to be sent to one socket before it is dropped. */
  backlogBytes: 1_048_576,
  /** The most lag that is refunded for one move. */
  lagMilliseconds: 500,
  /** The time for each side's first move, in a tournament game on a minutes clock. */
  firstMoveSeconds: 60,
  /** How long an account's session lasts unused, and a guest's, which is their only way back. */
  sessionDays: 90,
  guestDays: 180,
  /** New players, matches, tournaments and chat that one address may store in a day. */
  storedMegabytes: 200,
  /** Game files that one address may publish in a week. */
  publishedMegabytes: 10,
  /** Game files sent to be published in a minute, from one address. */
  uploads: 60,
  /** Versions of games that one player has published. */
  versions: 200,
  /** What checking one game file may take, and so may compiling a game under one set of options. */
  checkSeconds: 20,
  checkMegabytes: 256,
  /** How long a game may hold the event loop: to be set up, drawn or printed, or for one move to be refereed. */
  gameMilliseconds: 250,
};

export type Limits = Readonly<typeof DEFAULT_LIMITS>;

/** The limits, with some changed by name. */
export function readLimits(given: Readonly<Record<string, string | number>> = {}): Limits {
  const names = Object.keys(DEFAULT_LIMITS);
  const changes = Object.entries(given).map(([name, value]) => {
    const least = name === 'lagMilliseconds' ? 0 : 1;
    if (!names.includes(name)) throw new BoardwrightError('invalid-argument', unknown('limit', name, names));
    if (!/^\d{1,9}$/.test(String(value).trim()) || Number(value) < least)
      throw new BoardwrightError('invalid-argument', `the limit ${name} is a whole number, ${least} or more`);
    return [name, Number(value)];
  });
  return { ...DEFAULT_LIMITS, ...Object.fromEntries(changes) };
}
