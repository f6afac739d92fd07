import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Id, Name } from '../../club/schemas/parts.ts';
import {
  NewTournament,
  TournamentChange,
  TournamentNews,
  TournamentSummary,
  TournamentView,
} from '../../club/schemas/tournaments.ts';
import { tournamentAfter } from '../../club/tournament.ts';
import type { Holder } from '../club/accounts/accounts.ts';
import type { Club } from '../club/club.ts';
import { standingsAsCsv } from '../club/exports.ts';
import { selectMatches } from '../club/matches/lists.ts';
import { listTournaments, newsOf, readTournament, standingsIn } from '../club/tournaments/views.ts';
import type { Transaction } from '../store/store.ts';
import { type Api, answers, ById, Done, Paging, security } from './api.ts';
import { asFile, RecordFormat, sendRecords } from './downloads.ts';
import { clientOf, registered, signedIn } from './identity.ts';
import { OPTIONS_WEIGHT } from './perform.ts';

/** To read or make so many games costs as much as one other request. */
const GAMES_A_REQUEST = 1000;

const tags = ['Tournaments'];

const TournamentList = z.object({ tournaments: z.array(TournamentSummary) });

function readingRoutes(api: Api, club: Club): void {
  const { db } = club.store;
  const listing = { tags, querystring: Paging, response: answers(TournamentList) };

  api.get(
    '/tournaments',
    { schema: { ...listing, summary: 'Tournaments, unfinished ones first' } },
    async (request) => ({
      tournaments: await listTournaments(db, request.player?.id, 'all', request.query),
    }),
  );

  api.get(
    '/me/tournaments',
    { schema: { ...listing, security, summary: 'Those that I play in, organise or am invited to' } },
    async (request) => ({ tournaments: await listTournaments(db, signedIn(request).id, 'own', request.query) }),
  );

  async function read(request: FastifyRequest, id: string, since?: number): Promise<TournamentNews> {
    const news = await newsOf(club, id, request.player?.id, since);
    club.requests.count(clientOf(request), Math.floor(news.matches.length / GAMES_A_REQUEST));
    return news;
  }
  // To check each of ten thousand games on its way out costs more than to read them.
  const serializerCompiler = () => JSON.stringify;

  api.get(
    '/tournaments/:id',
    {
      serializerCompiler,
      schema: { tags, summary: 'A tournament as it stands', params: ById, response: answers(TournamentView) },
    },
    async (request) => tournamentAfter(await read(request, request.params.id)),
  );

  api.get(
    '/tournaments/:id/news',
    {
      serializerCompiler,
      schema: {
        tags,
        summary: 'The same, with only the games that have changed',
        params: ById,
        querystring: z.object({ since: z.coerce.number().int().min(0).describe('The `now` of the last reading') }),
        response: answers(TournamentNews),
      },
    },
    (request) => read(request, request.params.id, request.query.since),
  );

  api.get(
    '/tournaments/:id/standings.csv',
    { schema: { tags, summary: 'Its leader board, as CSV', params: ById } },
    async ({ params }, reply) => {
      const row = await readTournament(db, params.id);
      return asFile(reply, row.name, 'csv', 'text/csv').send(standingsAsCsv(await standingsIn(db, row)));
    },
  );

  api.get(
    '/tournaments/:id/records',
    { schema: { tags, summary: 'Its finished games, as records', params: ById, querystring: RecordFormat } },
    async ({ params, query }, reply) => {
      const { id, name } = await readTournament(db, params.id);
      return sendRecords(club, reply, name, selectMatches(db).where('tournament', '=', id), query.format);
    },
  );
}

export function tournamentRoutes(api: Api, club: Club): void {
  const { store, tournaments, entries, letters } = club;
  const acting = { tags, security, params: ById, response: answers(Done) };
  const OfMatch = ById.extend({ match: Id });

  /** Does some work in one transaction, for the account that a request is from. */
  const perform = async (
    request: FastifyRequest,
    work: (tx: Transaction, by: Holder) => Promise<void>,
  ): Promise<Done> => {
    const by = await registered(club, request);
    await store.write((tx) => work(tx, by));
    return {};
  };

  readingRoutes(api, club);

  api.post(
    '/tournaments',
    { schema: { tags, security, summary: 'Organise a tournament', body: NewTournament, response: answers(ById) } },
    async (request) => {
      const { id } = await registered(club, request);
      club.requests.count(id, OPTIONS_WEIGHT);
      return { id: await tournaments.create(id, request.body) };
    },
  );

  api.patch(
    '/tournaments/:id',
    { schema: { ...acting, summary: 'Change its name, its description or who may join', body: TournamentChange } },
    (request) => perform(request, (tx, by) => tournaments.change(tx, request.params.id, by.id, request.body)),
  );

  api.delete('/tournaments/:id', { schema: { ...acting, summary: 'Delete one that has not started' } }, (request) =>
    perform(request, (tx, by) => tournaments.remove(tx, request.params.id, by.id)),
  );

  api.post(
    '/tournaments/:id/join',
    { schema: { ...acting, summary: 'Play in it', body: z.object({ key: z.string().trim().max(100).optional() }) } },
    (request) => perform(request, (tx, by) => entries.join(tx, request.params.id, by.id, request.body.key)),
  );

  api.post('/tournaments/:id/leave', { schema: { ...acting, summary: 'Leave it, or decline it' } }, (request) =>
    perform(request, (tx, by) => {
      // Each coming and going makes a set of games, so it is held to the limit of things that disturb other players.
      letters.count(by.id);
      return entries.leave(tx, request.params.id, by.id);
    }),
  );

  api.post('/tournaments/:id/start', { schema: { ...acting, summary: 'Make its games' } }, (request) =>
    perform(request, (tx, by) => tournaments.start(tx, request.params.id, by.id)),
  );

  api.post('/tournaments/:id/close', { schema: { ...acting, summary: 'End it, and name its winner' } }, (request) =>
    perform(request, (tx, by) => tournaments.close(tx, request.params.id, by.id)),
  );

  api.post(
    '/tournaments/:id/invitations',
    { schema: { ...acting, summary: 'Invite an account, by its name', body: z.strictObject({ name: Name }) } },
    (request) =>
      perform(request, (tx, by) => {
        letters.count(by.id);
        return entries.invite(tx, request.params.id, by, request.body.name);
      }),
  );

  api.post(
    '/tournaments/:id/key',
    {
      schema: {
        ...acting,
        summary: 'Make the key of an invitation link, in place of the last',
        response: answers(z.object({ key: z.string() })),
      },
    },
    async (request) => {
      const { id } = await registered(club, request);
      return { key: await store.write((tx) => entries.newKey(tx, request.params.id, id)) };
    },
  );

  api.post(
    '/tournaments/:id/withdrawals',
    {
      schema: {
        ...acting,
        summary: 'Withdraw a player, or an invitation',
        body: z.strictObject({
          player: Id,
          forfeit: z.boolean().default(false).describe('Whether games that have not begun are lost, or called off'),
        }),
      },
    },
    (request) => {
      const { player, forfeit } = request.body;
      return perform(request, (tx, by) => entries.withdraw(tx, request.params.id, by.id, player, forfeit));
    },
  );

  api.put(
    '/tournaments/:id/results/:match',
    {
      schema: {
        ...acting,
        summary: 'Enter or correct a result',
        params: OfMatch,
        body: z.strictObject({ winner: z.string().max(100).nullable().describe("A side's name, or null for a draw") }),
      },
    },
    (request) => {
      const { id, match } = request.params;
      return perform(request, (tx, by) => tournaments.rule(tx, id, by.id, match, request.body.winner));
    },
  );

  api.delete(
    '/tournaments/:id/results/:match',
    { schema: { ...acting, summary: 'Annul a game, so that it is played again', params: OfMatch } },
    (request) => {
      const { id, match } = request.params;
      return perform(request, (tx, by) => tournaments.rule(tx, id, by.id, match, undefined));
    },
  );
}
