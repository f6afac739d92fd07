import type { Position } from '../../game/position.ts';
import type { Action } from '../../game/types.ts';
import { BoardwrightError } from '../../rules/error.ts';
import { questionOf } from '../question.ts';
import { chanceFor, pick } from '../random.ts';
import type { Advice, Player } from '../types.ts';
import { type Analysis, DRAW, delayed, finished, rankOf, type Value, valueFrom } from './value.ts';

/** Looks a position up. It gives nothing for one that no table holds. */
export type Oracle = (position: Position, signal?: AbortSignal) => Promise<Analysis | undefined>;

/** A table knows nothing of repetitions or counts of moves, so an action that ends the game is valued by its outcome. */
function worthOf(position: Position, action: Action, { actions }: Analysis): Value {
  const outcome = position.play(action).outcome();
  if (outcome) return delayed(finished(outcome.winner, position.turn));
  const prospect = actions[action.id];
  if (!prospect) throw new Error(`The solution says nothing of ${action.text}.`);
  return valueFrom(prospect);
}

function advise(position: Position, analysis: Analysis, random: () => number): Advice {
  const weighed = position.actions().map((action) => ({ action, value: worthOf(position, action, analysis) }));
  const most = Math.max(...weighed.map(({ value }) => rankOf(value)));
  const equals = weighed.filter(({ value }) => rankOf(value) === most);
  const { action, value } = pick(equals, random);
  const score = value === DRAW ? { lead: 0 } : { plies: value - Math.sign(value) };
  return { action, score, line: [action], depth: Math.max(1, Math.abs(value) - 1), nodes: weighed.length };
}

/** A player that wins as quickly as can be, keeps every draw, and loses as slowly as can be. */
export function playerOf(oracle: Oracle): Player {
  return {
    name: 'Perfect',
    async choose(history, effort, { signal } = {}) {
      signal?.throwIfAborted();
      const question = questionOf(history, effort);
      const { position } = question;
      const analysis = await oracle(position, signal);
      signal?.throwIfAborted();
      if (!analysis)
        throw new BoardwrightError(
          'invalid-position',
          `perfect play needs a solution, and none is stored for ${position}; the solve command makes one`,
        );
      return advise(position, analysis, chanceFor(question, effort.seed));
    },
    close: async () => {},
  };
}
