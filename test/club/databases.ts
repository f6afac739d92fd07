import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, onTestFinished } from 'vitest';
import { createApp } from '../../src/server/app.ts';
import { Cluster, findPostgres } from '../support/postgres.ts';

/** A folder that lasts for one test. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'club-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The kinds of database that this machine has. `fresh` gives the place of an empty one. */
export async function databases() {
  const programs = findPostgres();
  const sqlite = { name: 'SQLite', cluster: undefined, fresh: async () => ({ data: scratch() }) };
  if (!programs) return [sqlite];
  const cluster = new Cluster(programs);
  afterAll(() => cluster.remove());
  await cluster.create();
  return [
    sqlite,
    { name: 'PostgreSQL', cluster, fresh: async () => ({ data: scratch(), databaseUrl: await cluster.database() }) },
  ];
}

/** A server in this process, for one test. */
export async function open({ data, databaseUrl }, club = {}, publicUrl?: string) {
  const app = await createApp({ data, publicUrl, club: { databaseUrl, ...club }, log: 'silent' });
  onTestFinished(() => app.close());
  return { app, club: app.club, origin: await app.listen({ host: '127.0.0.1', port: 0 }) };
}

/** Two servers on one database. A data folder takes one, which then stands for both. */
export async function openTwo(place, club = {}, publicUrl?: string) {
  const first = await open(place, club, publicUrl);
  return [first, place.databaseUrl ? await open(place, club, publicUrl) : first];
}
