import { describe, test } from 'vitest';
import { definitionOf } from '../../src/game/internal.ts';
import { setUp } from '../support/interpreter/state.ts';
import { textOf } from '../support/interpreter/text.ts';
import { pick, seeded } from '../support/random.ts';
import { agree } from './agreement.ts';
import {
  expectActionsReadBack,
  expectChangesLeadOn,
  expectSumsBalance,
  expectTextRoundTrips,
  expectUnmakeRestores,
} from './invariants.ts';
import { scatter } from './scatter.ts';
import { everySetup, hasPhrases } from './setups.ts';

/** `PROPERTY_EFFORT=20` searches twenty times as long, and `PROPERTY_SEED=1` elsewhere. */
const EFFORT = Number(process.env.PROPERTY_EFFORT ?? 1);
const SEED = Number(process.env.PROPERTY_SEED ?? 0);

/** Positions for each of a file's two tests: under its defaults, and shared among its other setups. */
const POSITIONS = 50;

/** Rare actions and captures are favoured, since uniform play would seldom come to them. */
function choose(pairs, random) {
  const rare = pairs.filter(
    ({ action, way }) => !['move', 'escape'].includes(action.kind) || way.move?.special || way.move?.passed,
  );
  const captures = pairs.filter(({ way }) => way.move?.captures.length > 0);
  const moves = pairs.filter(({ action }) => action.kind !== 'escape');
  const pools = [random() < 0.2 && rare, random() < 0.4 && captures, random() < 0.95 && moves, pairs];
  return pick(pools.find((pool) => pool?.length > 0) ?? [], random);
}

/** Plays on from a position, checking all that must always hold. Returns the number of positions seen. */
function wander(game, start, startState, plies, random) {
  let [position, state] = [start, startState];
  const line = [];
  try {
    for (;;) {
      const chosen = choose(agree(game, position, state), random);
      expectUnmakeRestores(position);
      expectTextRoundTrips(game, position);
      expectActionsReadBack(game, position);
      expectSumsBalance(position);
      if (!chosen || line.length + 1 >= plies) return line.length + 1;
      const next = position.play(chosen.action);
      line.push(chosen.action.id);
      expectChangesLeadOn(position, chosen.action, next);
      [position, state] = [next, chosen.way.result()];
    }
  } catch (error) {
    error.message = `${error.message}\nin ${position}\nfrom ${start} by ${line.join(' ')}`;
    throw error;
  }
}

// The interpreter does not read phrases. Games that have them are checked in test/language.
for (const setups of (await everySetup()).filter(([{ game }]) => !hasPhrases(game))) {
  describe.each(
    setups.map((setup, index) => ({
      ...setup,
      seed: SEED * 1000 + index,
      positions: EFFORT * Math.ceil(POSITIONS / (index === 0 ? 1 : setups.length - 1)),
    })),
  )('$name', ({ game, seed, positions }) => {
    const rules = definitionOf(game);

    test('keeps every invariant over random games', () => {
      const random = seeded(seed);
      for (let left = positions; left > 0; ) left -= wander(game, game.start(), setUp(rules), left, random);
    });

    test('keeps every invariant from scattered positions', () => {
      const random = seeded(seed + 500);
      for (let left = positions; left > 0; ) {
        const start = scatter(rules, random);
        left -= wander(game, game.position(textOf(game, start)), setUp(rules, start), Math.min(left, 5), random);
      }
    });
  });
}
