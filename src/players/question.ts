import { quote } from '../formats/words.ts';
import type { Position } from '../game/position.ts';
import type { Action } from '../game/types.ts';
import { checkUnfinished } from '../game/unfinished.ts';
import { BoardwrightError } from '../rules/error.ts';
import { FULL_SKILL } from './search/skill.ts';
import type { Effort, History } from './types.ts';

/** For an effort that names no limit. */
const DEFAULT_SECONDS = 1;
/** What is left for thinking, however long an engine took to start. */
const LEAST_SECONDS = 0.05;

/** What a player has been asked, checked. */
export interface Question {
  readonly position: Position;
  /** The history, one action at a time. */
  readonly actions: readonly Action[];
  /** The effort that is left now. Time runs from the asking. */
  effort(): Effort;
}

function checkEffort({ skill, seconds, nodes, depth, seed }: Effort): void {
  const check = (name: string, value: number | undefined, fits: (value: number) => boolean, kind: string): void => {
    if (value !== undefined && (typeof value !== 'number' || !fits(value)))
      throw new BoardwrightError('invalid-argument', `\`${name}\` must be ${kind}, not ${quote(value)}`);
  };
  const isCount = (value: number): boolean => Number.isSafeInteger(value) && value > 0;
  check('skill', skill, (value) => value >= 0 && value <= FULL_SKILL, `from 0 to ${FULL_SKILL}`);
  check('seconds', seconds, (value) => value > 0, 'above 0');
  check('nodes', nodes, isCount, 'a whole number above 0');
  check('depth', depth, isCount, 'a whole number above 0');
  check('seed', seed, Number.isSafeInteger, 'a whole number');
}

/** Throws for a bad effort or history, and unless a side has something to choose. */
export function questionOf({ start, actions: given }: History, effort: Effort): Question {
  const asked = performance.now();
  checkEffort(effort);
  const actions: Action[] = [];
  let position = start;
  for (const step of given) {
    for (const action of typeof step === 'string' ? position.read(step) : [step]) {
      position = position.play(action);
      actions.push(action);
    }
  }
  checkUnfinished(position);
  if (position.next.kind === 'chance')
    throw new BoardwrightError('invalid-argument', 'there is nothing to choose: the game is waiting for its dice');
  const seconds = effort.seconds ?? (effort.nodes || effort.depth ? undefined : DEFAULT_SECONDS);
  const left = (all: number): number =>
    Math.max(all - (performance.now() - asked) / 1000, Math.min(all, LEAST_SECONDS));
  return { position, actions, effort: () => ({ ...effort, seconds: seconds && left(seconds) }) };
}
