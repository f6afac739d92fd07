import type { Position } from '../game/index.ts';
import { type Match, takebackPly } from './match.ts';
import { Refusal } from './refusal.ts';
import type { Offer, Result, Seat } from './schemas/common.ts';
import type { NewEvent } from './schemas/events.ts';
import type { Intent } from './schemas/requests.ts';
import { other } from './seats.ts';

/** Why a seat cannot make an offer now, if it cannot. */
export function whyNotOffer(match: Match, seat: Seat, offer: Offer): string | undefined {
  if (offer === 'rematch') {
    if (match.terms.tournament !== undefined) return 'A tournament game has no rematch.';
    if (match.rematch) return 'The rematch has begun.';
    return match.phase === 'over' ? undefined : 'A rematch follows a finished game.';
  }
  if (match.phase !== 'playing') return 'The game is not in play.';
  if (offer === 'hints' && match.hints) return 'Hints are allowed already.';
  return offer === 'takeback' && takebackPly(match, seat) === undefined ? 'You have no move to take back.' : undefined;
}

function agreed(match: Match, offerer: Seat, offer: Offer, newId: () => string): NewEvent {
  switch (offer) {
    case 'draw':
      return { type: 'ended', result: (match.position as Position).end('agreement').outcome() as Result, ruled: false };
    case 'takeback':
      return { type: 'took-back', ply: takebackPly(match, offerer) ?? match.ply };
    case 'hints':
      return { type: 'hints-allowed' };
    case 'rematch':
      return { type: 'rematched', match: newId() };
  }
}

/** What comes of making or answering an offer. To decline one's own is to withdraw it. */
export function handleOffer(
  match: Match,
  seat: Seat,
  intent: Intent<'offer' | 'accept' | 'decline'>,
  newId: () => string,
): NewEvent | null {
  const { offer } = intent;
  const offerer = match.offers[offer];
  if (intent.type === 'decline') return offerer === undefined ? null : { type: 'declined', seat, offer };
  const dependsOnBoard = offer === 'draw' || offer === 'takeback';
  if (dependsOnBoard && intent.ply !== match.ply) throw new Refusal('stale', 'The position has changed. Look again.');

  // Offers that cross are an agreement, except for takebacks, where each player means a different move.
  if (offerer === other(seat) && (intent.type === 'accept' || offer !== 'takeback'))
    return agreed(match, offerer, offer, newId);
  if (intent.type === 'accept') throw new Refusal('stale', 'No such offer stands.');
  const reason = whyNotOffer(match, seat, offer);
  if (reason) throw new Refusal('not-now', reason);
  return offerer === seat ? null : { type: 'offered', seat, offer };
}
