import { advance, optionsForEvent } from '../../../club/fold.ts';
import type { Match } from '../../../club/match.ts';
import type { MatchEvent } from '../../../club/schemas/events.ts';
import type { Compiler } from '../../games/compiler.ts';

/** The match after a stored event, once any game that the event needs is compiled. */
export const replayEvent = (compiler: Compiler, match: Match, event: MatchEvent): Promise<Match> =>
  compiler.withGame(match.rules, optionsForEvent(event), 'stored', () => advance(match, event));
