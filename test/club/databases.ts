import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { createApp } from '../../src/server/app.ts';
import { compilerFor } from '../support/compiler.ts';
import { Cluster, execute, findPostgres, urlIn } from '../support/postgres.ts';
import { addressOf } from '../support/services.ts';

/** A folder that lasts for one test. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'club-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

const programs = findPostgres();
/** This worker's databases that no test is using. Emptying one is several times as quick as making one. */
const spare: string[] = [];

/** The URL of an empty database of the shared cluster, for one test. */
async function emptyDatabase(): Promise<string> {
  const folder = await addressOf('postgres');
  let name = spare.pop();
  if (name === undefined) {
    name = `club_${randomBytes(8).toString('hex')}`;
    await execute(urlIn(folder, 'postgres'), `create database ${name}`);
  }
  const url = urlIn(folder, name);
  onTestFinished(async () => {
    await execute(
      url,
      `select pg_terminate_backend(pid) from pg_stat_activity where datname = '${name}' and pid != pg_backend_pid();
       drop schema public cascade; create schema public`,
    );
    spare.push(name);
  });
  return url;
}

/** The kinds of database that this machine has. `fresh` gives the place of an empty one, for one test. */
export async function databases() {
  const sqlite = { name: 'SQLite', fresh: async () => ({ data: scratch() }) };
  const postgres = { name: 'PostgreSQL', fresh: async () => ({ data: scratch(), databaseUrl: await emptyDatabase() }) };
  return programs ? [sqlite, postgres] : [sqlite];
}

/** A cluster for one test, which may therefore crash it, and the place of an empty database there. */
export async function ownCluster() {
  const cluster = new Cluster(programs!, { syncs: false });
  onTestFinished(() => cluster.remove());
  await cluster.create();
  return { cluster, place: { data: scratch(), databaseUrl: await cluster.database() } };
}

/** A server in this process, for one test. */
export async function open({ data, databaseUrl }, club = {}, publicUrl?: string) {
  const compiler = compilerFor(club);
  const app = await createApp({ data, publicUrl, compiler, club: { databaseUrl, ...club }, log: 'silent' });
  onTestFinished(() => app.close());
  return { app, club: app.club, origin: await app.listen({ host: '127.0.0.1', port: 0 }) };
}

/** Two servers on one database. A data folder takes one, which then stands for both. */
export async function openTwo(place, club = {}, publicUrl?: string) {
  const first = await open(place, club, publicUrl);
  return [first, place.databaseUrl ? await open(place, club, publicUrl) : first];
}
