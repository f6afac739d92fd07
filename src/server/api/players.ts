import { z } from 'zod';
import { Refusal } from '../../club/refusal.ts';
import { Account } from '../../club/schemas/accounts.ts';
import { MatchSummary, Notice, Player } from '../../club/schemas/answers.ts';
import { Name } from '../../club/schemas/parts.ts';
import { NewGuest } from '../../club/schemas/requests.ts';
import { accountOf, claimName, ownViewOf } from '../club/accounts/accounts.ts';
import type { Club } from '../club/club.ts';
import { awaiting, matchesOf } from '../club/matches/lists.ts';
import { Meter } from '../club/meter.ts';
import { type Api, answers, ById, Done, Paging, security } from './api.ts';
import { forgetToken, signedIn, tokenOf } from './identity.ts';
import { Session, startSession } from './session.ts';

const Key = z.object({ key: z.string().trim().max(100) });

export function playerRoutes(api: Api, club: Club): void {
  const { store, players } = club;
  const guests = new Meter(club.limits.guests, 'new guests', 60);
  const tags = ['Players'];

  api.post(
    '/guests',
    { schema: { tags, summary: 'Become a guest', body: NewGuest, response: answers(Session) } },
    ({ body, ip }, reply) => {
      guests.count(ip);
      return startSession(club, reply, (tx) => players.create(tx, body.name));
    },
  );

  api.get(
    '/me',
    {
      schema: {
        tags,
        summary: 'Who I am, if anyone, and my account, unless I am a guest',
        response: answers(z.object({ player: Player.nullable(), account: Account.nullable() })),
      },
    },
    async ({ player }) => {
      const account = player && (await accountOf(store.db, player.id));
      return { player: player ?? null, account: account ? ownViewOf(account) : null };
    },
  );

  api.patch(
    '/me',
    {
      schema: {
        tags,
        security,
        summary: 'Change my name',
        body: z.strictObject({ name: Name }),
        response: answers(z.object({ player: Player })),
      },
    },
    async (request) => {
      const player = { ...signedIn(request), name: request.body.name };
      await store.write(async (tx) => {
        await claimName(tx, player.id, player.name);
        await players.rename(tx, player.id, player.name);
      });
      return { player };
    },
  );

  api.post(
    '/me/key',
    {
      schema: {
        tags,
        security,
        summary: 'Make the key of a private link, in place of the last',
        response: answers(Key),
      },
    },
    (request) => {
      const { id } = signedIn(request);
      return store.write(async (tx) => {
        await players.revokeAll(tx, id, 'key');
        return { key: await players.issue(tx, id, 'key') };
      });
    },
  );

  api.post(
    '/sessions/from-key',
    { schema: { tags, summary: "Sign in with a private link's key", body: Key, response: answers(Session) } },
    async ({ body }, reply) => {
      const player = await players.holderOf(body.key, 'key');
      if (!player) throw new Refusal('signed-out', 'That private link is wrong, or a newer one has replaced it.');
      return startSession(club, reply, async () => player);
    },
  );

  api.delete(
    '/sessions/current',
    { schema: { tags, security, summary: 'Sign out', response: answers(Done) } },
    async (request, reply) => {
      const token = tokenOf(request);
      if (token && request.player) await store.write((tx) => players.revoke(tx, token));
      forgetToken(reply);
      return {};
    },
  );

  api.get(
    '/me/matches',
    {
      schema: {
        tags,
        security,
        summary: 'My matches, unfinished ones first',
        querystring: Paging,
        response: answers(z.object({ matches: z.array(MatchSummary) })),
      },
    },
    async (request) => ({ matches: await matchesOf(store.db, signedIn(request).id, request.query) }),
  );

  api.get(
    '/me/notices',
    {
      schema: {
        tags,
        security,
        summary: 'The matches that wait for me, the nearest deadline first, and then what I have been told',
        response: answers(z.object({ notices: z.array(Notice) })),
      },
    },
    async (request) => {
      const { id } = signedIn(request);
      const turns = (await awaiting(store.db, id)).map((match) => ({ kind: 'turn' as const, match }));
      return { notices: [...turns, ...(await club.notices.of(id))] };
    },
  );

  api.delete(
    '/me/notices/:id',
    { schema: { tags, security, summary: 'Dismiss a notice', params: ById, response: answers(Done) } },
    async (request) => {
      const { id } = signedIn(request);
      await store.write((tx) => club.notices.clear(tx, id, request.params.id));
      return {};
    },
  );
}
