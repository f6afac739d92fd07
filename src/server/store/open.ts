import { access, mkdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { troubleWith } from '../../game/files.ts';
import { BoardwrightError } from '../../rules/error.ts';
import { tryWriting } from './health.ts';
import { migrate } from './migrations/index.ts';
import type { SqliteStore } from './sqlite.ts';
import type { Log, Store } from './store.ts';

/** Where the database is: at a PostgreSQL URL if there is one, or else in the data folder, or else in memory. */
export interface DatabaseLocation {
  readonly databaseUrl?: string | undefined;
  readonly data?: string | undefined;
}

export const SILENT: Log = { info: () => {}, warn: () => {}, error: () => {} };

export const fileIn = (data: string): string => join(data, 'club.db');

export const urlOf = ({ databaseUrl }: DatabaseLocation): string | undefined => databaseUrl?.trim();

/** For messages. The URL itself is never shown, since it may hold a password. */
export const nameOf = (location: DatabaseLocation): string =>
  urlOf(location)
    ? 'the database at DATABASE_URL'
    : location.data === undefined
      ? 'a database in memory'
      : fileIn(location.data);

async function connectPostgres(url: string, log: Log): Promise<Store> {
  if (!/^postgres(ql)?:\/\//i.test(url)) throw new Error('it must begin with postgres://');
  const store = new (await import('./postgres.ts')).PostgresStore(url, log);
  await store.listen();
  return store;
}

async function connectSqlite(data: string | undefined, log: Log, locksFolder: boolean): Promise<Store> {
  const { SqliteStore } = await import('./sqlite.ts');
  if (data === undefined) return new SqliteStore(':memory:', log);
  const { lockFolder, prepareFile } = await import('./sqlite-files.ts');
  await mkdir(data, { recursive: true, mode: 0o700 });
  const unlock = locksFolder ? lockFolder(data, log) : undefined;
  try {
    prepareFile(fileIn(data), log);
    return new SqliteStore(resolve(fileIn(data)), log, unlock);
  } catch (error) {
    unlock?.();
    throw error;
  }
}

/** Opens the database as it is. Only the driver that is needed is loaded. */
export function connect(location: DatabaseLocation, log: Log = SILENT, { locksFolder = false } = {}): Promise<Store> {
  const url = urlOf(location);
  return url ? connectPostgres(url, log) : connectSqlite(location.data, log, locksFolder);
}

/** Makes a database or brings it up to date as need be, and sees that it takes writes. Otherwise it closes it. */
async function prepare(store: Store, log: Log): Promise<Store> {
  try {
    for (const migration of await migrate(store.maintenance)) log.info({ migration }, 'migrated the database');
    await tryWriting(store);
    if (store.kind === 'sqlite') await (store as SqliteStore).eraseDeletedData();
    return store;
  } catch (error) {
    await store.close().catch(() => {});
    throw error;
  }
}

/** Opens the database, ready for use. No other process can claim the same `club.db` until it is closed. */
export const openExclusive = async (location: DatabaseLocation, log: Log = SILENT): Promise<Store> =>
  prepare(await connect(location, log, { locksFolder: true }), log);

/** An error that says what could not be done with a database, and why. */
export function cannot(what: string, error: unknown): BoardwrightError {
  const { message, code, syscall } = error as NodeJS.ErrnoException;
  return new BoardwrightError('invalid-argument', `cannot ${what}: ${syscall ? troubleWith(error) : message || code}`);
}

/** Opens the database for a server. */
export const openStore = (location: DatabaseLocation, log: Log = SILENT): Promise<Store> =>
  openExclusive(location, log).catch((error: unknown) => {
    throw cannot(`open ${nameOf(location)}`, error);
  });

/** It throws if this user may not look. */
export const exists = (path: string): Promise<boolean> =>
  access(path).then(
    () => true,
    (error: NodeJS.ErrnoException) => (error.code === 'EACCES' ? Promise.reject(error) : false),
  );

/** A command that is given the wrong folder must say so, and not make a new database there. */
export async function checkExists(location: DatabaseLocation): Promise<void> {
  if (!urlOf(location) && !(await exists(fileIn(location.data ?? ''))))
    throw new Error('there is no database there; name the data folder with --data');
}

/** Opens the database for a command, which may run beside a server. */
export async function openExisting(location: DatabaseLocation): Promise<Store> {
  try {
    await checkExists(location);
    return await prepare(await connect(location), SILENT);
  } catch (error) {
    throw cannot(`open ${nameOf(location)}`, error);
  }
}
