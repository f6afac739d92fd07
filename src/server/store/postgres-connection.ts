import type { Socket } from 'node:net';
import pg from 'pg';
import { deadline } from '../deadline.ts';

/** The database is away or silent, as opposed to refusing a statement. */
export class Unreachable extends Error {
  override readonly name = 'Unreachable';
}

/** A connection that failed at several addresses has a code and no message. */
export const unreachable = ({ message, code }: NodeJS.ErrnoException): Unreachable => new Unreachable(message || code);

/** A session's name in `pg_stat_activity`. Its process id alone may be another's after a failover. */
export const SESSION = `concat(pid, ' ', extract(epoch from backend_start))`;

export interface ConnectionSettings extends pg.ClientConfig {
  /** The deadline for connecting. */
  readonly milliseconds: number;
  /** Told of each connection, since the pool makes its own. */
  readonly onNew: (connection: Connection) => void;
}

/** A connection that destroys itself when it misses a deadline. It then emits `silent`, and all its queries fail. */
export class Connection extends pg.Client {
  /** Its `SESSION`, once it has been configured. */
  session: string | undefined;
  #fault: Error | undefined;

  /** Connect it at once. */
  constructor(given?: pg.ClientConfig) {
    super(given);
    const { milliseconds, onNew } = given as ConnectionSettings;
    const cancel = this.#expectAnswer(milliseconds);
    this.once('connect', cancel);
    // Unheard, an error would end the process.
    this.connection.stream.on('error', () => {}).once('close', cancel);
    this.on('error', (error) => {
      this.#fault ??= error;
    });
    onNew(this);
  }

  get isBroken(): boolean {
    return this.#fault !== undefined;
  }

  /** A query that may leave the connection silent for so long. */
  async timedQuery(text: string, values: readonly unknown[], milliseconds: number): Promise<pg.QueryResult> {
    const cancel = this.#expectAnswer(milliseconds);
    try {
      return await this.query(text, values as unknown[]);
    } catch (error) {
      throw this.#fault ? unreachable(this.#fault) : error;
    } finally {
      cancel();
    }
  }

  /** Sets the session's parameters by a query, since poolers refuse them at the start of a connection. */
  async configure(parameters: Readonly<Record<string, number>>, milliseconds: number): Promise<void> {
    const calls = Object.entries(parameters).map(([name, value]) => `set_config('${name}', '${value}', false)`);
    const text = `select ${SESSION} as session, ${calls.join(', ')} from pg_stat_activity where pid = pg_backend_pid()`;
    this.session = (await this.timedQuery(text, [], milliseconds)).rows[0].session;
  }

  /** Hangs up without waiting for the other end. */
  destroy(why: string): void {
    this.#fault ??= new Unreachable(why);
    this.connection.stream.destroy(this.#fault);
  }

  /** Returns the function to call once the answer has come. A long one has more time while it keeps arriving. */
  #expectAnswer(milliseconds: number): () => void {
    const received = (): number => (this.connection.stream as Socket).bytesRead;
    const wait = (before: number): (() => void) =>
      deadline(milliseconds, () => {
        if (this.session && received() > before) {
          cancel = wait(received());
          return;
        }
        this.destroy(`PostgreSQL did not answer within ${milliseconds / 1000} s`);
        this.emit('silent');
      });
    let cancel = wait(received());
    return () => cancel();
  }
}
