// What the players may ask of each other, as the table's words and buttons.
import { mayCancel } from '../../club/match.ts';
import { whyNotOffer } from '../../club/offers.ts';
import type { Offer as Kind } from '../../club/schemas/parts.ts';
import { other } from '../../club/seats.ts';
import type { Line } from '../play/line.ts';
import type { Offer, Tool } from '../table/session.ts';
import { say } from '../tuning.ts';
import type { Follower } from './follower.ts';

const PHRASES = {
  draw: { mine: 'drawOffered', theirs: 'offersDraw', accept: 'acceptDraw' },
  takeback: { mine: 'takebackAsked', theirs: 'asksTakeback', accept: 'allowTakeback' },
  hints: { mine: 'hintsAsked', theirs: 'asksHints', accept: 'allowHints' },
  rematch: { mine: 'rematchOffered', theirs: 'offersRematch', accept: 'acceptRematch' },
} as const;

/** The offer that stands: the opponent's, which wants an answer, before one's own. */
function standing({ match, seat }: Follower): { kind: Kind; isMine: boolean } | undefined {
  if (seat === null) return undefined;
  const all = Object.entries(match.value.offers).map(([kind, by]) => ({ kind: kind as Kind, isMine: by === seat }));
  return all.find(({ isMine }) => !isMine) ?? all[0];
}

const bargain = (follower: Follower, type: 'offer' | 'accept', offer: Kind) => (): void =>
  follower.send({ type, offer, ply: follower.match.value.ply });

const link = (label: string, path: string): Offer => ({ label, act: () => location.assign(path) });

/** An organiser's word, where the board tells another story. */
function ruling({ match }: Follower, { position }: Line): string | undefined {
  const [{ result }, outcome] = [match.value, position.outcome()];
  if (!result || !outcome || (result.winner === outcome.winner && result.reason === outcome.reason)) return undefined;
  return say('ruled', { result: result.winner === null ? say('draw') : say('wins', { side: result.winner }) });
}

export function newsOf(follower: Follower, line: Line): string | undefined {
  const { match, players, seat, socket } = follower;
  const { phase } = match.value;
  const offer = standing(follower);
  if (socket?.connection.value === 'lost') return say('reconnecting');
  if (offer) return say(PHRASES[offer.kind][offer.isMine ? 'mine' : 'theirs']);
  if (phase !== 'playing' || seat === null) return ruling(follower, line);
  // In a slow game the opponent is expected to be away.
  const isSlow = match.value.terms.clock?.kind === 'days';
  return isSlow || players.value[other(seat)]?.present ? undefined : say('disconnected');
}

export function offersOf(follower: Follower): Offer[] {
  const { id, match, seat, socket } = follower;
  const { phase, rematch, terms } = match.value;
  const offer = standing(follower);
  if (offer) {
    const decline = (): void => follower.send({ type: 'decline', offer: offer.kind });
    if (offer.isMine) return [{ label: say('withdraw'), act: decline, isPlain: true }];
    return [
      { label: say(PHRASES[offer.kind].accept), act: bargain(follower, 'accept', offer.kind) },
      { label: say('decline'), act: decline },
    ];
  }
  if (phase === 'playing') return socket ? [] : [link(say('watchLive'), `/match/${id}`)];
  if (terms.tournament !== undefined) return [link(say('toTournament'), `/tournaments/${terms.tournament}`)];
  const club = link(say('toClub'), '/club');
  if (rematch) return [link(say('toRematch'), `/match/${rematch}`), club];
  const mayAsk = seat !== null && phase === 'over';
  return mayAsk ? [{ label: say('rematch'), act: bargain(follower, 'offer', 'rematch') }, club] : [club];
}

export function toolsOf(follower: Follower): Tool[] {
  const [match, { seat }] = [follower.match.value, follower];
  if (seat === null || match.phase !== 'playing') return [];
  const asking = (kind: Kind, title: string, label: string) => ({
    disabled: whyNotOffer(match, seat, kind) !== undefined || match.offers[kind] === seat,
    asks: { title, answers: [{ label, act: bargain(follower, 'offer', kind) }] },
  });
  const leaving = (type: 'cancel' | 'resign', title: string, label: string) => ({
    asks: { title, answers: [{ label, act: () => follower.send({ type }) }] },
  });
  const hints: Tool = { icon: 'hint', label: say('hints'), ...asking('hints', say('askHints'), say('ask')) };
  return [
    ...(match.hints ? [] : [hints]),
    { icon: 'undo', label: say('takeback'), ...asking('takeback', say('askTakeback'), say('ask')) },
    { icon: 'draw', label: say('offerDraw'), ...asking('draw', say('askOfferDraw'), say('offer')) },
    mayCancel(match)
      ? { icon: 'close', label: say('callOff'), ...leaving('cancel', say('askCallOff'), say('confirmCallOff')) }
      : { icon: 'resign', label: say('resign'), ...leaving('resign', say('askResign'), say('confirmResign')) },
  ];
}
