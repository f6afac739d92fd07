import { setImmediate, setTimeout } from 'node:timers/promises';
import { Kysely, SqliteAdapter, type SqliteDatabase, SqliteDialect, type SqliteStatement, sql } from 'kysely';
import Database from 'libsql';
import { LRUCache } from 'lru-cache';
import { Health } from './health.ts';
import { PubSub } from './pubsub.ts';
import { clearUnusedSpace, vacuumOnce } from './sqlite-erase.ts';
import { type Db, type Log, runWork, type Store, type Work } from './store.ts';

/** How long to wait for another program, such as a command run beside the server, to finish writing. */
const BUSY_MILLISECONDS = 5000;
const MAX_STATEMENTS = 500;
/** How long a busy server gathers writes. A sync holds the event loop, and would otherwise take a third of its time. */
const GATHER_MILLISECONDS = 4;
/** Between tries at emptying the log, while another program is reading it. */
const RETRY_MILLISECONDS = 100;

/** The codes that blame the database or its disk, and not a statement. */
const FAULTS = /^SQLITE_(BUSY|CANTOPEN|CORRUPT|FULL|IOERR|NOMEM|NOTADB|READONLY)/;

/** libsql aborts the whole process when it is given a boolean. */
const bindable = (parameters: readonly unknown[]): unknown[] =>
  parameters.map((value) => (typeof value === 'boolean' ? Number(value) : value));

/** libsql as Kysely wants it, with each statement prepared once. */
function adapt(connection: Database.Database): SqliteDatabase {
  const prepare = (sql: string): SqliteStatement => {
    // A transaction that asks for the write lock late is refused it at once, where one that asks first waits.
    const statement = connection.prepare(sql === 'begin' ? 'begin immediate' : sql);
    return {
      reader: statement.reader,
      all: (parameters) => statement.all(bindable(parameters)),
      run: (parameters) => statement.run(bindable(parameters)),
      iterate: (parameters) => statement.iterate(bindable(parameters)),
    };
  };
  const statements = new LRUCache<string, SqliteStatement>({ max: MAX_STATEMENTS, memoMethod: prepare });
  return {
    close: () => connection.close(),
    get inTransaction() {
      return connection.inTransaction;
    },
    prepare: (sql) => statements.memo(sql),
  };
}

/** SQLite can roll back a change of schema, though Kysely does not count on it. */
class AtomicAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class Dialect extends SqliteDialect {
  override createAdapter(): SqliteAdapter {
    return new AtomicAdapter();
  }
}

interface Job {
  readonly work: Work<unknown>;
  readonly resolve: (value: never) => void;
  readonly reject: (error: unknown) => void;
}

/** A sync of the disk costs far more than a write, so all the work that is waiting shares one transaction. */
export class SqliteStore implements Store {
  readonly kind = 'sqlite';
  readonly db: Db;
  readonly maintenance: Db;
  readonly pubsub = new PubSub();
  readonly health: Health;
  readonly #connection: Database.Database;
  readonly #log: Log;
  readonly #onClose: () => void;
  #waiting: Job[] = [];
  #writing: Promise<void> | undefined;
  /** Whether the last transaction was shared. */
  #isBusy = false;
  #isClosed = false;

  /** `:memory:` keeps nothing. */
  constructor(path: string, log: Log, onClose = (): void => {}) {
    this.#log = log;
    this.#onClose = onClose;
    this.#connection = new Database(path);
    this.#connection.exec(
      `pragma busy_timeout = ${BUSY_MILLISECONDS}; pragma journal_mode = wal; pragma synchronous = full;
       pragma foreign_keys = on; pragma secure_delete = on`,
    );
    this.db = new Kysely({ dialect: new Dialect({ database: adapt(this.#connection) }) });
    this.maintenance = this.db;
    this.health = new Health(this, log);
  }

  write<T>(work: Work<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const fail = (error: unknown): void => {
        if (FAULTS.test((error as NodeJS.ErrnoException | undefined)?.code ?? '')) this.health.fail();
        reject(error);
      };
      this.#waiting.push({ work, resolve, reject: fail });
      this.#writing ??= this.#drain();
    });
  }

  async dataVersion(): Promise<number | undefined> {
    return (await sql<{ data_version: number }>`pragma data_version`.execute(this.db)).rows[0]?.data_version;
  }

  /** Erases what was deleted by an earlier version, or by a process that died before it had scrubbed. */
  async eraseDeletedData(): Promise<void> {
    await vacuumOnce(this.db, this.#log);
    if (!(await this.#emptyLog())) this.#scrub().catch(() => {});
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.health.stop();
    await this.#writing;
    // This leaves everything in the one file, which can then be copied.
    await this.#emptyLog();
    await this.db.destroy();
    this.#onClose();
  }

  /** Moves the write-ahead log into the file and truncates it. It says whether it could, and waits for nobody. */
  async #emptyLog(): Promise<boolean> {
    const checkpoint = async (): Promise<boolean> => {
      this.#connection.exec('pragma busy_timeout = 0');
      try {
        const [result] = this.#connection.prepare('pragma wal_checkpoint(truncate)').all([]) as { busy: number }[];
        return result?.busy === 0;
      } finally {
        this.#connection.exec(`pragma busy_timeout = ${BUSY_MILLISECONDS}`);
      }
    };
    // On a full or read-only disk the log stays as it is, and nothing is lost.
    return this.db
      .connection()
      .execute(checkpoint)
      .catch(() => false);
  }

  /** The old pages are in the log until it is emptied, which a backup prevents while it reads. Other writes go on. */
  async #scrub(): Promise<void> {
    while (!(await this.#emptyLog())) {
      await setTimeout(RETRY_MILLISECONDS);
      if (this.#isClosed) throw new Error('the database was closed before its log could be emptied');
    }
  }

  async #drain(): Promise<void> {
    while (this.#waiting.length > 0) {
      await (this.#isBusy ? setTimeout(GATHER_MILLISECONDS) : setImmediate());
      const group = this.#waiting;
      this.#isBusy = group.length > 1;
      this.#waiting = [];
      await this.#commit(group).catch((error: unknown) => {
        for (const { reject } of group) reject(error);
      });
    }
    this.#writing = undefined;
  }

  async #commit(group: readonly Job[]): Promise<void> {
    const answers: (() => void)[] = [];
    await this.db.transaction().execute(async (db) => {
      for (const job of group) answers.push(await this.#attempt(db, job));
    });
    for (const answer of answers) answer();
  }

  /** Work that fails is undone alone. What is returned gives its answer, and is called once the group is stored. */
  async #attempt(db: Db, { work, resolve, reject }: Job): Promise<() => void> {
    this.#connection.exec('savepoint job');
    try {
      const { value, messages, scrubs } = await runWork(work, db);
      if (scrubs) await clearUnusedSpace(db);
      this.#connection.exec('release job');
      return () => {
        resolve((scrubs ? this.#scrub().then(() => value) : value) as never);
        this.pubsub.deliver(messages);
      };
    } catch (error) {
      // Some failures, such as a full disk, take the whole transaction with them.
      if (!this.#connection.inTransaction) throw error;
      this.#connection.exec('rollback to job; release job');
      return () => reject(error);
    }
  }
}
