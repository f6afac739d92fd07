import { DAY } from '../../../club/durations.ts';
import type { Refusal } from '../../../club/refusal.ts';
import { yieldTurn } from '../../pacing.ts';
import { batches } from '../../store/store.ts';
import { Chore } from '../chore.ts';
import { type Context, TOPICS } from '../context.ts';
import { isDueForRenewal, refusalOf, renewSessions, type Session, selectTokens } from './sessions.ts';

/** News of a session's end does not come from a command that is run beside a SQLite server, so all are looked at this often. */
const POLL = 2000;
/** Few enough that a look delays no move. */
const AT_ONCE = 100;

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
  readonly #chore: Chore;
  readonly #timer: NodeJS.Timeout;

  constructor(context: Context) {
    this.#context = context;
    this.#chore = new Chore("check the sockets' sessions", context.log, () => this.#checkDue());
    this.#timer = setInterval(() => this.#check(this.#watchers), POLL).unref();
  }

  /** Returns the function that stops watching. */
  watch(session: Session, onEnd: Watcher['onEnd']): () => void {
    const watcher = { session, onEnd, usedAt: session.usedAt };
    this.#watchers.add(watcher);
    const stopListening = this.#context.store.news.on(TOPICS.sessions(session.player.id), () => this.#check([watcher]));
    return () => {
      stopListening();
      this.#watchers.delete(watcher);
    };
  }

  stop(): Promise<void> {
    clearInterval(this.#timer);
    return this.#chore.stop();
  }

  #check(watchers: Iterable<Watcher>): void {
    for (const watcher of watchers) this.#due.add(watcher);
    this.#chore.prompt();
  }

  async #checkDue(): Promise<void> {
    while (this.#due.size > 0) {
      const due = [...this.#due];
      this.#due.clear();
      for (const batch of batches(due, AT_ONCE)) {
        await this.#renew(await this.#endLapsed(batch));
        await yieldTurn();
      }
    }
  }

  /** Gives those that stand. */
  async #endLapsed(watchers: readonly Watcher[]): Promise<Watcher[]> {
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
