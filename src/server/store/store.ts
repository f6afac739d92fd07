import type { Kysely } from 'kysely';
import type { PubSub, TopicMessage } from './pubsub.ts';
import type { Tables } from './tables.ts';

export type Db = Kysely<Tables>;

export interface Transaction {
  readonly db: Db;
  /** Tells every process, if and when the transaction commits. */
  announce(...message: TopicMessage): void;
  /** Keeps the write from being answered until what it deleted is in none of SQLite's files. PostgreSQL ignores it. */
  scrub(): void;
}

export type Work<T> = (tx: Transaction) => Promise<T>;

/** A database, of either kind. */
export interface Store {
  readonly kind: 'sqlite' | 'postgres';
  /** For reading, outside `write`. */
  readonly db: Db;
  /** For migrations, backups and restores, whose queries may take any time. */
  readonly maintenance: Db;
  readonly pubsub: PubSub;
  readonly health: { readonly isWritable: boolean };
  /** A number that changes whenever another program has written to the database, if the database can tell. */
  dataVersion(): Promise<number | undefined>;
  /**
   * Does all of some work or none, and settles once it is on the disk. SQLite has one connection, so the work must
   * query through `tx.db` alone, and all other work waits for whatever it waits for.
   */
  write<T>(work: Work<T>): Promise<T>;
  close(): Promise<void>;
}

/** One part of a long list. */
export interface Page {
  readonly limit: number;
  readonly offset: number;
}

/** The part of a logger that storage and the club use. */
export type Log = Record<'info' | 'warn' | 'error', (details: object, message: string) => void>;

/** Does some work in a transaction, and gathers what is to follow its commit. */
export async function runWork<T>(
  work: Work<T>,
  db: Db,
): Promise<{ value: T; messages: TopicMessage[]; scrubs: boolean }> {
  const messages: TopicMessage[] = [];
  let scrubs = false;
  const value = await work({
    db,
    announce: (...message) => void messages.push(message),
    scrub() {
      scrubs = true;
    },
  });
  return { value, messages, scrubs };
}

/** Runs of a list that are short enough for one statement's parameters. */
export function* batches<T>(items: readonly T[], size = 500): Generator<T[]> {
  for (let at = 0; at < items.length; at += size) yield items.slice(at, at + size);
}
