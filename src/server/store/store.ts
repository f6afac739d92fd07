import type { Kysely } from 'kysely';
import type { Bulletin, News } from './news.ts';
import type { Tables } from './tables.ts';

export type Db = Kysely<Tables>;

export interface Transaction {
  readonly db: Db;
  /** Tells every process, if and when the transaction commits. */
  announce(...bulletin: Bulletin): void;
}

export type Work<T> = (tx: Transaction) => Promise<T>;

/** A database, of either kind. */
export interface Store {
  readonly kind: 'sqlite' | 'postgres';
  /** For reading, outside `write`. */
  readonly db: Db;
  readonly news: News;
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

export const transactionOn = (db: Db, bulletins: Bulletin[]): Transaction => ({
  db,
  announce: (...bulletin) => void bulletins.push(bulletin),
});

/** Runs of a list that are short enough for one statement's parameters. */
export function* batches<T>(items: readonly T[], size = 500): Generator<T[]> {
  for (let at = 0; at < items.length; at += size) yield items.slice(at, at + size);
}
