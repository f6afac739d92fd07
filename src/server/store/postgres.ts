import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { Health } from './health.ts';
import { Unreachable } from './postgres-connection.ts';
import { CHANNEL, Listener } from './postgres-listener.ts';
import { DEADLINES, Pool } from './postgres-pool.ts';
import { PubSub, QUERY_TIMED_OUT } from './pubsub.ts';
import { batches, type Db, type Log, runWork, type Store, type Work } from './store.ts';

/** A notification holds under 8,000 bytes, and a message under 100. */
const MESSAGES_PER_NOTIFICATION = 75;

/** The SQLSTATEs of a lost connection, a read-only database, no privilege, no room, a shutdown, and damage. */
const FAULTS = /^(08|25006|42501|53|57P|58|XX)/;

const isFault = (error: unknown): boolean =>
  error instanceof Unreachable || (error instanceof pg.DatabaseError && FAULTS.test(error.code ?? ''));

/** PostgreSQL, which any number of processes may share. It commits in groups by itself. */
export class PostgresStore implements Store {
  readonly kind = 'postgres';
  readonly db: Db;
  readonly maintenance: Db;
  readonly pubsub = new PubSub();
  readonly health: Health;
  readonly #pool: Pool;
  readonly #listener: Listener;
  #closing: Promise<void> | undefined;

  constructor(url: string, log: Log, deadlines = DEADLINES) {
    this.#pool = new Pool(url, deadlines, log, () => this.pubsub.deliver([[QUERY_TIMED_OUT, deadlines.answer]]));
    this.#listener = new Listener(this.#pool, this.pubsub, deadlines.heartbeat, log);
    this.db = new Kysely({ dialect: new PostgresDialect({ pool: this.#pool.for('requests') }) });
    this.maintenance = new Kysely({ dialect: new PostgresDialect({ pool: this.#pool.for('maintenance') }) });
    this.health = new Health(this, log);
  }

  async write<T>(work: Work<T>): Promise<T> {
    try {
      return await this.db.transaction().execute(async (db) => {
        const { value, messages } = await runWork(work, db);
        for (const batch of batches(messages, MESSAGES_PER_NOTIFICATION))
          await sql`select pg_notify(${CHANNEL}, ${JSON.stringify(batch)})`.execute(db);
        return value;
      });
    } catch (error) {
      if (isFault(error)) this.health.fail();
      throw error;
    }
  }

  async dataVersion(): Promise<undefined> {}

  listen(): Promise<void> {
    return this.#listener.start();
  }

  close(): Promise<void> {
    this.health.stop();
    this.#listener.stop();
    this.#closing ??= this.#pool.close();
    return this.#closing;
  }
}
