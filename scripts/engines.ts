import { readFileSync } from 'node:fs';
import { minVersion, satisfies } from 'semver';

interface Lockfile {
  readonly packages: Readonly<Record<string, { readonly engines?: { readonly node?: string } }>>;
}

const { engines } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
const OLDEST_NODE = String(minVersion(engines.node));

/** The packages of a lockfile that `--engine-strict` refuses on the oldest Node that we support. */
export const needNewerNode = ({ packages }: Lockfile): string[] =>
  Object.entries(packages).flatMap(([path, { engines: { node = '*' } = {} }]) =>
    satisfies(OLDEST_NODE, node) ? [] : `${path} needs Node ${node}`,
  );
