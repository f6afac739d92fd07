// Offers and claims between the players, as the table's words and buttons.
import { claimableAt } from '../../club/absence.ts';
import { deadlineOf } from '../../club/clock.ts';
import { isRuled, type Match, mayCancel } from '../../club/match.ts';
import { whyNotOffer } from '../../club/offers.ts';
import type { Offer as Kind, Result, Seat } from '../../club/schemas/common.ts';
import type { MatchEvent } from '../../club/schemas/events.ts';
import { other } from '../../club/seats.ts';
import type { ButtonSpec, ToolbarButton } from '../table/session.ts';
import { say } from '../tuning.ts';
import type { MatchClient } from './client.ts';
import { secondsUntil } from './seconds.ts';

/** The seconds before a claim at which it is announced. Most who drop out are back sooner. */
const CLAIM_NOTICE = 30;

const PHRASES = {
  draw: { mine: 'drawOffered', theirs: 'offersDraw', accept: 'acceptDraw', declined: 'drawDeclined' },
  takeback: { mine: 'takebackAsked', theirs: 'asksTakeback', accept: 'allowTakeback', declined: 'takebackDeclined' },
  hints: { mine: 'hintsAsked', theirs: 'asksHints', accept: 'allowHints', declined: 'hintsDeclined' },
  rematch: { mine: 'rematchOffered', theirs: 'offersRematch', accept: 'acceptRematch', declined: 'rematchDeclined' },
} as const;

/** The offer that stands: the opponent's, which wants an answer, before one's own. */
function pendingOffer({ match, seat }: MatchClient): { kind: Kind; isMine: boolean } | undefined {
  if (seat === null) return undefined;
  const all = Object.entries(match.value.offers).map(([kind, by]) => ({ kind: kind as Kind, isMine: by === seat }));
  return all.find(({ isMine }) => !isMine) ?? all[0];
}

const sendOffer = (client: MatchClient, type: 'offer' | 'accept', offer: Kind) => (): void =>
  client.send({ type, offer, ply: client.match.value.ply });

const link = (label: string, path: string): ButtonSpec => ({ label, act: () => location.assign(path) });

const inWords = ({ winner }: Result): string => (winner === null ? say('draw') : say('wins', { side: winner }));

/** What the headline leaves unsaid of a game that was ruled on. */
function ruling(match: Match): string | undefined {
  if (match.phase === 'cancelled') return say('countsForNobody');
  if (!match.result || !isRuled(match)) return undefined;
  return match.played
    ? say('asPlayed', { result: inWords(match.played) })
    : say('ruled', { result: inWords(match.result) });
}

/** The message for an event in which the opponent declined a seat's offer. Moving declines a draw. */
export function declinedBy(event: MatchEvent, before: Match, after: Match, seat: Seat | null): string | undefined {
  if (seat === null || (event.type !== 'declined' && event.type !== 'moved') || event.seat !== other(seat))
    return undefined;
  const kinds = Object.keys(PHRASES) as Kind[];
  const kind = kinds.find((each) => before.offers[each] === seat && after.offers[each] === undefined);
  return kind && say(PHRASES[kind].declined);
}

/** The seconds until this screen's player may claim the game, if their opponent has gone. */
function claimWait(client: MatchClient): number | undefined {
  const { match, players, seat } = client;
  const opponent = seat === null ? null : players.value[other(seat)];
  const from = seat === null || !opponent ? null : claimableAt(match.value, seat, opponent);
  return from === null ? undefined : secondsUntil(client, from);
}

/** Rounded down, so that nobody counts on time that they do not have, and a screen reader is not told every second. */
const roughly = (seconds: number): string => `${seconds > 10 ? seconds - (seconds % 10) : seconds} s`;

function firstMoveDue(client: MatchClient): string | undefined {
  const { clock, rules } = client.match.value;
  const deadline = clock?.running === null ? deadlineOf(clock) : null;
  if (deadline === null || clock?.due == null) return undefined;
  return say('firstMoveDue', { side: rules.sides[clock.due], time: roughly(secondsUntil(client, deadline)) });
}

function absence(client: MatchClient): string | undefined {
  const { match, players, seat } = client;
  const wait = claimWait(client);
  if (wait !== undefined && wait <= CLAIM_NOTICE)
    return wait > 0 ? say('claimLater', { time: `${Math.ceil(wait / 10) * 10} s` }) : say('claimNow');
  // In a slow game the opponent is expected to be away.
  const isSlow = match.value.terms.clock?.kind === 'days';
  return seat === null || isSlow || players.value[other(seat)]?.present ? undefined : say('disconnected');
}

/** `declined` is the answer to this screen's last offer. */
export function statusTextOf(client: MatchClient, isAhead: boolean, declined: string | undefined): string | undefined {
  const { match, seat, socket } = client;
  const { phase, clock } = match.value;
  const offer = pendingOffer(client);
  if (socket?.connection.value === 'lost') return say(isAhead && clock?.running === seat ? 'notSent' : 'reconnecting');
  if (offer) return say(PHRASES[offer.kind][offer.isMine ? 'mine' : 'theirs']);
  if (phase !== 'playing') return ruling(match.value) ?? declined;
  return (
    (socket && !isAhead ? firstMoveDue(client) : undefined) ??
    (claimWait(client) === undefined ? declined : undefined) ??
    absence(client)
  );
}

export function buttonsOf(client: MatchClient): ButtonSpec[] {
  const { id, match, seat, socket } = client;
  const { phase, rematch, terms } = match.value;
  const offer = pendingOffer(client);
  if (claimWait(client) === 0) return [{ label: say('claim'), act: () => client.send({ type: 'claim' }) }];
  if (offer) {
    const decline = (): void => client.send({ type: 'decline', offer: offer.kind });
    if (offer.isMine) return [{ label: say('withdraw'), act: decline, isPlain: true }];
    return [
      { label: say(PHRASES[offer.kind].accept), act: sendOffer(client, 'accept', offer.kind) },
      { label: say('decline'), act: decline },
    ];
  }
  if (phase === 'playing') return socket ? [] : [link(say('watchLive'), `/match/${id}`)];
  if (terms.tournament !== undefined) return [link(say('toTournament'), `/tournaments/${terms.tournament}`)];
  const club = link(say('toClub'), '/club');
  if (rematch) return [link(say('toRematch'), `/match/${rematch}`), club];
  const mayAsk = seat !== null && phase === 'over';
  return mayAsk ? [{ label: say('rematch'), act: sendOffer(client, 'offer', 'rematch') }, club] : [club];
}

export function toolsOf(client: MatchClient): ToolbarButton[] {
  const [match, { seat }] = [client.match.value, client];
  if (seat === null || match.phase !== 'playing') return [];
  const asking = (kind: Kind, title: string, label: string) => ({
    disabled: whyNotOffer(match, seat, kind) !== undefined || match.offers[kind] === seat,
    asks: { title, answers: [{ label, act: sendOffer(client, 'offer', kind) }] },
  });
  const leaving = (type: 'cancel' | 'resign', title: string, label: string) => ({
    asks: { title, answers: [{ label, act: () => client.send({ type }) }] },
  });
  const hints: ToolbarButton = { icon: 'hint', label: say('hints'), ...asking('hints', say('askHints'), say('ask')) };
  return [
    ...(match.hints ? [] : [hints]),
    { icon: 'undo', label: say('takeback'), ...asking('takeback', say('askTakeback'), say('ask')) },
    { icon: 'draw', label: say('offerDraw'), ...asking('draw', say('askOfferDraw'), say('offer')) },
    mayCancel(match)
      ? { icon: 'close', label: say('callOff'), ...leaving('cancel', say('askCallOff'), say('confirmCallOff')) }
      : { icon: 'resign', label: say('resign'), ...leaving('resign', say('askResign'), say('confirmResign')) },
  ];
}
