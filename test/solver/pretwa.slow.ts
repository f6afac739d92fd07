import { readFileSync } from 'node:fs';
import { loadGame } from 'boardwright';
import { Tablebase } from 'boardwright/players';
import { expect, test } from 'vitest';
import { dataFolder } from './games.ts';

const VALUES = readFileSync(new URL('../data/pretwa-values.tsv', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split('\t'));

test('Pretwa is a draw, with the totals of docs/solver.md and the values of a separate solver', async () => {
  const game = await loadGame('pretwa');
  const data = dataFolder();
  expect(await new Tablebase(game, data).solve(game.start())).toEqual({
    win: 544_482_942,
    draw: 28_277_887,
    loss: 304_485_853,
    longest: 39,
    symmetries: 24,
    counted: 'placements',
  });

  const stored = new Tablebase(game, data);
  expect(stored.analyse(game.start())?.result).toBe('draw');
  expect(VALUES.map(([text]) => [text, stored.analyse(game.position(text))?.result])).toEqual(VALUES);
});
