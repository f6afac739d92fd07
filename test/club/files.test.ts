import { spawnSync } from 'node:child_process';
import { chmodSync, chownSync, copyFileSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import Database from 'libsql';
import { describe, expect, onTestFinished, test } from 'vitest';
import { backUp, restore } from '../../src/server/store/backup.ts';
import { openStore } from '../../src/server/store/open.ts';
import { MAIN } from '../support/cli.ts';
import { seeded } from '../support/random.ts';
import { scratch } from './databases.ts';

const RELEASED = 'test/data/club-003.db';

const pathsIn = (folder: string) => readdirSync(folder).map((name) => join(folder, name));
const textIn = (folder: string) =>
  pathsIn(folder)
    .map((path) => readFileSync(path, 'latin1'))
    .join('');
const modesIn = (folder: string) =>
  Object.fromEntries(
    readdirSync(folder).map((name) => [name, (statSync(join(folder, name)).mode & 0o777).toString(8)]),
  );

async function storeIn(data: string) {
  const store = await openStore({ data });
  onTestFinished(() => store.close());
  return store;
}

/** A copy of the last release's database, open as that release would have it. */
function released(data: string) {
  copyFileSync(RELEASED, join(data, 'club.db'));
  chmodSync(join(data, 'club.db'), 0o644);
  const database = new Database(join(data, 'club.db'));
  database.exec('pragma journal_mode = wal');
  return database;
}

async function addAccounts(db, emails: string[]) {
  const accounts = emails.map((email) => ({ player: email.slice(1, 9), name_key: email.slice(1, 9), email }));
  await db
    .insertInto('players')
    .values(accounts.map(({ player }) => ({ id: player, name: '', created_at: 0 })))
    .execute();
  const rest = { password: '', mail_turns: 0, is_admin: 0, created_at: 0 };
  await db
    .insertInto('accounts')
    .values(accounts.map((account) => ({ ...account, ...rest })))
    .execute();
}

test('every file is private, whoever made the folder and whichever version the file', async () => {
  const [fresh, old, restored, backups] = [scratch(), scratch(), scratch(), scratch()];
  released(old).exec(`update players set name = name || '.'`);
  expect(modesIn(old)).toEqual({ 'club.db': '644', 'club.db-shm': '644', 'club.db-wal': '644' });
  await restore(RELEASED, { data: restored });
  expect(new Set(Object.values(modesIn(restored)))).toEqual(new Set(['600']));
  for (const data of [fresh, old]) {
    chmodSync(data, 0o755);
    await storeIn(data);
    expect(modesIn(data)).toEqual({ 'club.db': '600', 'club.db-shm': '600', 'club.db-wal': '600', 'club.lock': '600' });
  }
  await backUp({ data: old }, join(backups, 'backup.db'));
  expect(modesIn(backups)).toEqual({ 'backup.db': '600' });
});

test('a store tells another program’s writes from its own', async () => {
  const data = scratch();
  const store = await storeIn(data);
  const first = await store.dataVersion();
  await store.write(({ db }) => addAccounts(db, ['<ownwrite@example.org>']));
  expect([typeof first, await store.dataVersion()]).toEqual(['number', first]);
  new Database(join(data, 'club.db')).exec('delete from accounts');
  expect(await store.dataVersion()).not.toBe(first);
});

test('an address that the last release deleted leaves the file', async () => {
  const data = scratch();
  const database = released(data);
  const [{ email }] = database.prepare('select email from accounts where email is not null').all([]);
  database.exec(`delete from accounts; pragma wal_checkpoint(truncate)`);
  expect(textIn(data)).toContain(email);
  await storeIn(data);
  expect(textIn(data)).not.toContain(email);
});

test('a scrub leaves no copy of an address, though its row has been moved from page to page', async () => {
  const data = scratch();
  const store = await storeIn(data);
  const random = seeded(1);
  const emails = Array.from({ length: 2000 }, () => `<${random().toString(36).slice(2).padEnd(8, '0')}@example.org>`);
  const gone = emails.filter(() => random() < 0.7).sort();
  await store.write(async ({ db }) => {
    await addAccounts(db, emails);
    for (const email of emails.toSorted())
      await db
        .updateTable('accounts')
        .set({ password: 'x'.repeat(random() * 400) })
        .where('email', '=', email)
        .execute();
    for (const email of gone) await db.deleteFrom('accounts').where('email', '=', email).execute();
  });
  const left = () => new Set(textIn(data).match(/<\w+@example\.org>/g));
  await sql`pragma wal_checkpoint(truncate)`.execute(store.db);
  expect(gone.some(Set.prototype.has, left())).toBe(true);

  await store.write(async (tx) => tx.scrub());
  expect(left().size).toBe(emails.length - gone.length);
  expect((await sql`pragma integrity_check`.execute(store.db)).rows).toEqual([{ integrity_check: 'ok' }]);
});

test('a scrub is answered once a backup has finished reading, and other writes do not wait for it', async () => {
  const data = scratch();
  const store = await storeIn(data);
  await store.write(({ db }) => addAccounts(db, ['<leaving@example.org>']));
  const reader = new Database(join(data, 'club.db'));
  reader.exec('begin; select count(*) from accounts');
  let isAnswered = false;
  const deleting = store.write(async (tx) => {
    await tx.db.deleteFrom('accounts').execute();
    tx.scrub();
  });
  void deleting.then(() => (isAnswered = true));
  for (const name of ['first', 'second', 'third'])
    await store.write(({ db }) => addAccounts(db, [`<${name}@example.org>`]));
  expect(isAnswered).toBe(false);
  reader.exec('commit');
  await deleting;
  expect(textIn(data)).not.toContain('leaving@example.org');
});

/** Root may write anywhere, so it runs the commands as nobody. */
const user = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : {};
const runAsUser = (...args: string[]) =>
  spawnSync(process.execPath, [MAIN, ...args], { ...user, encoding: 'utf8', env: {}, timeout: 30_000 });
const canRun = runAsUser('--version').status === 0;
if (!canRun) process.stderr.write('Skipping the tests of read-only folders: only root can read this checkout.\n');

describe.runIf(canRun)('with a read-only', () => {
  /** A folder of the user's, with a data folder in it. */
  function home() {
    const folder = scratch();
    const data = join(folder, 'data');
    mkdirSync(data);
    onTestFinished(() => chmodSync(data, 0o700));
    const setModes = (folderMode: number, fileMode: number) => {
      for (const path of [folder, data, ...pathsIn(data)]) if (user.uid) chownSync(path, user.uid, user.gid);
      for (const path of pathsIn(data)) chmodSync(path, fileMode);
      chmodSync(data, folderMode);
    };
    return { folder, data, setModes };
  }

  test.each([
    ['folder', 'serve --port 0', 0o500, 0o600, 'data is read-only'],
    ['folder', `restore ${RELEASED}`, 0o500, 0o600, 'data is read-only'],
    ['file', 'accounts promote Ann', 0o700, 0o400, 'club.db is read-only'],
  ])('%s, `%s` is refused in one line', (_what, command, folderMode, fileMode, message) => {
    const { data, setModes } = home();
    copyFileSync(RELEASED, join(data, 'club.db'));
    setModes(folderMode, fileMode);
    const { status, stderr } = runAsUser(...command.split(' '), '--data', data);
    expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(message)]]);
  });

  test.each([[['', '-wal']], [['', '-wal', '-shm']]])(
    'folder, a backup has what is in the log: %j',
    async (suffixes) => {
      const [{ folder, data, setModes }, live] = [home(), scratch()];
      released(live).exec(`update players set name = 'Only in the log'`);
      for (const suffix of suffixes) copyFileSync(join(live, `club.db${suffix}`), join(data, `club.db${suffix}`));
      expect(readFileSync(join(data, 'club.db'), 'latin1')).not.toContain('Only in the log');
      setModes(0o500, 0o400);
      const file = join(folder, 'backup.db');
      expect(runAsUser('backup', file, '--data', data)).toMatchObject({ status: 0, stderr: '' });
      chmodSync(file, 0o400);
      expect(runAsUser('restore', file, '--data', join(folder, 'new'))).toMatchObject({ status: 0, stderr: '' });
      expect(textIn(join(folder, 'new'))).toContain('Only in the log');
    },
  );
});
