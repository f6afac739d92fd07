import { expect, test } from 'vitest';
import { loadGame } from '../../src/game/index.ts';

const chess = await loadGame('chess');

test.each([
  ['rnbqkbnr/pppppppp/9/8/8/8/PPPPPPPP/RNBQKBNR', 'rank 6 has 9 squares, and needs 8'],
  ['8/8/8', 'the position has 3 rows, and needs 8'],
  ['8/8/8/8/8/8/8/7X', 'rank 1 has `X`, which is no piece'],
  ['8/8/8/8/8/8/8/8[Q]', 'this game has no pieces in hand'],
  ['8/8/8/8/8/8/8/8 x', 'the side to move must be `w` or `b`, not `x`'],
  ['8/8/8/8/8/8/8/8 w KQ!', 'the castling field `KQ!` has `!`'],
  ['8/8/8/8/8/8/8/8 w - z9', 'no cell `z9`'],
  ['8/8/8/8/8/8/8/8 w - - 0 1 7', '`7` is one field too many'],
  ['8/8/8/8/8/8/8/8 w quite=3', 'no field `quite`; did you mean `quiet`?'],
  ['8/8/8/8/8/8/8/8 w - - x 1', 'the halfmove clock must be a whole number'],
  [' ', 'the position is empty'],
])('the position %j is refused', (text, message) => {
  expect(() => chess.position(text)).toThrow(
    expect.objectContaining({ code: 'invalid-position', message: expect.stringContaining(message) }),
  );
});

test.each([
  ['chess', '', ['Nf4'], 'illegal-move', "no Knight of White's can move to f4"],
  ['chess', '', ['e2e5'], 'illegal-move', 'the Pawn on e2 cannot move to e5; it can play e3 or e4'],
  ['chess', '', ['e7e5'], 'illegal-move', "the Pawn on e7 is Black's, and it is White's turn"],
  ['chess', '', ['e3e4'], 'illegal-move', 'there is no piece on e3'],
  ['chess', '', ['pass'], 'illegal-move', 'this game has no passing'],
  ['chess', '', ['Zf3'], 'malformed-move', 'moves here are written like'],
  ['chess', '', ['a2-z9'], 'malformed-move', 'no cell `z9`'],
  ['chess', '4r1k1/8/8/8/8/8/4N3/1N2K3 w', ['Nf4'], 'illegal-move', "White's King would be in check"],
  ['chess', '6k1/8/8/8/8/8/4N3/1N2K3 w', ['Nc3'], 'ambiguous-move', 'it could be Nec3 or Nbc3'],
  ['chess', '', ['f3', 'e5', 'g4', 'Qh4', 'a3'], 'game-over', 'won by Black: checkmate'],
  ['pretwa', '', ['a1-o', 'a7xa1', 'b1xo', 'a5-a7', 'a9xa5'], 'illegal-move', 'the chain must go on; play a9xa5xa1'],
  ['pretwa', '', ['a1-o', 'a3-a1'], 'illegal-move', 'Black must capture; play a7xa1'],
  ['jetan', '', ['G2-G3(B)'], 'malformed-move', 'there are no duels under these options'],
  ['jetan', '', ['(F1eF5)', '(F5eF4)'], 'illegal-move', "Black's Princess has already escaped"],
])('in %s %s, the last of %j is refused', async (id, text, moves, code, message) => {
  const game = await loadGame(id);
  const before = moves
    .slice(0, -1)
    .reduce((position, move) => position.play(move), text ? game.position(text) : game.start());
  expect(() => before.play(moves.at(-1)!)).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(message) }),
  );
});

test.each(['Nf3', 'g1f3', 'G1F3', 'Ng1-f3', 'nf3', '♘f3', 'Nf3!?', ' g1–f3 '])('%j is Nf3', (text) => {
  expect(
    chess
      .start()
      .read(text)
      .map(({ id }) => id),
  ).toEqual(['g1f3']);
});

test('an action from an equal position is played by its id, and one from elsewhere is refused', () => {
  const [move] = chess.start().read('e4');
  expect(String(chess.start().play(JSON.parse(JSON.stringify(move))))).toBe(String(chess.start().play('e4')));
  expect(() => chess.start().play('d4').play(move!)).toThrow(expect.objectContaining({ code: 'illegal-move' }));
});

test('positions of different games can be used in turn', async () => {
  const [first, second] = [chess.start().moves(), (await loadGame('jetan')).start().moves()];
  expect([first[0]?.text, second[0]?.changes.length, first[1]?.cells, second[0]?.text]).toEqual([
    'a3',
    1,
    ['a2', 'a4'],
    expect.stringMatching(/^A2-/),
  ]);
});

test('an action is a value that can be copied, cloned and compared', () => {
  const [move, other] = chess.start().moves();
  const pawn = chess.start().pieceAt('a2');
  const plain = {
    kind: 'move',
    side: 'White',
    id: 'a2a3',
    text: 'a3',
    cells: ['a2', 'a3'],
    changes: [{ kind: 'move', piece: pawn, from: 'a2', to: 'a3' }],
    picks: ['a2', 'a3'],
    endsTurn: true,
    free: false,
  };
  for (const copy of [move, { ...move }, structuredClone(move), JSON.parse(JSON.stringify(move))])
    expect(copy).toEqual(plain);
  expect(move).not.toEqual(other);
  expect(
    chess
      .start()
      .play({ ...move })
      .pieceAt('a3'),
  ).toBe(pawn);
});

test('a Xiangqi position may use the letters of its moves, and `r` for Red', async () => {
  const xiangqi = await loadGame('xiangqi');
  const text = 'rheakaehr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RHEAKAEHR r - - 0 1';
  expect(String(xiangqi.position(text))).toBe(String(xiangqi.start()));
});
