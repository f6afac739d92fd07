// The files of a SQLite database. Closing any descriptor of a file drops all of a process's locks on it, so nothing
// here opens a file that SQLite may have open.
import { accessSync, chmodSync, constants, existsSync, statSync, writeFileSync } from 'node:fs';
import { chmod, copyFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import Database from 'libsql';
import type { Log } from './store.ts';

/** Read and written by its owner alone. */
export const PRIVATE = 0o600;

const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

function checkWritable(path: string): void {
  try {
    accessSync(path, constants.W_OK);
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return;
    throw new Error(`${path} is read-only${codeOf(error) === 'EROFS' ? ', as is its whole disk' : ' for this user'}`);
  }
}

/** Makes a database's file if need be, and keeps it from other users. SQLite gives the files that it adds the same mode. */
export function prepareFile(file: string, log: Log): void {
  const files = [file, `${file}-wal`, `${file}-shm`];
  for (const path of [dirname(file), ...files]) checkWritable(path);
  try {
    writeFileSync(file, '', { flag: 'wx', mode: PRIVATE });
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
  for (const path of files) {
    try {
      chmodSync(path, PRIVATE);
    } catch (err) {
      // Only a file's owner may change its mode, and some disks have no modes.
      if (codeOf(err) !== 'ENOENT') log.warn({ err }, `cannot keep ${path} from other users`);
    }
  }
}

/**
 * Claims a data folder, and returns the function that gives it up. The lock is a write transaction on an empty
 * database, which the system ends with the process, however that dies.
 */
export function lockFolder(data: string, log: Log): () => void {
  const file = join(data, 'club.lock');
  prepareFile(file, log);
  const lock = new Database(resolve(file));
  try {
    // `immediate` is one step, which one of two rivals wins. `exclusive` is several, and both could lose.
    lock.exec('pragma journal_mode = memory; begin immediate');
  } catch (error) {
    lock.close();
    if (codeOf(error) !== 'SQLITE_BUSY') throw error;
    throw new Error('it is in use already, by a server or a restore; stop that, or name another folder with --data');
  }
  return () => void (lock.open && lock.close());
}

/** Copies a database that no program has open, with whatever a crash has left in its log. */
export async function copyDatabase(from: string, to: string): Promise<void> {
  for (const suffix of existsSync(`${from}-wal`) ? ['', '-wal'] : ['']) {
    await copyFile(from + suffix, to + suffix);
    await chmod(to + suffix, PRIVATE).catch(() => {});
  }
}

/**
 * What SQLite should open to read a database without writing to its folder. It needs the `-shm` file, which it cannot
 * make there. But without that file no server is running, and a copy at `spare` will do.
 */
export async function pathForReading(file: string, spare: string): Promise<string> {
  accessSync(file, constants.R_OK);
  const isShared = (): boolean => existsSync(`${file}-shm`) && existsSync(`${file}-wal`);
  while (!isShared()) {
    const before = statSync(file).mtimeMs;
    await copyDatabase(file, spare);
    if (!isShared() && statSync(file).mtimeMs === before) return resolve(spare);
  }
  return `${pathToFileURL(file)}?mode=ro`;
}
