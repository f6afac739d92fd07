import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { DAY, HOUR, MINUTE, SECOND } from '../../../club/durations.ts';
import { Refusal } from '../../../club/refusal.ts';
import { plural } from '../../../formats/words.ts';
import type { Transaction } from '../../store/store.ts';
import type { Context } from '../context.ts';
import { type Rate, StoredCounts } from './stored-counts.ts';

export interface Limit extends Rate {
  /** The start of a refusal, up to the span of time: "Too many guests: the limit is 5". */
  readonly message: string;
}

const UNITS = [
  ['day', DAY],
  ['hour', HOUR],
  ['minute', MINUTE],
] as const;

function formatDuration(milliseconds: number): string {
  const [unit, length] = UNITS.find(([, each]) => milliseconds > each) ?? ['second', SECOND];
  return plural(Math.max(1, Math.ceil(milliseconds / length)), unit);
}

const tooFast = ({ message, span }: Limit, { msBeforeNext }: RateLimiterRes): Refusal =>
  new Refusal('too-fast', `${message} in ${formatDuration(span)}. Wait ${formatDuration(msBeforeNext)}.`);

/** Counts what each client does in a span of time, exactly, for all processes together. In a transaction, pass it. */
export class RateLimiter {
  readonly #limit: Limit;
  readonly #counts: StoredCounts;

  constructor({ store, now }: Context, limit: Limit) {
    this.#limit = limit;
    this.#counts = new StoredCounts(store, now, limit);
  }

  /** Refuses a client that would pass its limit. */
  async count(client: string, tx?: Transaction, weight = 1): Promise<void> {
    const counted = await this.#counts.penalty(client, weight, { tx });
    if (counted.consumedPoints > this.#limit.max) throw tooFast(this.#limit, counted);
  }

  /** The same, for work that is skipped without telling the client. */
  async allows(client: string, tx: Transaction): Promise<boolean> {
    return (await this.#counts.penalty(client, 1, { tx })).consumedPoints <= this.#limit.max;
  }

  /** Takes back one count, for something that turned out to be harmless. */
  async refund(client: string, tx: Transaction): Promise<void> {
    await this.#counts.reward(client, 1, { tx });
  }
}

/** A process tells the others of a client each time that it has counted this share of the limit. */
const BATCH = 1 / 20;

/** The same for what is too frequent to wait for the database. A client may pass the limit by a batch on each process. */
export class BatchedRateLimiter {
  readonly #limit: Limit;
  readonly #own: RateLimiterMemory;
  readonly #shared: StoredCounts;

  constructor({ store }: Context, limit: Limit) {
    this.#limit = limit;
    this.#own = new RateLimiterMemory({ points: limit.max, duration: limit.span / SECOND });
    this.#shared = new StoredCounts(store, Date.now, limit);
  }

  /** Refuses a client that has had its share. It waits for nothing, so calls go on in the order of their making. */
  async count(client: string, weight = 1): Promise<void> {
    const counted = await this.#own.penalty(client, weight);
    const [before, after] = [counted.consumedPoints - weight, counted.consumedPoints];
    if (before >= this.#limit.max) throw tooFast(this.#limit, counted);
    const batch = Math.ceil(this.#limit.max * BATCH);
    const filled = Math.floor(after / batch) - Math.floor(before / batch);
    // While the database is away, each process keeps to the limit by itself.
    if (filled > 0) this.#share(client, filled * batch).catch(() => {});
  }

  async #share(client: string, points: number): Promise<void> {
    const { remainingPoints, msBeforeNext } = await this.#shared.penalty(client, points);
    if (remainingPoints === 0) await this.#own.block(client, Math.max(1, msBeforeNext) / SECOND);
  }
}
