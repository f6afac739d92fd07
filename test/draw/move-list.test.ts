import { expect, test } from 'vitest';
import { frameAfter, readMoveList } from '../../src/draw/move-list.ts';
import { gameIds, loadGame } from '../../src/game/index.ts';
import { pick, seeded } from '../support/random.ts';

test.each(gameIds)('a game of %s is read as it is written, through comments and variations', async (id) => {
  const start = (await loadGame(id)).start();
  const random = seeded(1);
  let [position, text] = [start, ''];
  for (let ply = 0; ply < 40 && position.moves().length > 0; ply++) {
    const move = pick(position.moves(), random);
    text += `${move.text} {a note} (${move.text}) `;
    position = position.play(move);
  }
  const frames = readMoveList(text).moves.reduce((frame, move) => frameAfter(frame, move, 0), { position: start });
  expect(String(frames.position)).toBe(String(position));
});

test('a duel’s winner is no variation', () => {
  expect(readMoveList('B2xB3 (B) (C2-C3) D9xD8(O)').moves).toEqual(['B2xB3 (B)', 'D9xD8 (O)']);
});

test('an evaluation is passed over, but a null move is not', () => {
  expect(readMoveList('e4 +/- -- d4 =').moves).toEqual(['e4', '--', 'd4']);
});
