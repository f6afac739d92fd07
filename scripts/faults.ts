// The long fault run: `npm run faults -- [KILLS] [SEED]`. It kills servers during play, on each kind of database.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { faultRun } from '../test/club/faults/run.ts';
import { Cluster, findPostgres } from '../test/support/postgres.ts';

const [kills = 100, seed = 1] = process.argv.slice(2).map(Number);
if (![kills, seed].every(Number.isInteger)) throw new Error('The number of kills and the seed are whole numbers.');

const data = mkdtempSync(join(tmpdir(), 'faults-'));
const programs = findPostgres();
const cluster = programs === undefined ? undefined : new Cluster(programs);
try {
  console.log('SQLite', await faultRun({ seed, kills, place: { data } }));
  if (cluster) {
    const databaseUrl = await (await cluster.create()).database();
    console.log('PostgreSQL', await faultRun({ seed, kills, place: { data, databaseUrl }, cluster }));
  } else console.log('PostgreSQL is not installed, so it was not tried.');
  console.log('Every acknowledged action is stored exactly once, and all clients agree.');
} finally {
  await cluster?.remove();
  rmSync(data, { recursive: true, force: true });
}
