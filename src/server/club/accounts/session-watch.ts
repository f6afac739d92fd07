import { DAY, MINUTE } from '../../../club/durations.ts';
import type { Refusal } from '../../../club/refusal.ts';
import { yieldToEventLoop } from '../../pacing.ts';
import { batches } from '../../store/store.ts';
import { type Context, TOPICS } from '../context.ts';
import { PeriodicTask } from '../periodic-task.ts';
import { isDueForRenewal, refusalOf, renewSessions, type Session, selectTokens } from './sessions.ts';

/** A command that is run beside a SQLite server cannot announce a session's end, so its writes are polled for this often. */
const POLL_MILLISECONDS = 2000;
/** With no such write, all sessions are still looked at this often, to renew them. */
const FULL_CHECK_MILLISECONDS = MINUTE;
/** Few enough that a look delays no move. */
const BATCH_SIZE = 100;

interface Watcher {
  readonly session: Session;
  readonly onEnd: (refusal: Refusal) => void;
  usedAt: number;
}

/** Tells each open socket when its session stops being good, and until then keeps the session from expiring. */
export class SessionWatch {
  readonly #context: Context;
  readonly #watchers = new Set<Watcher>();
  readonly #due = new Set<Watcher>();
  readonly #task: PeriodicTask;
  readonly #timer: NodeJS.Timeout;
  #isPollDue = false;
  /** The last look at all sessions, unless a look has failed since. */
  #lastFullCheck: { readonly at: number; readonly version: number | undefined } | undefined;

  constructor(context: Context) {
    this.#context = context;
    this.#task = new PeriodicTask("check the sockets' sessions", context.log, () =>
      this.#checkDue().catch((error: unknown) => {
        this.#lastFullCheck = undefined;
        throw error;
      }),
    );
    this.#timer = setInterval(() => {
      this.#isPollDue = true;
      this.#task.trigger();
    }, POLL_MILLISECONDS).unref();
  }

  /** Returns the function that stops watching. */
  watch(session: Session, onEnd: Watcher['onEnd']): () => void {
    const watcher = { session, onEnd, usedAt: session.usedAt };
    this.#watchers.add(watcher);
    // It may have ended since it was read, before anything was listening.
    this.#due.add(watcher);
    const stopListening = this.#context.store.pubsub.on(TOPICS.sessions(session.player.id), () => this.#check(watcher));
    return () => {
      stopListening();
      this.#watchers.delete(watcher);
      this.#due.delete(watcher);
    };
  }

  stop(): Promise<void> {
    clearInterval(this.#timer);
    return this.#task.stop();
  }

  #check(watcher: Watcher): void {
    this.#due.add(watcher);
    this.#task.trigger();
  }

  /** To read every session takes time from the moves, so it is done only if one may have changed unannounced. */
  async #poll(): Promise<void> {
    this.#isPollDue = false;
    if (this.#watchers.size === 0) return;
    const [version, at, last] = [await this.#context.store.dataVersion(), this.#context.now(), this.#lastFullCheck];
    if (last && version !== undefined && version === last.version && Math.abs(at - last.at) < FULL_CHECK_MILLISECONDS)
      return;
    this.#lastFullCheck = { at, version };
    for (const watcher of this.#watchers) this.#due.add(watcher);
  }

  async #checkDue(): Promise<void> {
    while (this.#isPollDue || this.#due.size > 0) {
      if (this.#isPollDue) await this.#poll();
      const due = [...this.#due];
      this.#due.clear();
      for (const batch of batches(due, BATCH_SIZE)) {
        await this.#renew(await this.#endExpired(batch));
        await yieldToEventLoop();
      }
    }
  }

  /** Gives those that stand. */
  async #endExpired(watchers: readonly Watcher[]): Promise<Watcher[]> {
    const { store, limits, now } = this.#context;
    const hashes = watchers.map(({ session }) => session.hash);
    const idleSince = now() - Math.min(limits.sessionDays, limits.guestDays) * DAY;
    const doubtful = await selectTokens(store.db)
      .where('hash', 'in', hashes)
      .where((where) =>
        where('ended_by', 'is not', null).or('suspended_until', '>', now()).or('used_at', '<', idleSince),
      )
      .execute();
    const refusals = new Map(doubtful.map((token) => [token.hash, refusalOf(this.#context, token)]));
    return watchers.filter(({ session, onEnd }) => {
      const refusal = refusals.get(session.hash);
      if (refusal) onEnd(refusal);
      return !refusal;
    });
  }

  async #renew(watchers: readonly Watcher[]): Promise<void> {
    const now = this.#context.now();
    const due = watchers.filter((watcher) => isDueForRenewal(watcher, now));
    if (due.length === 0) return;
    const sessions = due.map(({ session }) => session);
    await this.#context.store.write((tx) => renewSessions(tx, sessions, now));
    for (const watcher of due) watcher.usedAt = now;
  }
}
