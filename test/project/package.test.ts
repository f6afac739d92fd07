import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { needNewerNode } from '../../scripts/engines.ts';

const read = (path: string) => readFileSync(path, 'utf8');
const manifest = JSON.parse(read('package.json'));

test('the engine check finds what refuses Node 20.19.0', () => {
  const needing = (node: string) => ({ engines: { node } });
  const packages = { a: needing('>=22'), b: needing('^20.19.0 || >=22'), c: needing('>=20.20'), d: {} };
  expect(needNewerNode({ packages })).toEqual(['a needs Node >=22', 'c needs Node >=20.20']);
});

// Later versions of @fastify/cookie and of Fastify's light-my-request bring in a `cookie` that needs Node 22, so both are
// pinned as dependencies, which reach users as overrides do not. The override is for chessops, a peer in benchmarks.
test('every locked package installs on the oldest Node', () => {
  expect(needNewerNode(JSON.parse(read('package-lock.json')))).toEqual([]);
});

test('the package’s licence is that of all that it ships, and the credits say the same', () => {
  const notices = read('dist/web/licences.txt').matchAll(/^## \S+ \d\S* \((.+)\)$/gm);
  const ofPackages = [...notices].flatMap(([, terms]) => terms!.replace(/GPL-3.0$/, '$&-only').split(' AND '));
  // The package that the chess pieces come from states only its code's licence.
  const shipped = new Set([...ofPackages, 'CC-BY-SA-3.0']);
  expect(new Set(manifest.license.split(' AND '))).toEqual(shipped);
  expect(read('CREDITS.md')).toContain(`\`${manifest.license}\``);
});

test.each(['CREDITS.md', 'dist/web/licences.txt', 'dist/stockfish/Source.txt'])(
  '%s links to the source of the Stockfish that is shipped',
  (file) => {
    const { version } = JSON.parse(read('node_modules/stockfish/package.json'));
    expect(read(file).match(/github\.com\/nmrugg\/stockfish\.js[^\s>)]*/g)).toEqual([
      `github.com/nmrugg/stockfish.js/tree/v${version}`,
    ]);
  },
);
