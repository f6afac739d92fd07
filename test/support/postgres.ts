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

/** A throwaway cluster. It listens only on a socket in its own folder, so it needs no port. */
export class Cluster {
  readonly #programs: string;
  readonly #folder = mkdtempSync(join(tmpdir(), 'cluster-'));
  readonly #owner = owner();
  #databases = 0;

  constructor(programs: string) {
    this.#programs = programs;
  }

  async create() {
    if (this.#owner.uid !== undefined) chownSync(this.#folder, this.#owner.uid, this.#owner.gid!);
    await this.#run('initdb', '--username=club', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync');
    await this.start();
    return this;
  }

  start() {
    return this.#run('pg_ctl', 'start', '--log=log', '-o', `-c listen_addresses='' -k ${this.#folder}`);
  }

  /** Stops it with no warning and no checkpoint. */
  crash() {
    return this.#run('pg_ctl', 'stop', '--mode=immediate');
  }

  /** The URL of a new, empty database. */
  async database() {
    const name = `club${this.#databases++}`;
    const client = new pg.Client(this.#url('postgres'));
    await client.connect();
    await client.query(`create database ${name}`).finally(() => client.end());
    return this.#url(name);
  }

  /** The path of its socket. */
  get socket() {
    return join(this.#folder, '.s.PGSQL.5432');
  }

  async remove() {
    await this.crash().catch(() => {});
    rmSync(this.#folder, { recursive: true, force: true });
  }

  #url(database: string) {
    return `postgres://club@/${database}?host=${this.#folder}`;
  }

  async #run(program: string, ...args: string[]) {
    const env = { PATH: process.env.PATH, PGDATA: join(this.#folder, 'data') };
    await promisify(execFile)(join(this.#programs, program), args, { ...this.#owner, env, cwd: this.#folder });
  }
}
