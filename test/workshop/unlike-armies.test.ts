import { expect, test } from 'vitest';
import { pluralOf } from '../../src/game/explain/english.ts';
import { explain, parseGame } from '../../src/game/index.ts';
import { playtest } from '../../src/players/index.ts';
import { createRandomPlayer } from '../../src/players/random.ts';

const foxAndGeese = ({ result = 'lose', goose = '', rest = '' } = {}) =>
  parseGame(`
format: 1
name: Fox and Geese
sides: [White, Red]
board: { files: 4, ranks: 4 }
pieces:
  Goose: { moves: [{ step: [forward, sideways], to: empty }]${goose} }
  Fox: { moves: [{ step: any, to: empty }, { jump: any, capturing: enemy }] }
start: { position: 1f2/4/4/GGGG }
end:
  blocked: { lose: no moves }
  eaten: { ${result}: { pieces at most: 2, of: Goose } }
${rest}`);

const section = (game, wanted: string) => explain(game).sections.find(({ id }) => id === wanted);
const owners = (game) =>
  section(game, 'pieces').pieces.map(({ title, pieces }) => `${title}: ${pieces.map(({ side }) => side)}`);

test('a count of a kind that one side starts with is about that side alone', async () => {
  const game = await foxAndGeese();
  expect(game.warnings).toEqual([]);
  expect(game.start().outcome()).toBeUndefined();
  expect(game.start().perft(2)).toBe(20);
  expect(game.position('1f2/1G2/4/G2G r').play('b4xb2').outcome()).toEqual({ winner: 'Red', reason: 'eaten' });
});

test('the rules say whose ending it is, and whose each piece is', async () => {
  const [lose, win, draw] = await Promise.all(['lose', 'win', 'draw'].map((result) => foxAndGeese({ result })));
  expect(section(lose, 'goal').sentences[1]).toMatch(
    /^Playing Red, you also win by reducing your opponent to two Geese/,
  );
  expect(section(win, 'goal').sentences[1]).toMatch(/^Playing White, you also win if you are down to two/);
  expect(section(draw, 'draws').sentences[1]).toMatch(/^The player of White is down to two/);
  expect(owners(lose)).toEqual(['Goose: White', 'Fox: Red']);
  expect(owners(await foxAndGeese({ goose: ', promotes: { in: far edge, to: Fox }' }))).toEqual([
    'Goose: White',
    'Fox: White,Red',
  ]);
  expect(owners(await foxAndGeese({ goose: ', drops: anywhere', rest: 'hands: {}' }))).toEqual([
    'Goose: White,Red',
    'Fox: White,Red',
  ]);
});

test('a playtest reports no piece that a side never has', async () => {
  const { pieces } = await playtest((await foxAndGeese()).start(), createRandomPlayer, { games: 2, maxPlies: 10 });
  expect(pieces.map(({ side, name }) => `${side} ${name}`)).toEqual(['White Goose', 'Red Fox']);
});

test('the creatures of hunting games have their own plurals', () => {
  const names = 'Fox,Snow Goose,Mongoose,Mouse,Ox,Werewolf,Elf,Chief,Sheep,Hero,Man,Horseman,Shaman'.split(',');
  expect(names.map(pluralOf).join()).toBe(
    'Foxes,Snow Geese,Mongooses,Mice,Oxen,Werewolves,Elves,Chiefs,Sheep,Heroes,Men,Horsemen,Shamans',
  );
});
