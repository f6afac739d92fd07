import { mkdtemp, open, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { sql } from 'kysely';
import { lastMigration, migrate } from './migrations/index.ts';
import {
  cannot,
  checkExists,
  connect,
  type DatabaseLocation,
  exists,
  fileIn,
  nameOf,
  openExclusive,
  SILENT,
  urlOf,
} from './open.ts';
import { SqliteStore } from './sqlite.ts';
import { copyDatabase, PRIVATE, pathForReading } from './sqlite-files.ts';
import type { Db, Store } from './store.ts';
import type { Tables } from './tables.ts';

// A backup is a SQLite database, whichever kind it was taken from, and can be restored to either.

const ROWS_PER_BATCH = 500;

type Table = keyof Tables;
type Rows = Tables[Table][];

/** A SQLite database's tables, in the order of their making, so that each comes after those that it refers to. */
async function tablesOf(db: Db): Promise<Table[]> {
  const query = sql<{ name: Table }>`select name from sqlite_master where type = 'table' order by rowid`;
  return (await query.execute(db)).rows.map(({ name }) => name).filter((name) => !/^(kysely|sqlite)_/.test(name));
}

async function* rowsInPostgres(db: Db, table: Table): AsyncGenerator<Rows> {
  await sql`declare copying cursor for select * from ${sql.table(table)}`.execute(db);
  for (;;) {
    const { rows } = await sql<Rows[number]>`fetch ${sql.lit(ROWS_PER_BATCH)} from copying`.execute(db);
    if (rows.length === 0) break;
    yield rows;
  }
  await sql`close copying`.execute(db);
}

async function* rowsInSqlite(db: Db, table: Table): AsyncGenerator<Rows> {
  const rows: Rows = [];
  for await (const row of db.selectFrom(table).selectAll().stream()) {
    if (rows.push(row as Rows[number]) === ROWS_PER_BATCH) yield rows.splice(0);
  }
  if (rows.length > 0) yield rows;
}

function fill(target: Store, tables: readonly Table[], rowsOf: (table: Table) => AsyncGenerator<Rows>): Promise<void> {
  return target.maintenance.transaction().execute(async (db) => {
    for (const table of tables) {
      if (await db.selectFrom(table).selectAll().limit(1).executeTakeFirst())
        throw new Error('it is in use already; restore to a new data folder or an empty database');
      for await (const rows of rowsOf(table)) await db.insertInto(table).values(rows).execute();
    }
  });
}

async function using<T>(opening: Promise<Store>, work: (store: Store) => Promise<T>): Promise<T> {
  const store = await opening;
  try {
    return await work(store);
  } finally {
    await store.close();
  }
}

async function inTempFolder(parent: string, work: (data: string) => Promise<void>): Promise<void> {
  const folder = await mkdtemp(join(parent, '.boardwright-'));
  try {
    await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Copies the database as it is at one instant into a data folder, while servers go on writing. */
async function snapshot(source: Store, data: string): Promise<void> {
  const migration = await lastMigration(source.maintenance);
  if (source.kind === 'sqlite') return void (await sql`vacuum into ${fileIn(data)}`.execute(source.db));
  await using(connect({ data }), async (copy) => {
    await migrate(copy.db, migration);
    const tables = await tablesOf(copy.db);
    const reading = source.maintenance.transaction().setIsolationLevel('repeatable read');
    await reading.execute((db) => fill(copy, tables, (table) => rowsInPostgres(db, table)));
  });
}

/** Opens a database and leaves its data folder as it is, since that may be read-only. */
async function openToRead(location: DatabaseLocation, scratch: string): Promise<Store> {
  if (urlOf(location)) return connect(location);
  return new SqliteStore(await pathForReading(fileIn(location.data ?? ''), join(scratch, 'source.db')), SILENT);
}

/** Writes a backup to a new file, which appears only once it is whole. */
export async function backUp(location: DatabaseLocation, file: string): Promise<void> {
  try {
    await checkExists(location);
    if (await exists(file)) throw new Error('that file exists already');
    if (!(await exists(dirname(file)))) throw new Error('its folder does not exist');
    await inTempFolder(dirname(file), async (data) => {
      await using(openToRead(location, data), (source) => snapshot(source, data));
      const handle = await open(fileIn(data), 'r+');
      await handle.chmod(PRIVATE).catch(() => {});
      await handle.sync().finally(() => handle.close());
      await rename(fileIn(data), file);
    });
  } catch (error) {
    throw cannot(`back up ${nameOf(location)} to ${file}`, error);
  }
}

/** Fills an empty database from a backup of this version or an earlier one. The backup is left as it is. */
export async function restore(file: string, location: DatabaseLocation): Promise<void> {
  try {
    await inTempFolder(tmpdir(), async (data) => {
      await copyDatabase(file, fileIn(data));
      await using(connect({ data }), async ({ db }) => {
        await lastMigration(db);
        await migrate(db);
        const tables = await tablesOf(db);
        await using(openExclusive(location), (target) => fill(target, tables, (table) => rowsInSqlite(db, table)));
      });
    });
  } catch (error) {
    throw cannot(`restore ${file} to ${nameOf(location)}`, error);
  }
}
