// What a match's record says, on its page and in an export alike.
import type { Outcome } from '../game/index.ts';
import { ADJUDICATION } from '../records/ending.ts';
import { isRuled, type Match } from './match.ts';

/** The result that stands, which a ruling may have made another than the board's. */
export const outcomeOf = (match: Match): Outcome | null =>
  match.result && ({ ...match.result, ...(isRuled(match) && { reason: ADJUDICATION }) } as Outcome);

export const playedAt = ({ startedAt, endedAt, at }: Match): number => startedAt ?? endedAt ?? at;
