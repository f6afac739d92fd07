import { z } from 'zod';
import { Refusal } from '../../club/refusal.ts';
import { Account } from '../../club/schemas/accounts.ts';
import { Name } from '../../club/schemas/common.ts';
import { NewGuest } from '../../club/schemas/requests.ts';
import { MatchSummary, Notice, Player, Refused } from '../../club/schemas/responses.ts';
import { accountOf, checkNameFree, claimName, emailOf, ownViewOf } from '../club/accounts/accounts.ts';
import { lockPlayer } from '../club/accounts/players.ts';
import { endSession, findSession, issueToken, revokeKey } from '../club/accounts/sessions.ts';
import type { Club } from '../club/club.ts';
import { BYTES } from '../club/limits/rates.ts';
import { awaiting, matchesOf } from '../club/matches/lists.ts';
import { addressOf } from './address.ts';
import { type Api, ById, Done, Paging, responses, security } from './api.ts';
import { clearSessionCookie, setCookie } from './cookies.ts';
import { signedIn } from './identity.ts';
import { noteDevice, SignedIn, startSession } from './session.ts';

const Key = z.object({ key: z.string().trim().max(100) });

const Me = z.object({
  player: Player.nullable(),
  account: Account.nullable(),
  refused: Refused.omit({ match: true }).optional().describe('Why the token that I sent can do nothing'),
});

export function playerRoutes(api: Api, club: Club): void {
  const { store, players, rates, outbox, now } = club;
  const tags = ['Players'];

  api.post(
    '/guests',
    { schema: { tags, summary: 'Become a guest', body: NewGuest, response: responses(SignedIn) } },
    async (request, reply) => {
      const [{ name }, refusal] = [request.body, request.session?.refusal];
      if (refusal?.code === 'suspended') throw refusal;
      await rates.stored.count(addressOf(request), BYTES.player);
      return startSession(club, reply, async (tx) => {
        await rates.guests.count(addressOf(request), tx);
        if (name !== undefined) await checkNameFree(tx.db, name);
        return players.create(tx, name);
      });
    },
  );

  api.get(
    '/me',
    { schema: { tags, summary: 'Who I am, if anyone, and my account, unless I am a guest', response: responses(Me) } },
    async ({ player, session }) => {
      const account = player && (await accountOf(store.db, player.id));
      const refused = session?.refusal && { error: session.refusal.code, message: session.refusal.message };
      return { player: player ?? null, account: account ? ownViewOf(account) : null, refused };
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
        response: responses(z.object({ player: Player })),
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
        summary: 'Make the key of a guest’s private link, in place of the last',
        response: responses(Key),
      },
    },
    (request) => {
      const { id } = signedIn(request);
      return store.write(async (tx) => {
        if ((await lockPlayer(tx, id)).kind !== 'guest')
          throw new Refusal(
            'not-yours',
            'An account has no private link. Sign in with your password on the other device.',
          );
        await revokeKey(tx, id);
        return { key: await issueToken(tx, id, 'key', now()) };
      });
    },
  );

  api.post(
    '/sessions/from-key',
    { schema: { tags, summary: "Sign in with a private link's key", body: Key, response: responses(SignedIn) } },
    async (request, reply) => {
      await rates.stored.count(addressOf(request), BYTES.player);
      return startSession(club, reply, async (tx) => {
        const found = await findSession(club, request.body.key, 'key', tx.db);
        // The guest may be registering at this moment.
        const isGuest = found && (await lockPlayer(tx, found.player.id)).kind === 'guest';
        if (found?.refusal?.code === 'suspended' || (isGuest && !found.refusal)) return found.player;
        throw new Refusal(
          'signed-out',
          'That private link is wrong or too old, a newer one has replaced it, or its guest has registered.',
        );
      });
    },
  );

  api.delete(
    '/sessions/current',
    { schema: { tags, security, summary: 'Sign out', response: responses(Done) } },
    async ({ session, player }, reply) => {
      const device =
        session &&
        (await store.write(async (tx) => {
          await endSession(tx, session, 'sign-out');
          return player && (await accountOf(tx.db, player.id)) && noteDevice(club, tx, reply, player.id);
        }));
      clearSessionCookie(reply);
      if (device) setCookie(reply, 'device', device);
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
        response: responses(z.object({ matches: z.array(MatchSummary) })),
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
        response: responses(z.object({ notices: z.array(Notice) })),
      },
    },
    async (request) => {
      const { id } = signedIn(request);
      const turns = (await awaiting(store.db, id)).map((match) => ({ kind: 'turn' as const, match }));
      const account = outbox.isEnabled ? await accountOf(store.db, id) : undefined;
      const email = account && !account.email_confirmed && emailOf(account);
      const unconfirmed = email ? [{ kind: 'unconfirmed' as const, email }] : [];
      return { notices: [...turns, ...(await club.notices.of(id)), ...unconfirmed] };
    },
  );

  api.delete(
    '/me/notices/:id',
    { schema: { tags, security, summary: 'Dismiss a notice', params: ById, response: responses(Done) } },
    async (request) => {
      const { id } = signedIn(request);
      await store.write((tx) => club.notices.clear(tx, id, request.params.id));
      return {};
    },
  );
}
