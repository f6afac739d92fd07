import type { Outage } from '../../../club/referee.ts';
import { QUERY_TIMED_OUT } from '../../store/pubsub.ts';
import type { Context } from '../context.ts';

const SAMPLE = 50;
/** A delay of over this many milliseconds is the server's, and no clock is charged for it. */
export const STALL = 200;
const MAX_KEPT = 100;

/**
 * The times when this process stood still or waited on a silent connection, or another was out of touch, and so took no move. Unlike an outage, a stall is not stored and wakes no
 * match, since that would add to the load that caused it. A clock is refunded it when its match is next looked at.
 */
export class Stalls {
  readonly #now: () => number;
  readonly #timer: NodeJS.Timeout;
  #stalls: readonly Outage[] = [];
  #last: { readonly time: number; readonly ticks: number };

  constructor({ store, now }: Context) {
    this.#now = now;
    store.pubsub.on(QUERY_TIMED_OUT, (milliseconds = 0) => this.note(now(), milliseconds));
    this.#last = { time: now(), ticks: performance.now() };
    this.#timer = setInterval(() => this.#sample(), SAMPLE).unref();
  }

  /** Those that ended after a time. One may have ended just now, ahead of the timer. */
  after(time: number): Outage[] {
    this.#sample();
    return this.#stalls.filter(({ to }) => to > time);
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  #sample(): void {
    const [time, ticks] = [this.#now(), performance.now()];
    // A machine's clock can be set, so a gap counts only if the steady one shows it too.
    const gap = Math.round(Math.min(time - this.#last.time, ticks - this.#last.ticks));
    this.note(time, gap);
    this.#last = { time, ticks };
  }

  note(to: number, length: number): void {
    if (length > STALL) this.#stalls = [...this.#stalls.slice(1 - MAX_KEPT), { from: to - length, to }];
  }
}
