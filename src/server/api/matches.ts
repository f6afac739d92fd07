import { z } from 'zod';
import { seatOf } from '../../club/match.ts';
import { Refusal } from '../../club/refusal.ts';
import { MatchSummary, MatchView, Receipt } from '../../club/schemas/answers.ts';
import { MatchEvent } from '../../club/schemas/events.ts';
import type { Seat } from '../../club/schemas/parts.ts';
import { MatchAction, Move, NewMatch } from '../../club/schemas/requests.ts';
import { seatNamed, withSeat } from '../../club/seats.ts';
import { forWatchers } from '../../club/view.ts';
import { unknown } from '../../formats/words.ts';
import type { Club } from '../club/club.ts';
import { readEntries } from '../club/matches/journal.ts';
import { countInvitations, lobby } from '../club/matches/lists.ts';
import type { Room } from '../club/matches/room.ts';
import { After, type Api, answers, ById, Paging, security } from './api.ts';
import { signedIn } from './identity.ts';
import { OPTIONS_WEIGHT, perform } from './perform.ts';

/** A match's events after a number, as one viewer may see them. */
export async function eventsFor(
  { store }: Club,
  { id, match }: Room,
  player: string | undefined,
  after: number,
): Promise<MatchEvent[]> {
  const entries = after < match.number ? await readEntries(store.db, id, after, match.number) : [];
  const isSeated = seatOf(match, player) !== null;
  return entries.map(({ event }) => (isSeated ? event : forWatchers(event)));
}

function seatFor(sides: readonly string[], side: string | undefined, random: () => number): Seat {
  if (side === undefined) return 0;
  const seat = seatNamed(sides, side);
  if (seat !== undefined) return seat;
  if (side.trim().toLowerCase() === 'random') return random() < 0.5 ? 0 : 1;
  throw new Refusal('illegal', unknown('side', side, [...sides, 'random']));
}

async function invite(club: Club, player: string, wish: NewMatch): Promise<string> {
  const { store, matches, limits } = club;
  club.requests.count(player, OPTIONS_WEIGHT);
  const terms = await matches.terms(wish);
  const rules = await club.definitions.rules(terms.definition);
  const seats = withSeat<string | null>([null, null], seatFor(rules.sides, wish.side, club.random), player);
  const [id] = await store.write(async (tx) => {
    if ((await countInvitations(tx.db, player)) >= limits.invitations)
      throw new Refusal('over-limit', `You have ${limits.invitations} invitations waiting. Cancel one first.`);
    return matches.create(tx, [{ terms, seats, arrived: [player] }]);
  });
  return id as string;
}

export function matchRoutes(api: Api, club: Club): void {
  const { store, matches } = club;
  const tags = ['Matches'];
  const acting = { tags, security, params: ById, response: answers(Receipt) };
  const listing = { tags, querystring: Paging, response: answers(z.object({ matches: z.array(MatchSummary) })) };

  api.post(
    '/matches',
    { schema: { tags, security, summary: 'Make a match', body: NewMatch, response: answers(ById) } },
    async (request) => ({ id: await invite(club, signedIn(request).id, request.body) }),
  );

  api.get('/matches', { schema: { ...listing, summary: 'Games in play' } }, async ({ query }) => ({
    matches: await lobby(store.db, 'playing', query),
  }));

  api.get('/challenges', { schema: { ...listing, summary: 'Open challenges' } }, async ({ query }) => ({
    matches: await lobby(store.db, 'waiting', query),
  }));

  api.get(
    '/matches/:id',
    { schema: { tags, summary: 'A match as it stands', params: ById, response: answers(MatchView) } },
    async ({ params, player }) => matches.view(await matches.room(params.id), player?.id),
  );

  api.get(
    '/matches/:id/events',
    {
      schema: {
        tags,
        summary: "A match's log",
        params: ById,
        querystring: After,
        response: answers(z.object({ events: z.array(MatchEvent) })),
      },
    },
    async ({ params, query, player }) => ({
      events: await eventsFor(club, await matches.room(params.id), player?.id, query.after),
    }),
  );

  api.post('/matches/:id/join', { schema: { ...acting, summary: 'Take my seat, or the free one' } }, (request) =>
    perform(club, request.params.id, signedIn(request).id, { type: 'join' }),
  );

  api.post('/matches/:id/moves', { schema: { ...acting, summary: 'Play a game action', body: Move } }, (request) =>
    perform(club, request.params.id, signedIn(request).id, { type: 'move', ...request.body }),
  );

  api.post(
    '/matches/:id/actions',
    { schema: { ...acting, summary: 'Set up, move, offer, answer, chat, resign or cancel', body: MatchAction } },
    (request) => perform(club, request.params.id, signedIn(request).id, request.body),
  );

  api.get(
    '/definitions/:id',
    { schema: { tags, summary: "The game file that a match's `terms.definition` names, as JSON", params: ById } },
    async ({ params }, reply) => {
      const text = await club.definitions.text(params.id);
      return reply.type('application/json').header('cache-control', 'public, max-age=31536000, immutable').send(text);
    },
  );
}
