import { readFileSync } from 'node:fs';
import * as built from 'boardwright';
import { describe, expect, test } from 'vitest';
import * as source from '../../src/game/index.ts';
import { sharedFile } from '../support/shared.ts';

/** The build rewrites the rules, so the bundle is counted as well as the source. */
const LIBRARIES = [
  ['the source', source],
  ['the bundle', built],
];

/** Larger counts are left to `npm run test:slow`. */
export const MAX_QUICK_NODES = 400_000;

const rowsOf = (text) =>
  text
    .split(/\r?\n/)
    .filter((line) => line && !line.startsWith('#'))
    .map((line) => line.split('\t'));

const byDepth = (counts) => counts.split(' ').map((nodes, index) => [index + 1, Number(nodes)]);

const startCounts = (text) =>
  rowsOf(text).map(([game, options, counts]) => ({
    name: `${game} ${options}`.trim(),
    game,
    options: Object.fromEntries(options.split(' ').flatMap((pair) => (pair ? [pair.split('=')] : []))),
    counts: byDepth(counts),
  }));

const positionCounts = (text) =>
  rowsOf(text).map(([game, name, position, counts]) => ({
    name: `${game}: ${name}`,
    game,
    position,
    counts: byDepth(counts),
  }));

const pythonChessCounts = (gameOf) => (text) =>
  text
    .split(/^id /m)
    .slice(1)
    .map((block) => ({
      name: /^\S+/.exec(block)[0],
      game: gameOf(block),
      position: /^epd (.+)$/m.exec(block)[1],
      counts: [...block.matchAll(/^perft (\d+) (\d+)/gm)].map((match) => match.slice(1).map(Number)),
    }));

function fairyStockfishCounts(text) {
  return rowsOf(text)
    .filter(([variant]) => source.gameIds.includes(variant))
    .map(([variant, position, depth, nodes, shuffled]) => ({
      name: `${variant} ${position}`,
      game: variant === 'chess' && shuffled === 'true' ? 'chess960' : variant,
      position: position === 'startpos' ? undefined : position,
      counts: [[Number(depth), Number(nodes)]],
    }));
}

const isChess960 = (block) => /^(xfen-|asymmetrical-and-king-on-h)/.test(block);

const SOURCES = [
  ['test/data/perft.tsv', new URL('../data/perft.tsv', import.meta.url), startCounts],
  ['test/data/perft-positions.tsv', new URL('../data/perft-positions.tsv', import.meta.url), positionCounts],
  [
    "python-chess's tricky.perft",
    sharedFile('public/python-chess/tricky.perft'),
    pythonChessCounts((block) => (isChess960(block) ? 'chess960' : 'chess')),
  ],
  [
    "python-chess's crazyhouse.perft",
    sharedFile('public/python-chess/crazyhouse.perft'),
    pythonChessCounts(() => 'crazyhouse'),
  ],
  ["Fairy-Stockfish's counts", sharedFile('public/fairy-stockfish/perft.tsv'), fairyStockfishCounts],
];

/** Adds a test of every known count that `isWanted` takes. */
export function testPerft(isWanted: (nodes: number) => boolean): void {
  for (const [title, path, parse] of SOURCES.filter(([, path]) => path)) {
    const cases = parse(readFileSync(path, 'utf8'))
      .map((each) => ({ ...each, counts: each.counts.filter(([, nodes]) => isWanted(nodes)) }))
      .filter(({ counts }) => counts.length > 0);
    if (cases.length === 0) continue;

    describe.each(LIBRARIES)(`${title}, on %s`, (_, { loadGame }) => {
      test.each(cases)('$name', async ({ game: id, options, position: text, counts }) => {
        const game = await loadGame(id, id === 'chess960' ? { start: 518 } : options);
        const position = text ? game.position(text) : game.start();
        expect(counts.map(([depth]) => [depth, position.perft(depth)])).toEqual(counts);
      });
    });
  }
}
