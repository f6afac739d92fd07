import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Cluster, findPostgres } from '../test/support/postgres.ts';

export interface Place {
  readonly data: string;
  readonly databaseUrl: string;
}

/** Measures something on an empty database of each kind that this machine has, and gives each result with its name. */
export async function onEachDatabase<T>(measure: (place: Place) => Promise<T>): Promise<[name: string, result: T][]> {
  const at = (databaseUrl: string): Promise<T> => {
    const data = mkdtempSync(join(tmpdir(), 'bench-'));
    return measure({ data, databaseUrl }).finally(() => rmSync(data, { recursive: true, force: true }));
  };
  const results: [string, T][] = [['SQLite', await at('')]];
  const programs = findPostgres();
  if (!programs) return results;
  const cluster = await new Cluster(programs).create();
  return [...results, ['PostgreSQL', await at(await cluster.database()).finally(() => cluster.remove())]];
}
