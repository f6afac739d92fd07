import { z } from 'zod';
import type { MatchEvent } from '../../club/schemas/events.ts';
import { MatchAction } from '../../club/schemas/requests.ts';
import { eventFor, type Viewer, viewerOf } from '../../club/view.ts';
import type { Club } from '../club/club.ts';
import { TOPICS } from '../club/context.ts';
import type { Room } from '../club/matches/room.ts';
import { restrictionsOf } from '../club/moderation/restrictions.ts';
import { After, type Api, ById } from './api.ts';
import { type Caller, callerOf, signedIn } from './identity.ts';
import { eventsFor } from './matches.ts';
import { perform } from './perform.ts';
import { malformed } from './refusals.ts';
import { detachResponse, type Wire, Wires } from './wire.ts';

/** A page hears of each topic at most this often, however busy the club is. */
const GATHER = 250;

/** `me` stands for the player's own topic, which nobody else may follow. */
const Topics = z.object({
  topics: z
    .string()
    .regex(/^(me|lobby|tournaments|tournament:[\w-]{1,64})(,(me|lobby|tournaments|tournament:[\w-]{1,64})){0,9}$/),
});

/** Sends a match as it stands and the events that the client lacks, and from then on each event and each arrival. */
async function followMatch(
  club: Club,
  wire: Wire,
  room: Room,
  player: string | undefined,
  after: number,
): Promise<void> {
  const { matches, presence, store } = club;
  let restrictions = await restrictionsOf(store.db, player);
  let leave: (() => void) | undefined;
  const inTurn = (task: () => Promise<unknown>): void => {
    room.inTurn(task).catch((error: unknown) => wire.fail(error));
  };
  const sit = (): Viewer => {
    const viewer = viewerOf(room.match, player, restrictions);
    if (viewer.you !== null && !leave) {
      leave = presence.enter(room.id, viewer.you);
      wire.onClose(leave);
    }
    return viewer;
  };
  const sendPlayers = (): void =>
    inTurn(async () => wire.send({ type: 'players', players: await presence.seated(room.id, room.match.seats) }));
  const readRestrictions = (): void =>
    inTurn(async () => {
      restrictions = await restrictionsOf(store.db, player);
    });
  const follower = (events: readonly MatchEvent[]): void => {
    const viewer = sit();
    wire.send({ type: 'events', events: events.map((event) => eventFor(viewer, event)), now: club.now() });
    if (events.some(({ type }) => type === 'joined')) sendPlayers();
  };

  if (player !== undefined) wire.onClose(store.news.on(TOPICS.restrictions(player), readRestrictions));
  // In the room's turn, no event can fall between the greeting and the following.
  await room.inTurn(async () => {
    wire.onClose(store.news.on(TOPICS.table(room.id), sendPlayers));
    const events = await eventsFor(club, room, viewerOf(room.match, player, restrictions), after);
    wire.send({ type: 'hello', match: await matches.view(room, player, restrictions), events });
    room.followers.add(follower);
    wire.onClose(() => room.followers.delete(follower));
    sit();
  });
}

function followTopic({ store }: Club, wire: Wire, topic: string, name: string): void {
  let isDue = false;
  const tell = (): void => {
    isDue = false;
    wire.send({ type: 'changed', topic: name });
  };
  wire.onClose(
    store.news.on(topic, () => {
      if (!isDue) setTimeout(tell, GATHER).unref();
      isDue = true;
    }),
  );
  // Whatever the client read before now may be out of date.
  tell();
}

/** Apart from the route's handler, so that it does not keep the request alive. */
const actionHandler =
  (club: Club, wire: Wire, caller: Caller, id: string): Wire['onMessage'] =>
  async (message) => {
    const { data: action, error } = MatchAction.safeParse(message);
    if (!action) throw malformed(error.issues[0]?.path.join('.') ?? '', error.issues[0]?.message ?? '');
    const receipt = await perform(club, caller, id, action, wire.lag);
    wire.send({ type: 'stored', requestId: message.requestId as string, ...receipt });
  };

export function socketRoutes(api: Api, club: Club): void {
  const wires = new Wires(club);

  api.get(
    '/matches/:id/socket',
    { websocket: true, preHandler: detachResponse, schema: { hide: true, params: ById, querystring: After } },
    (socket, request) =>
      wires.accept(socket, request, async (wire) => {
        const { id } = request.params;
        wire.onMessage = actionHandler(club, wire, callerOf(request), id);
        await followMatch(club, wire, await club.matches.room(id), request.player?.id, request.query.after);
      }),
  );

  api.get(
    '/socket',
    { websocket: true, preHandler: detachResponse, schema: { hide: true, querystring: Topics } },
    (socket, request) =>
      wires.accept(socket, request, async (wire) => {
        for (const name of new Set(request.query.topics.split(',')))
          followTopic(club, wire, name === 'me' ? TOPICS.player(signedIn(request).id) : name, name);
      }),
  );
}
