import { isRuled, type Match } from './match.ts';

/** The tags of a match's record that say when it began and how it ended. Its time is in UTC. */
export function tagsOf(match: Match): Record<string, string> {
  const [date = '', time = ''] = new Date(match.startedAt ?? match.endedAt ?? match.at).toISOString().split(/[T.]/);
  const termination = match.phase === 'cancelled' ? 'unterminated' : isRuled(match) && 'adjudication';
  return { Date: date.replaceAll('-', '.'), UTCTime: time, ...(termination && { Termination: termination }) };
}
