import { hostname } from 'node:os';
import cookie from '@fastify/cookie';
import websocket from '@fastify/websocket';
import type { FastifyInstance } from 'fastify';
import { serializerCompiler, validatorCompiler } from 'fastify-type-provider-zod';
import { REFUSALS, Refusal } from '../../club/refusal.ts';
import { type Club, type ClubOptions, openClub } from '../club/club.ts';
import { accountRoutes } from './accounts.ts';
import { administrationRoutes } from './administration.ts';
import type { Api } from './api.ts';
import { gameRoutes } from './games.ts';
import { identify } from './identity.ts';
import { linkRoutes } from './links.ts';
import { matchRoutes } from './matches.ts';
import { memberRoutes } from './members.ts';
import { serveOpenApi } from './openapi.ts';
import { playerRoutes } from './players.ts';
import { refusedFor } from './refusals.ts';
import { restrictionRoutes } from './restrictions.ts';
import { socketRoutes } from './sockets.ts';
import { timeRoutes } from './times.ts';
import { tournamentRoutes } from './tournaments.ts';

declare module 'fastify' {
  interface FastifyInstance {
    club: Club;
  }
}

/** RFC 6455's code for a server that is going down. */
const GOING_AWAY = 1001;
/** How long a client has to answer a close frame. */
const CLOSE_MILLISECONDS = 1000;

/** JSON in and out, checked by the routes' schemas, with every refusal in one form. */
function configureJson(api: Api, club: Club): void {
  api.setValidatorCompiler(validatorCompiler);
  api.setSerializerCompiler(serializerCompiler);
  const parseJson = api.getDefaultJsonParser('error', 'error');
  api.removeAllContentTypeParsers();
  api.addContentTypeParser<string>(
    'application/json',
    { parseAs: 'string', bodyLimit: club.limits.messageBytes },
    (request, body, done) => parseJson(request, body.trim() || '{}', done),
  );
  api.addHook('onRequest', async (_request, reply) => void reply.header('cache-control', 'no-store'));
  api.addHook('preValidation', async (request) => {
    request.body ??= {};
  });
  api.setErrorHandler((error, _request, reply) => {
    const refused = refusedFor(club, error);
    if (refused.error === 'too-fast' || refused.error === 'unavailable') reply.header('retry-after', '2');
    return reply.code(REFUSALS[refused.error]).send(refused);
  });
  api.setNotFoundHandler(() => {
    throw new Refusal('not-found', 'There is no such route. /api/openapi.json lists them.');
  });
}

/** Links in mail never come from a request, whose Host header is anyone's to write. */
function startMail(app: FastifyInstance, { outbox, publicUrl, log }: Club): void {
  if (!outbox.isEnabled) return;
  const site = publicUrl ?? app.listeningOrigin.replace(/0\.0\.0\.0|\[::\]/, hostname());
  if (!publicUrl)
    log.warn({ site }, 'PUBLIC_URL is not set, so links in mail lead to the address that this listens on');
  outbox.start(site);
}

/** Opens the club, serves it under `/api`, and closes it with the app. */
export async function serveClub(app: FastifyInstance, options: ClubOptions, publicUrl: string | null): Promise<void> {
  const club = await openClub(options, app.log, publicUrl);
  app.decorate('club', club);
  app.addHook('onReady', async () => club.start());
  app.addHook('onListen', async () => startMail(app, club));
  app.addHook('onClose', () => club.close());

  const socketOptions = { maxPayload: club.limits.messageBytes, closeTimeout: CLOSE_MILLISECONDS };
  await app.register(websocket, {
    options: socketOptions,
    preClose(done) {
      for (const socket of app.websocketServer.clients) socket.close(GOING_AWAY, 'The server is stopping.');
      app.websocketServer.close(() => done());
    },
  });
  await app.register(
    async (api: Api) => {
      await api.register(cookie);
      configureJson(api, club);
      await serveOpenApi(api);
      identify(api, club, publicUrl);
      playerRoutes(api, club);
      gameRoutes(api, club);
      matchRoutes(api, club);
      accountRoutes(api, club);
      memberRoutes(api, club);
      tournamentRoutes(api, club);
      timeRoutes(api, club);
      linkRoutes(api, club);
      restrictionRoutes(api, club);
      administrationRoutes(api, club);
      socketRoutes(api, club);
    },
    { prefix: '/api' },
  );
}
