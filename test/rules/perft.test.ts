import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { gameIds, loadGame } from '../../src/game/index.ts';
import { sharedFile } from '../support/shared.ts';

/** `PERFT_DEEP=1` runs every count, however large. */
const DEEP = process.env.PERFT_DEEP === '1';
const MAX_NODES = DEEP ? Infinity : 400_000;

const rowsOf = (text) =>
  text
    .split(/\r?\n/)
    .filter((line) => line && !line.startsWith('#'))
    .map((line) => line.split('\t'));

function ownCounts(text) {
  return rowsOf(text).map(([game, options, counts]) => ({
    name: `${game} ${options}`.trim(),
    game,
    options: Object.fromEntries(options.split(' ').flatMap((pair) => (pair ? [pair.split('=')] : []))),
    counts: counts.split(' ').map((nodes, index) => [index + 1, Number(nodes)]),
  }));
}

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
    .filter(([variant]) => gameIds.includes(variant))
    .map(([variant, position, depth, nodes, shuffled]) => ({
      name: `${variant} ${position}`,
      game: variant === 'chess' && shuffled === 'true' ? 'chess960' : variant,
      position: position === 'startpos' ? undefined : position,
      counts: [[Number(depth), Number(nodes)]],
    }));
}

const isChess960 = (block) => /^(xfen-|asymmetrical-and-king-on-h)/.test(block);

const SOURCES = [
  ['test/data/perft.tsv', new URL('../data/perft.tsv', import.meta.url), ownCounts],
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

for (const [title, path, parse] of SOURCES.filter(([, path]) => path)) {
  const cases = parse(readFileSync(path, 'utf8'))
    .map((each) => ({ ...each, counts: each.counts.filter(([, nodes]) => nodes <= MAX_NODES) }))
    .filter(({ counts }) => counts.length > 0);

  describe(title, { timeout: DEEP ? 0 : undefined }, () => {
    test.each(cases)('$name', async ({ game: id, options, position: text, counts }) => {
      const game = await loadGame(id, id === 'chess960' ? { start: 518 } : options);
      const position = text ? game.position(text) : game.start();
      expect(counts.map(([depth]) => [depth, position.perft(depth)])).toEqual(counts);
    });
  });
}
