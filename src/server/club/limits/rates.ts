import { DAY, HOUR, MINUTE, SECOND, WEEK } from '../../../club/durations.ts';
import type { Context } from '../context.ts';
import { BatchedRateLimiter, type Limit, RateLimiter } from './rate-limiter.ts';

/** About what each thing takes up in the database, in bytes, with its indexes. A player's words come on top. */
export const BYTES = { player: 500, event: 250, match: 800, tournament: 2000, report: 500 } as const;

export const limitOn = (what: string, most: number, span: number, name = what): Limit => ({
  name,
  max: most,
  span,
  message: `Too many ${what}: the limit is ${most}`,
});

const bytesOf = (what: string, megabytes: number, span: number): Limit => ({
  name: what,
  max: megabytes * 1e6,
  span,
  message: `Too much is ${what} from your network: the limit is ${megabytes} MB`,
});

export interface Rates {
  /** Each client's requests and messages. HTTP and sockets share it, so that neither gets round it. */
  readonly requests: BatchedRateLimiter;
  /** The bytes that each address adds to the database, and those of its game files. */
  readonly stored: BatchedRateLimiter;
  readonly published: RateLimiter;
  readonly uploads: RateLimiter;
  readonly guests: RateLimiter;
  readonly accounts: RateLimiter;
  /** What each client does that others are told of. */
  readonly letters: RateLimiter;
  /** By the name or the address that was typed, so that the limit does not show which go together. */
  readonly resets: RateLimiter;
  readonly confirmations: RateLimiter;
  /** The links for a new password that one account is sent, at an address that is confirmed and at one that is not. */
  readonly resetMails: RateLimiter;
  readonly unconfirmedResetMails: RateLimiter;
  /** The invitations from one player to another that are mailed, and the other notices. */
  readonly invitations: RateLimiter;
  readonly notices: RateLimiter;
}

export function openRates(context: Context): Rates {
  const { limits } = context;
  const exact = (limit: Limit): RateLimiter => new RateLimiter(context, limit);
  return {
    requests: new BatchedRateLimiter(context, limitOn('requests', limits.requests, 10 * SECOND)),
    stored: new BatchedRateLimiter(context, bytesOf('stored', limits.storedMegabytes, DAY)),
    published: exact(bytesOf('published', limits.publishedMegabytes, WEEK)),
    uploads: exact(limitOn('game files', limits.uploads, MINUTE)),
    guests: exact(limitOn('new guests', limits.guests, MINUTE)),
    accounts: exact(limitOn('new accounts', limits.accounts, MINUTE)),
    letters: exact(limitOn('messages to other players', limits.letters, HOUR)),
    resets: exact(limitOn('requests for a new password', 5, HOUR)),
    confirmations: exact(limitOn('requests for a confirmation', 3, WEEK)),
    resetMails: exact(limitOn('resets', 5, HOUR)),
    unconfirmedResetMails: exact(limitOn('unconfirmed resets', 5, WEEK)),
    notices: exact(limitOn('notices', 30, DAY)),
    invitations: exact(limitOn('invitations', 2, DAY)),
  };
}
