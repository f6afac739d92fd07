import type { Action, Position } from '../game/index.ts';
import { claimableAt, isAway, limitsFirstMove } from './absence.ts';
import { deadlineOf } from './clock.ts';
import { Draft, type Step } from './draft.ts';
import { begin } from './fold.ts';
import { chatClosesAt, type Match, mayCancel, seatOf, seatToAct } from './match.ts';
import { bargain } from './offers.ts';
import { type Plan, rematchOf } from './plan.ts';
import { Refusal } from './refusal.ts';
import type { Rules } from './rules.ts';
import type { Attendance } from './schemas/answers.ts';
import type { EventOf, Happening } from './schemas/events.ts';
import type { Result, Seat } from './schemas/parts.ts';
import type { Intent } from './schemas/requests.ts';
import { type BySeat, other, SEATS } from './seats.ts';
import { negotiate } from './set-up.ts';

/** Events other than moves, past which a match takes no more talk. It can still be played out. */
const MOST_TALK = 5000;
const TALK: readonly Intent['type'][] = ['say', 'offer', 'choose', 'propose'];

/** All that the referee needs from the outside world. */
export interface World {
  readonly now: number;
  /** Gives numbers from 0 up to 1. */
  readonly random: () => number;
  readonly newId: () => string;
  /** The milliseconds of lag to refund to the player who is acting, already capped. */
  readonly lag?: number;
  /** Who is at the table. It is needed only for the actions that `needsAttendance` names. */
  readonly attendance?: BySeat<Attendance | null> | undefined;
  /** The milliseconds for a first move, in a match that limits it. */
  readonly firstMove?: number;
}

/** A claim, and whatever may start a game that limits its first moves. */
export const needsAttendance = (match: Match, { type }: Intent): boolean =>
  type === 'claim' || (limitsFirstMove(match) && (type === 'join' || type === 'ready'));

/** A time during which the players could not be served. */
export interface Outage {
  readonly from: number;
  readonly to: number;
}

export function create(rules: Rules, { terms, seats, arrived }: Plan, world: World): Step {
  const created: EventOf<'created'> = { type: 'created', format: 1, terms, seats, number: 1, at: world.now };
  const draft = new Draft(begin(rules, created), world.now);
  for (const player of arrived) draft.add(join(draft.match, player));
  carryOn(draft, world);
  return { match: draft.match, events: [created, ...draft.events] };
}

/** What comes of a player's action. It throws a `Refusal` or a `BoardwrightError` if nothing may. */
export function act(match: Match, player: string, intent: Intent, world: World): Step {
  const draft = new Draft(match, world.now).add(judge(match, player, intent, world));
  const step = carryOn(draft.add(departure(draft.match, player, world)), world);
  const { match: after, events } = step;
  if (after.rematch === match.rematch) return step;
  return { match: after, events, rematch: create(after.rules, rematchOf(after), { ...world, now: after.at }) };
}

/**
 * What time alone has done to a match: its clock is excused every outage, and a flag falls once it is `grace` past its
 * deadline. This comes before any action, so that a move and a flag cannot both stand.
 */
export function keepTime(match: Match, now: number, grace: number, outages: readonly Outage[] = []): Step {
  const draft = new Draft(match, now);
  const { clock, position, rules } = match;
  if (!clock || !position || clock.due === null || deadlineOf(clock) === null) return draft;
  for (const { from, to } of outages) {
    // If the log has gone past its end, its length is still excused, and no more.
    const late = Math.max(0, draft.match.at - to);
    if (to > clock.since) draft.add({ type: 'resumed', downSince: from + late }, to);
  }
  if (now < (deadlineOf(draft.match.clock) ?? Infinity) + grace) return draft;
  const loser = rules.sides[clock.due];
  return draft.add(ending(position.end(clock.running === null ? 'forfeit' : 'timeout', loser)));
}

/** An organiser's word: a forfeit by one seat, or a draw. It ends a match at any stage, or replaces its result. */
export function rule(match: Match, loser: Seat | null, now: number): Step {
  const { rules, terms } = match;
  // A wager is settled on the antes alone, since the game as it was played no longer counts.
  const start = rules.game(match.position ? match.options : terms.options).start();
  const end = loser === null ? start.end('agreement') : start.end('forfeit', rules.sides[loser]);
  return new Draft(match, now).add(ending(end, true));
}

export const ending = (position: Position, ruled = false): Happening => ({
  type: 'ended',
  result: position.outcome() as Result,
  ruled,
});

const moved = (seat: Seat | null, { id, text, kind }: Action): Extract<Happening, { type: 'moved' }> => ({
  type: 'moved',
  seat,
  id,
  text,
  kind,
});

/** A game whose first moves are limited does not start while the opponent is away: they must come to it again. */
function departure(match: Match, player: string, { attendance, now }: World): Happening | null {
  const own = seatOf(match, player);
  if (own === null || !attendance || match.phase !== 'set-up' || match.setUp) return null;
  const seat = other(own);
  return attendance[seat] && isAway(match, seat, attendance[seat], now) ? { type: 'left', seat } : null;
}

/** Adds whatever follows with no player's word: the start, the dice and the end. */
function carryOn(draft: Draft, { random, firstMove }: World): Step {
  for (;;) {
    const { phase, setUp, position, rules, options } = draft.match;
    const next = phase === 'playing' ? position?.next.kind : undefined;
    if (phase === 'set-up' && !setUp) {
      const limit = firstMove !== undefined && limitsFirstMove(draft.match) && { firstMove };
      draft.add({ type: 'started', options: rules.draw(options, random), ...limit });
    } else if (position && next === 'over') draft.add(ending(position));
    else if (position && next === 'chance') {
      const { result, throws } = position.roll(random);
      draft.add({ ...moved(null, result), throws });
    } else return draft;
  }
}

function join(match: Match, player: string): Happening | null {
  const own = seatOf(match, player);
  if (own !== null && (match.arrived[own] || match.phase !== 'waiting')) return null;
  if (match.phase === 'cancelled') throw new Refusal('not-now', 'This match was called off.');
  const seat = own ?? SEATS.find((each) => match.seats[each] === null);
  if (seat === undefined) throw new Refusal('not-now', 'Both seats are taken. You may watch.');
  return { type: 'joined', seat, player };
}

const NOT_IN_PLAY: Readonly<Record<Match['phase'], string>> = {
  waiting: 'The game has not started: both players must first join it.',
  'set-up': 'The game has not started: both players must first be ready at each stage of set-up.',
  playing: 'The game has not started.',
  over: 'The game is over.',
  cancelled: 'This match was called off.',
};

function inPlay({ phase, position }: Match): Position {
  if (phase === 'playing' && position) return position;
  throw new Refusal('not-now', NOT_IN_PLAY[phase]);
}

function move(match: Match, seat: Seat, { ply, move: text }: Intent<'move'>, lag = 0): Happening {
  if (match.position && ply !== match.ply)
    throw new Refusal('stale', `That answers ply ${ply}, and the game is at ply ${match.ply}.`);
  if (match.position && match.phase !== 'playing') throw new Refusal('stale', 'The game is over.');
  const position = inPlay(match);
  const notYourTurn = (): Refusal => new Refusal('not-yours', 'It is not your turn.');
  const isOnTurn = seatToAct(position) === seat;
  let actions: Action[];
  try {
    actions = position.read(text);
  } catch (error) {
    throw isOnTurn || position.actions(match.rules.sides[seat]).length > 0 ? error : notYourTurn();
  }
  const [action] = actions;
  if (!action || actions.length > 1)
    throw new Refusal('illegal', 'Send one action at a time. The server rolls the dice.');
  if (action.side !== match.rules.sides[seat])
    throw isOnTurn ? new Refusal('not-yours', "That is your opponent's to play.") : notYourTurn();
  return { ...moved(seat, action), ...(lag > 0 && match.clock?.running === seat && { refund: lag }) };
}

/** It is won as a flag would win it, so a side that cannot win gets a draw. */
function claim(match: Match, seat: Seat, { attendance, now }: World): Happening {
  const position = inPlay(match);
  const opponent = attendance?.[other(seat)];
  const from = opponent ? claimableAt(match, seat, opponent) : null;
  if (from === null)
    throw new Refusal(
      'not-now',
      'A game can be claimed only on a minutes clock, when an opponent who is to move has gone.',
    );
  if (now < from)
    throw new Refusal('not-now', `Your opponent has ${Math.ceil((from - now) / 1000)} s more to come back.`);
  const loser = match.rules.sides[other(seat)];
  const flagged = position.end('timeout', loser);
  return ending(flagged.outcome()?.winner === null ? flagged : position.end('forfeit', loser));
}

function judge(match: Match, player: string, intent: Intent, world: World): Happening | null {
  if (intent.type === 'join') return join(match, player);
  const seat = seatOf(match, player);
  if (seat === null) throw new Refusal('not-yours', 'You have no seat in this match.');
  if (TALK.includes(intent.type) && match.number - match.ply > MOST_TALK)
    throw new Refusal('over-limit', `A match holds at most ${MOST_TALK} messages, offers and changes.`);

  switch (intent.type) {
    case 'choose':
    case 'propose':
    case 'ready':
      if (!match.arrived[seat]) throw new Refusal('not-now', 'Join the match first.');
      return negotiate(match, seat, intent);
    case 'move':
      return move(match, seat, intent, world.lag);
    case 'offer':
    case 'accept':
    case 'decline':
      return bargain(match, seat, intent, world.newId);
    case 'say':
      if (world.now > (chatClosesAt(match) ?? Infinity))
        throw new Refusal('not-now', 'The chat closed an hour after the game.');
      return { type: 'said', seat, text: intent.text };
    case 'resign':
      return ending(inPlay(match).end('resignation', match.rules.sides[seat]));
    case 'claim':
      return claim(match, seat, world);
    case 'cancel':
      if (!mayCancel(match)) throw new Refusal('not-now', 'This match can no longer be called off.');
      return { type: 'cancelled', seat };
  }
}
