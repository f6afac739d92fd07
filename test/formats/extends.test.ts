import { expect, test } from 'vitest';
import { loadGame, parseGame } from '../../src/game/index.ts';

const { about } = await loadGame('pretwa');

test.each([
  ['no name', '', about],
  ['the same name', 'name: Pretwa', about],
  ['a new name', 'name: Mine', ''],
  ['a new name and its own words', 'name: Mine\nabout: My game.', 'My game.'],
])('a game that extends another under %s has the right `about`', async (_, keys, expected) => {
  expect((await parseGame(`format: 1\nextends: pretwa\n${keys}`)).about).toBe(expected);
});
