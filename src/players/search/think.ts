import type { Position } from '../../game/position.ts';
import { questionOf } from '../question.ts';
import type { Advice, Effort } from '../types.ts';
import { adviceOf, jobOf } from './job.ts';
import { runJob } from './run.ts';

/** The general player's choice for the side that `next` names. It holds this thread until it has chosen. */
export function think(position: Position, effort: Effort = {}): Advice {
  const question = questionOf({ start: position, actions: [] }, effort);
  return adviceOf(position, runJob(jobOf(position, question.effort())));
}
