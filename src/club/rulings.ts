import { type Match, seatOf } from './match.ts';
import { ending, rule } from './referee.ts';
import { Refusal } from './refusal.ts';
import type { Seat } from './schemas/common.ts';
import { other } from './seats.ts';
import { type Step, StepBuilder } from './step-builder.ts';

/** A decision on a match by an organiser, an administrator or the server. It is one event, or none. */
export type Ruling = (match: Match, now: number) => Step;

const noChange: Ruling = (match, now) => new StepBuilder(match, now);

/** Cancels a match, and any result that it has. Its moves stay. */
export const annul: Ruling = (match, now) =>
  new StepBuilder(match, now).add(match.phase === 'cancelled' ? null : { type: 'cancelled', seat: null });

/** Annuls a match unless it has ended. */
export const cancelUnfinished: Ruling = (match, now) => (match.result ? noChange : annul)(match, now);

/** Annuls a match unless its free seat has been taken. */
export const withdrawInvitation: Ruling = (match, now) => (match.seats.includes(null) ? annul : noChange)(match, now);

/** A win for a seat, or a draw. If that is how the game was played out, its own reason and scores stand again. */
export const award =
  (winner: Seat | null): Ruling =>
  (match, now) => {
    const { result, played, rules } = match;
    const side = winner === null ? null : rules.sides[winner];
    if (result?.winner === side) return noChange(match, now);
    if (played?.winner === side)
      return new StepBuilder(match, now).add({ type: 'ended', result: played, ruled: false });
    return rule(match, winner === null ? null : other(winner), now);
  };

/** Whether a player has a seat at a game that has been played here, in whole or in part. */
const isPlayedBy = (match: Match, player: string): boolean =>
  seatOf(match, player) !== null && (match.played !== null || match.ply > 0);

/** The same ruling, refused if it would change a played game of the one who makes it. */
export const refuseOwnGames =
  (by: string, ruling: Ruling): Ruling =>
  (match, now) => {
    const step = ruling(match, now);
    if (step.events.length === 0 || !isPlayedBy(match, by)) return step;
    throw new Refusal(
      'not-yours',
      'Nobody may rule on a game that they have played. Ask an administrator who did not.',
    );
  };

/** A player who chooses to go loses a game in play as if they had resigned it. One that has not begun is called off. */
export const leave =
  (player: string): Ruling =>
  (match, now) => {
    const [{ phase, position, rules }, seat] = [match, seatOf(match, player)];
    if (phase !== 'playing' || !position || seat === null) return cancelUnfinished(match, now);
    return new StepBuilder(match, now).add(ending(position.end('forfeit', rules.sides[seat])));
  };

/** A player who is put out loses a game in play. One that has not begun is called off, unless it too is forfeited. */
export const expel =
  (player: string, forfeitsAll = false): Ruling =>
  (match, now) =>
    match.endedAt === null && (forfeitsAll || match.phase === 'playing')
      ? rule(match, seatOf(match, player), now)
      : cancelUnfinished(match, now);

/** The same ruling, for all games but those that its maker has played in, which go on. */
export const exceptOwnGames =
  (by: string, ruling: Ruling): Ruling =>
  (match, now) =>
    (isPlayedBy(match, by) ? noChange : ruling)(match, now);
