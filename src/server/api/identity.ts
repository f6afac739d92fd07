import type { FastifyReply, FastifyRequest } from 'fastify';
import { Refusal } from '../../club/refusal.ts';
import type { Player } from '../../club/schemas/responses.ts';
import { accountOf, type PlayerAccount } from '../club/accounts/accounts.ts';
import { findSession, isDueForRenewal, renewSessions, type Session } from '../club/accounts/sessions.ts';
import type { Club } from '../club/club.ts';
import { addressOf } from './address.ts';
import type { Api } from './api.ts';
import { COOKIES, setCookie } from './cookies.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /** That of the token which came with a request to the API, even if it can no longer act. */
    session: Session | undefined;
    /** Its player, if it can. */
    player: Player | undefined;
  }
  interface FastifyContextConfig {
    /** For a route that makes no use of the cookie. */
    takesAnyOrigin?: boolean;
  }
}

export const bearerOf = ({ headers }: FastifyRequest): string | undefined =>
  /^bearer\s+(\S+)\s*$/i.exec(headers.authorization ?? '')?.[1];

export const tokenOf = (request: FastifyRequest): string | undefined =>
  bearerOf(request) ?? request.cookies[COOKIES.session];

/** Whose share of the limits a request comes out of. */
export const clientOf = (request: FastifyRequest): string => request.player?.id ?? addressOf(request);

/** Who a request is from. A socket keeps this, and lets the rest of its request go. */
export interface Caller {
  readonly session: Session | undefined;
  readonly address: string;
}

export const callerOf = (request: FastifyRequest): Caller => ({
  session: request.session,
  address: addressOf(request),
});

/** The session that a request is from, even if its player is suspended. */
export function sessionOf({ session }: Pick<Caller, 'session'>): Session {
  if (session && session.refusal?.code !== 'signed-out') return session;
  throw session?.refusal ?? new Refusal('signed-out', 'You are not signed in. Sign in, or go on as a guest.');
}

export function signedIn(request: Pick<Caller, 'session'>): Player {
  const { player, refusal } = sessionOf(request);
  if (refusal) throw refusal;
  return player;
}

export async function accountWithId({ store }: Club, { id }: Player): Promise<PlayerAccount> {
  const account = await accountOf(store.db, id);
  if (account) return account;
  throw new Refusal('not-yours', 'This needs an account. Register, and your games stay yours.');
}

/** The account that a request is from. A guest is refused. */
export const registered = async (club: Club, request: FastifyRequest): Promise<PlayerAccount> =>
  accountWithId(club, signedIn(request));

/** The administrator that a request is from. Anyone else is refused. */
export async function administrator(club: Club, request: FastifyRequest): Promise<PlayerAccount> {
  const account = await accountOf(club.store.db, signedIn(request).id);
  if (account?.is_admin) return account;
  throw new Refusal('not-yours', 'Only an administrator may do that.');
}

/** A browser sends its cookie whichever page asks, so another site's page may not act, sign in or open a socket. */
function guardOrigin(request: FastifyRequest, publicUrl: string | null): void {
  const { origin } = request.headers;
  const onlyReads = ['GET', 'HEAD'].includes(request.method) && !request.ws;
  if (origin === undefined || onlyReads || bearerOf(request) || request.routeOptions.config.takesAnyOrigin) return;
  if (URL.canParse(origin) && new URL(origin).host === request.host.toLowerCase()) return;
  if (publicUrl && origin === new URL(publicUrl).origin) return;
  throw new Refusal('other-origin', 'This came from another site. Behind a proxy, set PUBLIC_URL.');
}

/** A cookie is given its full life again too. A request that only reads goes on though nothing can be written. */
async function renew({ store, now }: Club, reply: FastifyReply, session: Session, token: string): Promise<void> {
  if (!isDueForRenewal(session, now())) return;
  await store.write((tx) => renewSessions(tx, [session], now())).catch(() => {});
  if (!bearerOf(reply.request)) setCookie(reply, 'session', token);
}

/** Finds who each request is from, and counts it. */
export function identify(api: Api, club: Club, publicUrl: string | null): void {
  api.decorateRequest('session');
  api.decorateRequest('player');
  api.addHook('onRequest', async (request, reply) => {
    guardOrigin(request, publicUrl);
    const token = tokenOf(request);
    const session = token ? await findSession(club, token, 'session') : undefined;
    request.session = session;
    request.player = session?.refusal ? undefined : session?.player;
    await club.rates.requests.count(clientOf(request));
    if (token && session && session.refusal?.code !== 'signed-out') await renew(club, reply, session, token);
  });
}
