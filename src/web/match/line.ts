// A match's events, as the line that the table shows.
import { type Match, movesOf } from '../../club/match.ts';
import { outcomeOf } from '../../club/record.ts';
import type { EventOf, MatchEvent } from '../../club/schemas/events.ts';
import type { Action } from '../../game/index.ts';
import { begin, extend, finish, type Line, LOSSES, upTo } from '../play/line.ts';

const played = (line: Line, { id, throws }: EventOf<'moved'>): Line =>
  extend(line, line.position.read(id)[0] as Action, throws);

/** The line with its position ended as the match was, unless it ended on the board. */
function stopped(line: Line, { result }: Match): Line {
  const { position, game } = line;
  if (position.next.kind === 'over') return line;
  const reason = LOSSES.find((each) => each === result?.reason);
  if (!result || !reason) return finish(line, { reason: 'agreement' });
  // A flag that draws has no winner to tell whose it was.
  const waitedFor = 'side' in position.next ? position.next.side : position.turn;
  const side = result.winner === null ? waitedFor : game.sides[result.winner === game.sides[0] ? 1 : 0];
  return finish(line, { reason, side });
}

/** The line with the result that stands, if the match has ended. */
function ended(line: Line, match: Match): Line {
  if (match.endedAt === null) return line;
  return { ...stopped(upTo(line, line.steps.length), match), result: outcomeOf(match) };
}

/** Before the game starts, this is its start under the options as they stand. */
export const lineOf = (match: Match): Line =>
  ended(movesOf(match).reduce(played, begin(match.rules.game(match.options))), match);

/** The line after an event, at a cost that does not grow with its length. */
export function lineAfter(line: Line, event: MatchEvent, match: Match): Line {
  switch (event.type) {
    case 'moved':
      return played(line, event);
    case 'took-back':
      return upTo(line, event.ply);
    case 'ended':
    case 'cancelled':
      return ended(line, match);
    case 'chose':
    case 'proposed':
    case 'started':
      return lineOf(match);
    default:
      return line;
  }
}
