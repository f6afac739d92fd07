// `secure_delete` overwrites a deleted row where it lies. This removes the copies of it that SQLite leaves elsewhere.
import { sql } from 'kysely';
import type { Db, Log } from './store.ts';
import type { Tables } from './tables.ts';

/** The tables that can hold a mail address. */
const WITH_ADDRESSES: readonly (keyof Tables)[] = ['accounts', 'outbox'];

/** The `user_version` of a file that holds nothing that was deleted without `secure_delete`. */
const VACUUMED = 1;

/** The first byte of a B-tree's page has this bit if it is a leaf. See https://sqlite.org/fileformat2.html#b_tree_pages */
const LEAF = 8;

/** What lies between a page's list of cells and the cells themselves. SQLite never reads it. */
function unusedPartOf(page: Buffer): Buffer {
  const [header, cells, content] = [page.readUInt8(0) & LEAF ? 8 : 12, page.readUInt16BE(3), page.readUInt16BE(5)];
  return page.subarray(header + 2 * cells, content);
}

/**
 * When SQLite moves rows between pages, it can leave their old bytes in a page's unused part: after many deletions,
 * about one address in a thousand is still there. Only `vacuum` would clear them, and that rewrites the whole file.
 */
export async function clearUnusedSpace(tx: Db): Promise<void> {
  const trees = sql`select name from sqlite_master where tbl_name in (${sql.join(WITH_ADDRESSES)})`;
  const pages = sql<{ pgno: number; data: ArrayBuffer }>`
    select pgno, data from dbstat cross join sqlite_dbpage on pgno = pageno
    where name in (${trees}) and pagetype != 'overflow'`;
  for (const { pgno, data } of (await pages.execute(tx)).rows) {
    const page = Buffer.from(data);
    const unused = unusedPartOf(page);
    if (unused.equals(Buffer.alloc(unused.length))) continue;
    unused.fill(0);
    await sql`update sqlite_dbpage set data = ${page} where pgno = ${pgno}`.execute(tx);
  }
}

/** Rewrites a file from an earlier version, once. If there is no room to, the club opens, and the next start tries again. */
export async function vacuumOnce(db: Db, log: Log): Promise<void> {
  const { rows } = await sql<{ user_version: number }>`pragma user_version`.execute(db);
  if (rows[0]?.user_version === VACUUMED) return;
  try {
    await sql`vacuum`.execute(db);
    await sql`pragma user_version = ${sql.lit(VACUUMED)}`.execute(db);
  } catch (err) {
    log.warn({ err }, 'cannot vacuum the database, so text that an earlier version deleted is still in its file');
  }
}
