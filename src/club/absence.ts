// What follows in a timed game when a player is absent.
import { initialTime } from './clock.ts';
import type { Match } from './match.ts';
import type { Seat } from './schemas/common.ts';
import type { Attendance } from './schemas/responses.ts';
import { other } from './seats.ts';

/** In milliseconds: long enough for a phone to change networks, or for a page to be opened again. */
const GRACE = 60_000;
/** On a long clock, an opponent may be away for this share of it. */
const SHARE_OF_CLOCK = 0.1;

/** Whether a match limits its first moves. Outside a tournament, a game that nobody begins can be called off. */
export const limitsFirstMove = ({ terms }: Match): boolean =>
  terms.tournament !== undefined && terms.clock?.kind === 'increment';

/** When a seat's last socket closed, unless the seat has acted since, as a program that needs no socket does. */
const absentSince = ({ actedAt }: Match, seat: Seat, { leftAt }: Attendance): number | null =>
  leftAt !== null && leftAt >= actedAt[seat] ? leftAt : null;

/** Whether a player who came to a match has gone again, and so would not see it start. */
export const isAway = (match: Match, seat: Seat, attendance: Attendance, now: number): boolean =>
  !attendance.present && (absentSince(match, seat, attendance) !== null || now - match.actedAt[seat] > GRACE);

/** From when a seat may claim a game on a minutes clock, if its opponent has gone and it is their turn. */
export function claimableAt(match: Match, seat: Seat, opponent: Attendance): number | null {
  const { clock } = match;
  const since = absentSince(match, other(seat), opponent);
  if (since === null || clock?.control.kind !== 'increment' || clock.running !== other(seat)) return null;
  return Math.max(since, clock.since) + Math.max(GRACE, SHARE_OF_CLOCK * initialTime(clock.control));
}
