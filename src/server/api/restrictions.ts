import { z } from 'zod';
import { NewReport, Restricted } from '../../club/schemas/moderation.ts';
import { Restriction } from '../../club/schemas/responses.ts';
import type { Club } from '../club/club.ts';
import { BYTES } from '../club/limits/rates.ts';
import { fileReport } from '../club/moderation/reports.ts';
import { listRestricted, restrict, restrictionOn } from '../club/moderation/restrictions.ts';
import { addressOf } from './address.ts';
import { type Api, ById, Done, Paging, responses, security } from './api.ts';
import { signedIn } from './identity.ts';

/** What any player, a guest too, can do about another. */
export function restrictionRoutes(api: Api, { store, rates, now }: Club): void {
  const route = { tags: ['Muting, blocking and reporting'], security };
  const acting = { ...route, params: ById, response: responses(Done) };

  api.get(
    '/me/restrictions',
    {
      schema: {
        ...route,
        summary: 'Whom I have muted or blocked',
        querystring: Paging,
        response: responses(z.object({ restrictions: z.array(Restricted) })),
      },
    },
    async (request) => ({ restrictions: await listRestricted(store.db, signedIn(request).id, request.query) }),
  );

  api.get(
    '/me/restrictions/:id',
    {
      schema: {
        ...acting,
        summary: 'Whether I have muted or blocked a player',
        response: responses(z.object({ restriction: Restriction.nullable() })),
      },
    },
    async (request) => ({
      restriction: (await restrictionOn(store.db, signedIn(request).id, request.params.id)) ?? null,
    }),
  );

  api.put(
    '/me/restrictions/:id',
    { schema: { ...acting, summary: 'Mute or block a player', body: z.strictObject({ restriction: Restriction }) } },
    async (request) => {
      const { id } = signedIn(request);
      await store.write((tx) => restrict(tx, id, request.params.id, request.body.restriction));
      return {};
    },
  );

  api.delete(
    '/me/restrictions/:id',
    { schema: { ...acting, summary: 'Stop muting or blocking a player' } },
    async (request) => {
      const { id } = signedIn(request);
      await store.write((tx) => restrict(tx, id, request.params.id, null));
      return {};
    },
  );

  api.post(
    '/reports',
    {
      schema: {
        ...route,
        summary: 'Report a player to the administrators',
        body: NewReport,
        response: responses(ById),
      },
    },
    async (request) => {
      const { id } = signedIn(request);
      await rates.stored.count(addressOf(request), BYTES.report + Buffer.byteLength(request.body.reason));
      return store.write(async (tx) => {
        await rates.letters.count(id, tx);
        return { id: await fileReport(tx, id, request.body, now()) };
      });
    },
  );
}
