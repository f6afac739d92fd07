import { execFile, execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';

const DEBIAN = '/usr/lib/postgresql';

/** The folder of PostgreSQL's programs. Without it, it says that tests are skipped, or on CI, throws. */
export function findPostgres({ PATH = '', CI } = process.env, installed = DEBIAN): string | undefined {
  const versions = existsSync(installed) ? readdirSync(installed).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [...versions.map((version) => join(installed, version, 'bin')), ...PATH.split(delimiter)];
  const found = folders.find((folder) => folder && existsSync(join(folder, 'initdb')));
  if (found) return found;
  const how = 'Install it (`apt install postgresql` on Debian), or put `initdb` on PATH.';
  if (CI === 'true') throw new Error(`The storage tests need PostgreSQL, and it was not found. ${how}`);
  process.stderr.write(`Skipping the tests on PostgreSQL, which was not found. ${how}\n`);
  return undefined;
}

/** PostgreSQL refuses to run as root. */
function owner(): { uid?: number; gid?: number } {
  if (process.getuid?.() !== 0) return {};
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'postgres'])));
  return { uid, gid };
}

/** The URL of a database of the cluster whose socket is in a folder. */
export const urlIn = (folder: string, database: string): string => `postgres://club@/${database}?host=${folder}`;

/** Runs statements on a connection of their own. */
export async function execute(url: string, statements: string): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(statements).finally(() => client.end());
}

/** A throwaway cluster. It listens only on a socket in its own folder, so it needs no port. */
export class Cluster {
  readonly folder = mkdtempSync(join(tmpdir(), 'cluster-'));
  readonly #programs: string;
  readonly #syncs: boolean;
  readonly #owner = owner();
  #databases = 0;

  /** Without `syncs`, commits outlast a crash of PostgreSQL, but not one of the machine. */
  constructor(programs: string, { syncs = true } = {}) {
    this.#programs = programs;
    this.#syncs = syncs;
  }

  async create() {
    if (this.#owner.uid !== undefined) chownSync(this.folder, this.#owner.uid, this.#owner.gid!);
    await this.#run('initdb', '--username=club', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync');
    await this.start();
    return this;
  }

  start() {
    const settings = `-c listen_addresses='' -k ${this.folder} -c fsync=${this.#syncs} -c max_connections=300`;
    return this.#run('pg_ctl', 'start', '--log=log', '-o', settings);
  }

  /** Stops it with no warning and no checkpoint. */
  crash() {
    return this.#run('pg_ctl', 'stop', '--mode=immediate');
  }

  /** The URL of a new, empty database. */
  async database() {
    const name = `club${this.#databases++}`;
    await execute(urlIn(this.folder, 'postgres'), `create database ${name}`);
    return urlIn(this.folder, name);
  }

  async remove() {
    await this.crash().catch(() => {});
    rmSync(this.folder, { recursive: true, force: true });
  }

  async #run(program: string, ...args: string[]) {
    const env = { PATH: process.env.PATH, PGDATA: join(this.folder, 'data') };
    await promisify(execFile)(join(this.#programs, program), args, { ...this.#owner, env, cwd: this.folder });
  }
}
