import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { importMgf } from '../../src/formats/mgf/import.ts';
import { loadGame, type Position, parseGame } from '../../src/game/index.ts';
import { pick, seeded } from '../support/random.ts';
import { sharedFile } from '../support/shared.ts';

const path = sharedFile('cases/modern-courier.mgf');

const facts = (position: Position) => ({
  text: String(position),
  moves: position
    .moves()
    .map(({ id, text }) => `${id} ${text}`)
    .sort(),
  outcome: position.outcome(),
  canWin: ['White', 'Blue'].map((side) => position.canWin(side)),
});

describe.skipIf(!path)("the MAGPIES system's own file", () => {
  const games = () => Promise.all([parseGame(readFileSync(path!)), loadGame('modern-courier', { reading: 'magpies' })]);

  test('plays random games as the shipped reading does', async () => {
    const [imported, shipped] = await games();
    for (let seed = 0; seed < 2; seed++) {
      const random = seeded(seed);
      let [ours, theirs] = [imported.start(), shipped.start()];
      for (let ply = 0; ply < 150; ply++) {
        expect(facts(ours)).toEqual(facts(theirs));
        if (theirs.outcome()) break;
        const { id } = pick(theirs.moves(), random);
        [ours, theirs] = [ours.play(id), theirs.play(id)];
      }
    }
  });

  test.each<[string, string | undefined, string[]]>([
    ['checkmate', 'k11/12/12/RRR9/12/12/12/6K5 b', []],
    ['stalemate', 'k11/12/2R9/1RR9/12/12/12/6K5 b', []],
    ['threefold-repetition', undefined, ['Nc3', 'Nc6', 'Nb1', 'Nb8', 'Nc3', 'Nc6', 'Nb1', 'Nb8']],
  ])('ends in %s as the shipped reading does', async (reason, text, moves) => {
    for (const game of await games()) {
      const end = moves.reduce((position, move) => position.play(move), text ? game.position(text) : game.start());
      expect(end.outcome()?.reason).toBe(reason);
    }
  });

  test('has its oddities reported', () => {
    const said = importMgf(readFileSync(path!, 'utf8')).assumptions.map(({ message }) => message);
    expect(said.join('\n')).toMatch(/Pawn never promotes[\s\S]*King never leaves the colour/);
  });
});
