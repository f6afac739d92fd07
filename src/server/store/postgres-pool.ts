import type { PostgresPool, PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { deadline } from '../deadline.ts';
import { Connection, type ConnectionSettings, SESSION, Unreachable, unreachable } from './postgres-connection.ts';
import type { Log } from './store.ts';

/** In milliseconds. */
export const DEADLINES = {
  /** To connect, to get a connection from the pool, and for a query's answer. */
  answer: 5000,
  /** The database's own limit on waiting for a lock. It comes first, so that such a wait is not taken for silence. */
  lock: 4000,
  /** The database ends a transaction whose process has said nothing for so long, and frees its locks. */
  idleTransaction: 10_000,
  /** Between the listener's heartbeats. Each is to be answered in twice as long. */
  heartbeat: 1000,
  /** For the connections to close in good order. */
  close: 1000,
};

export type Deadlines = typeof DEADLINES;

/** A migration's statements may take any time. Only one whose process has gone is ended. */
const MAINTENANCE = { lock_timeout: 0, statement_timeout: 0, idle_in_transaction_session_timeout: 600_000 };

/** By default, the database keeps the session of a machine that has vanished for two hours. */
const KEEP_ALIVE_SECONDS = 60;

const UNREACHABLE = 'PostgreSQL is out of reach';

/** Every bigint here is a time or a count, which a number holds exactly. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);

type Pooled = Connection & pg.PoolClient;

/** All of a process's connections. Nothing waits on one without a deadline, and one that misses it is replaced. */
export class Pool {
  readonly #settings: ConnectionSettings;
  readonly #deadlines: Deadlines;
  readonly #log: Log;
  readonly #onSilence: () => void;
  readonly #pool: pg.Pool;
  readonly #open = new Set<Connection>();
  readonly #unpooled = new WeakSet<Connection>();
  readonly #idle = new Set<Connection>();
  /** Each of these fails one wait for a connection. */
  readonly #waiting = new Set<(why: string) => void>();
  /** Sessions that were cut off while in use. The database may not know, and still hold their locks. */
  readonly #orphans = new Set<string>();
  #isSuspended = false;

  constructor(url: string, deadlines: Deadlines, log: Log, onSilence: () => void) {
    this.#onSilence = onSilence;
    this.#deadlines = deadlines;
    this.#log = log;
    this.#settings = {
      connectionString: url,
      types,
      keepAlive: true,
      keepAliveInitialDelayMillis: deadlines.answer,
      application_name: 'boardwright',
      milliseconds: deadlines.answer,
      onNew: (connection) => this.#track(connection),
    };
    this.#pool = new pg.Pool({ ...this.#settings, Client: Connection }).on('error', () => {});
  }

  /** For Kysely. Under `maintenance`, queries have no deadline. */
  for(purpose: 'requests' | 'maintenance'): PostgresPool {
    return { connect: () => this.#acquire(purpose === 'maintenance'), end: () => this.close() };
  }

  /** A connection outside the pool, which is made even while that is suspended. */
  async connect(): Promise<Connection> {
    const connection = new Connection(this.#settings);
    this.#unpooled.add(connection);
    try {
      await connection.connect();
      await this.#configure(connection);
      return connection;
    } catch (error) {
      connection.destroy(UNREACHABLE);
      throw unreachable(error as Error);
    }
  }

  /** Fails all that is under way, and whatever is asked before `resume`, so that no request waits out several deadlines. */
  suspend(): void {
    this.#isSuspended = true;
    for (const fail of this.#waiting) fail(UNREACHABLE);
    this.#destroyPooled();
  }

  resume(): void {
    // Those that were begun meanwhile would keep their places in the pool until their deadlines.
    if (this.#isSuspended) this.#destroyPooled();
    this.#isSuspended = false;
  }

  /** Ends the orphans' transactions, apart from any whose commit is waiting for a standby: that would make it visible. */
  async endOrphans(through: Connection): Promise<void> {
    if (this.#orphans.size === 0) return;
    const sessions = [...this.#orphans];
    const text = `select pg_terminate_backend(pid) from pg_stat_activity
      where ${SESSION} = any($1) and xact_start is not null and wait_event is distinct from 'SyncRep'`;
    await through.timedQuery(text, [sessions], this.#deadlines.answer);
    for (const session of sessions) this.#orphans.delete(session);
  }

  async close(): Promise<void> {
    void this.#pool.end();
    const cancel = deadline(this.#deadlines.close, () => {
      for (const connection of this.#open) connection.destroy('the database has been closed');
    });
    for (const fail of this.#waiting) fail('the database has been closed');
    await Promise.all([...this.#open].map((connection) => new Promise((ended) => connection.once('end', ended))));
    cancel();
  }

  #track(connection: Connection): void {
    this.#open.add(connection);
    connection.once('end', () => {
      this.#open.delete(connection);
      this.#idle.delete(connection);
    });
    (connection as NodeJS.EventEmitter).once('silent', () => {
      if (connection.session) this.#log.warn({}, 'a connection to PostgreSQL went silent, and is being replaced');
      this.#onSilence();
      // The idle ones have most likely gone the same way, and each would cost a request its whole deadline.
      for (const idle of this.#idle) idle.destroy(UNREACHABLE);
    });
  }

  #destroyPooled(): void {
    for (const connection of this.#open) if (!this.#unpooled.has(connection)) connection.destroy(UNREACHABLE);
  }

  #configure(connection: Connection): Promise<void> {
    const { answer, lock, idleTransaction } = this.#deadlines;
    const parameters = { lock_timeout: lock, idle_in_transaction_session_timeout: idleTransaction };
    return connection.configure({ ...parameters, tcp_keepalives_idle: KEEP_ALIVE_SECONDS }, answer);
  }

  async #acquire(isMaintenance: boolean): Promise<PostgresPoolClient> {
    const { answer } = this.#deadlines;
    const connection = await this.#checkOut();
    try {
      if (!connection.session) await this.#configure(connection);
      if (isMaintenance) await connection.configure(MAINTENANCE, answer);
    } catch (error) {
      this.#checkIn(connection, true);
      throw error;
    }
    const query = (text: string, values: unknown[]) =>
      connection.timedQuery(text, values, isMaintenance ? Infinity : answer);
    return {
      query: query as unknown as PostgresPoolClient['query'],
      release: (shouldDiscard = false) => this.#checkIn(connection, shouldDiscard || isMaintenance),
    };
  }

  #checkOut(): Promise<Pooled> {
    if (this.#isSuspended) return Promise.reject(new Unreachable(UNREACHABLE));
    return new Promise((resolve, reject) => {
      const { answer } = this.#deadlines;
      const cancel = deadline(answer, () => fail(`no connection to PostgreSQL came free within ${answer / 1000} s`));
      const stopWaiting = (): boolean => {
        cancel();
        return this.#waiting.delete(fail);
      };
      const fail = (why: string): void => {
        if (stopWaiting()) reject(new Unreachable(why));
      };
      this.#waiting.add(fail);
      (this.#pool.connect() as Promise<Pooled>).then(
        (connection) => {
          this.#idle.delete(connection);
          if (stopWaiting()) resolve(connection);
          else this.#checkIn(connection, false);
        },
        (error: Error) => fail(unreachable(error).message),
      );
    });
  }

  #checkIn(connection: Pooled, shouldDiscard: boolean): void {
    if (connection.isBroken && connection.session) this.#orphans.add(connection.session);
    if (!connection.isBroken) this.#idle.add(connection);
    connection.release(shouldDiscard || connection.isBroken);
  }
}
