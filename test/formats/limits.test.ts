import { expect, test } from 'vitest';
import { loadGame, parseGame } from '../../src/game/index.ts';

const game = (board: string, piece: string, rest = '') => `format: 1
name: Large
sides: [White, Black]
board: ${board}
pieces: { Man: { ${piece} } }
start: { pieces: { White: { Man: a1 } } }
end: { blocked: { lose: no moves } }
${rest}`;

const LARGE = '{ files: 32, ranks: 32 }';
const times = (count: number, item: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => item(index)).join(', ');
const aliases = [...'abcdefghi'].map(
  (name, index, all) => `${name}: &${name} [${times(9, () => (index ? `*${all[index - 1]}` : '1'))}]`,
);

test.each([
  ['length', 'x'.repeat(300_000), 'longer than 262,144 characters'],
  ['tokens', '#\n'.repeat(100_000), 'more than 50,000 words, marks and gaps'],
  ['nesting', `a: ${'['.repeat(100_000)}`, 'nested more than 32 deep'],
  ['an alias of itself', 'a: &a [*a]', 'nested more than 32 deep'],
  ['aliases', aliases.join('\n'), 'more than 20,000 values'],
  ['cells', game('{ files: 100000, ranks: 100000 }', 'moves: [step: any]'), 'the most is 1,024'],
  [
    'routes',
    game(LARGE, `moves: [route: [${times(16, () => '{ go: any, steps: 1 or more }')}]]`),
    'more than 1,500,000 steps',
  ],
  [
    'directions',
    game(LARGE, `moves: [${times(900, (n) => `leap: ${(n % 30) + 1} by ${Math.floor(n / 30)}`)}]`),
    'more than 2,000,000 steps',
  ],
  [
    'castlings',
    game(
      LARGE,
      `moves: [step: any], castles: { ${times(300, (n) => `O${n}: { with: Man, toward: east, to: c1, partner to: b1 }`)} }`,
    ),
    'more than 64 castlings',
  ],
  [
    'statuses',
    game(
      LARGE,
      `status: { ${times(9, (n) => `s${n}: a`)} }, moves: [{ step: any, sets: { ${times(9, (n) => `s${n}: b`)} } }]`,
    ),
    'more than 255 combinations',
  ],
  [
    'option values',
    game(LARGE, 'moves: [step: any]', `options: { o: { values: { ${times(201, (n) => `v${n}: {}`)} } } }`),
    'more than 200 option values',
  ],
])('a file past the limit on %s is refused, with a place', async (_, text, message) => {
  await expect(parseGame(text)).rejects.toMatchObject({
    code: 'over-limit',
    message: expect.stringContaining(message),
    problems: [{ line: expect.any(Number) }],
  });
});

test('a royal queen on the largest board is within the limits', async () => {
  expect((await parseGame(game(LARGE, 'royal: true, moves: [slide: any]'))).start().moves()).toHaveLength(93);
});

test('a position with too many chains is refused, and the game goes on working', async () => {
  const jumper = await parseGame(
    game('{ files: 15, ranks: 15 }', 'moves: [{ jump: orthogonal, capturing: enemy, again: at will }]'),
  );
  const rows = Array.from({ length: 15 }, (_, row) =>
    row % 2 ? `${'m1'.repeat(7)}m` : `${row ? '1' : 'M'}${'m1'.repeat(7)}`,
  );
  expect(() => jumper.position(rows.join('/')).moves()).toThrow(expect.objectContaining({ code: 'over-limit' }));
  expect(
    jumper
      .position(`Mm13${'/15'.repeat(14)}`)
      .moves()
      .map(({ text }) => text),
  ).toEqual(['a15xc15']);
});

test('overlong positions and moves are refused', async () => {
  const chess = await loadGame('chess');
  expect(() => chess.position('8/'.repeat(10_000))).toThrow(expect.objectContaining({ code: 'over-limit' }));
  expect(() => chess.start().play('e4'.repeat(1000))).toThrow(expect.objectContaining({ code: 'over-limit' }));
});

test('a game still plays after larger ones have pushed its tables off the shelf', async () => {
  const start = (await loadGame('chess')).start();
  expect(start.perft(3)).toBe(8902);
  for (let count = 0; count < 2; count++)
    await parseGame(game(LARGE, 'royal: true, moves: [step: any]')).then((large) => large.start());
  expect(start.perft(3)).toBe(8902);
});
