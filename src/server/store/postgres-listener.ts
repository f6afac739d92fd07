import { setTimeout } from 'node:timers/promises';
import { deadline } from '../deadline.ts';
import type { Connection } from './postgres-connection.ts';
import type { Pool } from './postgres-pool.ts';
import type { PubSub, TopicMessage } from './pubsub.ts';
import type { Log } from './store.ts';

export const CHANNEL = 'boardwright';

const RETRY_MILLISECONDS = 250;

/**
 * The connection on which notifications arrive. Silence there looks like a quiet club, so it has a heartbeat, which is also
 * how the process learns that the database is away, and that it is back.
 */
export class Listener {
  readonly #pool: Pool;
  readonly #pubsub: PubSub;
  readonly #heartbeat: number;
  readonly #log: Log;
  readonly #stopping = new AbortController();
  #connection: Connection | undefined;

  constructor(pool: Pool, pubsub: PubSub, heartbeat: number, log: Log) {
    this.#pool = pool;
    this.#pubsub = pubsub;
    this.#heartbeat = heartbeat;
    this.#log = log;
  }

  /** Listens until it is stopped, connecting again whenever it must. It throws if it cannot connect now. */
  async start(): Promise<void> {
    const connection = await this.#pool.connect();
    this.#connection = connection;
    connection.on('notification', ({ payload = '[]' }) => this.#pubsub.deliver(JSON.parse(payload) as TopicMessage[]));
    try {
      await connection.timedQuery(`listen ${CHANNEL}`, [], 2 * this.#heartbeat);
    } catch (error) {
      connection.destroy('cannot listen');
      throw error;
    }
    connection.once('end', () => void this.#replace());
    void this.#beat(connection);
    this.#pool.resume();
    this.#pubsub.deliverAll();
  }

  stop(): void {
    this.#stopping.abort();
    void this.#connection?.end();
  }

  async #beat(connection: Connection): Promise<void> {
    while (!connection.isBroken && !this.#stopping.signal.aborted) {
      // A failure that matters ends the connection, and is dealt with there.
      await this.#pool.endOrphans(connection).catch(() => {});
      await this.#pause(this.#heartbeat);
      await connection.timedQuery('select 1', [], 2 * this.#heartbeat).catch(() => {});
    }
  }

  async #replace(): Promise<void> {
    const { signal } = this.#stopping;
    if (signal.aborted) return;
    this.#log.warn({}, 'lost the connection to PostgreSQL');
    // If a new connection can be had at once, only this one was lost, and requests need not be disturbed.
    const cancel = deadline(this.#heartbeat, () => this.#pool.suspend());
    while (!signal.aborted) {
      try {
        await this.start();
        this.#log.info({}, 'connected to PostgreSQL again');
        break;
      } catch {
        await this.#pause(RETRY_MILLISECONDS);
      }
    }
    cancel();
  }

  #pause(milliseconds: number): Promise<void> {
    return setTimeout(milliseconds, undefined, { signal: this.#stopping.signal }).catch(() => {});
  }
}
