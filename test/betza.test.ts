import { describe, expect, test } from 'vitest';
import { betzaMoves } from '../src/formats/betza.ts';
import { parseGame } from '../src/game/index.ts';
import { loadFfish } from './support/ffish.ts';
import { pick, seeded } from './support/random.ts';

const LETTERS = [...'ABCDEFGHIJKLMNOP'];

/** A game in which A, B and so on have these moves, and X only stands in the way. */
const gameWith = (notations: readonly string[], position: string) =>
  parseGame(
    JSON.stringify({
      format: 1,
      name: 'Trial',
      sides: ['White', 'Black'],
      board: { files: 8, ranks: 8 },
      pieces: {
        ...Object.fromEntries(notations.map((betza, at) => [LETTERS[at], { moves: [{ betza }] }])),
        X: { moves: [] },
      },
      start: { position },
    }),
  );

async function targets(betza: string, position: string): Promise<string> {
  const moves = (await gameWith([betza], position)).start().moves();
  return moves
    .map(({ cells }) => cells.at(-1))
    .sort()
    .join(' ');
}

test.each<[string, object[]]>([
  ['K', [{ step: ['orthogonal', 'diagonal'] }]],
  ['BN', [{ slide: 'diagonal' }, { leap: '2 by 1' }]],
  ['W3 N0', [{ slide: 'orthogonal', steps: 'up to 3' }, { slide: '2 by 1' }]],
  ['imfN', [{ leap: ['2 forward + left', '2 forward + right'], to: 'empty', when: 'unmoved' }]],
  ['cpR', [{ jump: 'orthogonal', 'run-up': '0 or more', over: 'piece', beyond: '1 or more', to: 'enemy' }]],
  ['nA', [{ step: 'diagonal', steps: 2 }]],
  ['nrfN', [{ route: [{ go: 'forward' }, { go: 'forward right' }] }]],
])('%s is spelled out', (text, moves) => {
  expect(betzaMoves(text)).toEqual(moves);
});

test.each([
  ['WX', '`X`, at character 2 of `WX`, is not an atom'],
  ['fmWfceF', '`e`, at character 6 of `fmWfceF`, is not read here; write the move out, with `en passant: captures`'],
  ['w', 'atoms are capitals'],
  ['tN', '`t`, at character 1 of `tN`, is not a modifier'],
  ['Nfm', '`fm`, at character 2 of `Nfm`, has no atom'],
  ['f N', 'has no atom'],
  ['3W', 'a range with no atom'],
  ['NN2', 'write `N2`'],
  ['W100', 'write `0` for no limit'],
  ['mmW', '`m`, at character 2 of `mmW`, is there twice'],
  ['pgR', '`g`, at character 2 of `pgR`, contradicts `p`'],
  ['npDD', 'contradicts `n`'],
  ['nW', 'no cell to block'],
  ['nNN', 'not read on a rider'],
  ['pW', 'needs a rider'],
  ['gR3', 'leave out the range'],
  ['hN', 'names no half'],
  ['hrF', 'needs an oblique atom'],
  ['sfN', 'write `ssff` for both directions, or `fs`'],
  ['frK', 'unclear on `K` and `Q`'],
  ['N,B', '`,`, at character 2'],
  [' ', 'is empty'],
])('%s is refused', (text, message) => {
  expect(() => betzaMoves(text)).toThrow(
    expect.objectContaining({ code: 'invalid-game', message: expect.stringContaining(message) }),
  );
});

describe('pieces that Fairy-Stockfish cannot move', () => {
  test.each([
    ['CC', '8/8/8/8/8/8/8/A6x', 'b4 c7 d2 g3'],
    ['DD', '8/8/8/x7/8/8/X7/A7', 'a3 a5 c1 e1 g1'],
    ['AA', '8/8/8/4X3/8/8/8/A6x', 'c3'],
    ['nH', '8/8/8/8/8/x7/8/A7', 'd1'],
    ['nG', '8/8/8/8/8/2x5/8/A2A4', 'a4 g4'],
    ['nC', '8/8/8/8/8/x7/8/A7', 'd2'],
    ['pNN', '8/8/8/8/8/1x6/8/A7', 'c5 d7'],
  ])('%s', async (betza, position, expected) => {
    expect(await targets(betza, position)).toBe(expected);
  });
});

test('an initial move is made once', async () => {
  const start = (await gameWith(['fW ifD'], '7a/8/8/8/8/8/8/A7')).start();
  expect(start.moves()).toHaveLength(2);
  expect(
    start
      .play('a1a2')
      .play('h8h6')
      .moves()
      .map(({ id }) => id),
  ).toEqual(['a2a3']);
});

describe("Fairy-Stockfish's custom pieces", () => {
  const prefixed = (prefixes: string, atoms: string): string[] =>
    prefixes.split(' ').flatMap((prefix) => atoms.split(' ').map((atom) => prefix + atom));
  const pieces = [
    'imfnDimNfW',
    ...'W F D N A H C L Z J G K Q R B WW FF NN KK N0 N2 W3 R4 B2 Q2 K3 R1 BN'.split(' '),
    ...'mRcpR pB pQ pR2 pR4 cpB3 gQ mgR cgB nN nA nD nZ fnN fmWfcF mNcQ mcK fRbBsW FfsW'.split(' '),
    ...prefixed('f b l r v s fb rl ff', 'W F N K'),
    ...prefixed('fl lf fr rb bl fs bs lv rv fh bh lh rh ffrr', 'R B N'),
    ...prefixed('hl hr fsbb ssff', 'N Z'),
    ...prefixed('sf vs', 'W'),
  ];

  function randomRows(letter: string, random: () => number): string {
    const row = (): string =>
      Array.from({ length: 8 }, () => pick([letter, letter.toLowerCase(), ...'Xx           '], random)).join('');
    return Array.from({ length: 8 }, row)
      .join('/')
      .replace(/ +/g, (run) => String(run.length));
  }

  // Fairy-Stockfish is slow to load a variant, so each game tries many pieces, under letters of their own.
  const games = Array.from({ length: Math.ceil(pieces.length / LETTERS.length) }, (_, index) =>
    pieces.slice(index * LETTERS.length, (index + 1) * LETTERS.length),
  );

  test.each(games.map((group, index) => [group.join(' '), group, index] as const))('%s', async (_, group, index) => {
    const ffish = await loadFfish();
    const random = seeded(index);
    const variant = `betza${index}`;
    const letters = LETTERS.slice(0, group.length);
    const everywhere = '*1 *2 *3 *4 *5 *6 *7 *8';
    const trials = letters.map((letter) => Array.from({ length: 3 }, () => randomRows(letter, random)));
    // Its initial moves belong to a region, and ours to a piece that is still where it started: the first one's are tried.
    const start = trials[0]![0]!;
    ffish.loadVariantConfig(`[${variant}]
pawn = -
knight = -
bishop = -
rook = -
queen = -
king = -
${group.map((betza, at) => `customPiece${at + 1} = ${letters[at]!.toLowerCase()}:${betza}`).join('\n')}
immobile = x
doubleStepRegionWhite = ${everywhere}
doubleStepRegionBlack = ${everywhere}
startFen = ${start} w - - 0 1
`);
    const game = await gameWith(group, start);
    const board = new ffish.Board(variant);
    for (const [at, betza] of group.entries()) {
      for (const rows of betza.includes('i') ? [start] : trials[at]!) {
        for (const side of 'wb') {
          board.setFen(`${rows} ${side} - - 0 1`);
          const theirs = new Set(board.legalMoves().split(' ').filter(Boolean));
          const ours = game.position(`${rows} ${side}`).moves();
          expect(ours.map(({ id }) => id).sort(), `${betza} on ${rows} ${side}`).toEqual([...theirs].sort());
        }
      }
    }
    board.delete();
  });
});
