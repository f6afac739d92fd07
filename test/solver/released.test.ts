import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadGame } from '../../src/game/node.ts';
import { Tablebase } from '../../src/players/node.ts';
import { dataFolder } from './games.ts';
import { solvePlainly } from './plain.ts';

/** That table holds every placement, and play from this one reaches more of them than play from the start. */
const MEN = 'Mm1Mm1/1 w';

test.each(['men', 'huffs', 'pawns', 'escapes'])(
  'the first release’s table for %s opens, and is right',
  async (name) => {
    const [game, data] = [await loadGame(`test/data/solved/${name}.yaml`), dataFolder()];
    cpSync('test/data/solved', data, { recursive: true });
    const table = new Tablebase(game, data);
    const solved = solvePlainly(name === 'men' ? game.position(MEN) : game.start());
    expect(solved.length).toBeGreaterThan(100);
    for (const { position, prospect } of solved)
      expect(table.analyse(position), String(position)).toMatchObject(prospect);
  },
);
