import { z } from 'zod';
import { Id } from '../../club/schemas/common.ts';
import { Meeting, NewSuggestion } from '../../club/schemas/tournaments.ts';
import { emailOf } from '../club/accounts/accounts.ts';
import type { Club } from '../club/club.ts';
import { calendarOf } from '../mail/calendar.ts';
import { type Api, ById, responses, security } from './api.ts';
import { asFile } from './downloads.ts';
import { registered, signedIn } from './identity.ts';

export function timeRoutes(api: Api, club: Club): void {
  const { store, meetings, rates, outbox, publicUrl } = club;
  const route = { tags: ['Times'], security, params: ById };
  const acting = { ...route, response: responses(Meeting) };

  api.get(
    '/tournaments/:id/times',
    {
      schema: {
        ...route,
        summary: 'The times of my games',
        response: responses(z.object({ times: z.array(Meeting) })),
      },
    },
    async (request) => ({ times: await meetings.of(signedIn(request).id, request.params.id) }),
  );

  api.post(
    '/matches/:id/time',
    { schema: { ...acting, summary: "Suggest a time for a tournament's game", body: NewSuggestion } },
    (request) => {
      const { id } = signedIn(request);
      return store.write(async (tx) => {
        await rates.letters.count(id, tx);
        return meetings.suggest(tx, request.params.id, id, request.body);
      });
    },
  );

  api.post(
    '/matches/:id/time/accept',
    { schema: { ...acting, summary: "Accept my opponent's suggestion", body: z.strictObject({ suggestion: Id }) } },
    (request) => {
      const { id } = signedIn(request);
      return store.write((tx) => meetings.accept(tx, request.params.id, id, request.body.suggestion));
    },
  );

  api.delete(
    '/matches/:id/time',
    {
      schema: {
        ...acting,
        summary: 'Decline or take back the suggestion, or with none, call off the agreed time',
        body: z.object({ suggestion: Id.optional().describe('If this is not the one that stands, nothing changes') }),
      },
    },
    (request) => {
      const { id } = signedIn(request);
      return store.write((tx) => meetings.drop(tx, request.params.id, id, request.body.suggestion));
    },
  );

  api.get(
    '/matches/:id/time.ics',
    { schema: { ...route, summary: 'The agreed time, for a calendar' } },
    async (request, reply) => {
      const account = await registered(club, request);
      const appointment = await meetings.appointment(request.params.id, account.id);
      const invitation = { method: 'REQUEST', from: outbox.senderAt(publicUrl), to: emailOf(account) } as const;
      return asFile(reply, appointment.tournament.name, 'ics', 'text/calendar').send(
        calendarOf(appointment, publicUrl, invitation),
      );
    },
  );
}
