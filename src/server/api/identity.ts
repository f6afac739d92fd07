import type { FastifyReply, FastifyRequest } from 'fastify';
import { Refusal } from '../../club/refusal.ts';
import type { Player } from '../../club/schemas/answers.ts';
import { accountOf, type Holder } from '../club/accounts/accounts.ts';
import type { Club } from '../club/club.ts';
import type { Api } from './api.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /** Whoever's token came with a request to the API. */
    player: Player | undefined;
  }
}

const COOKIE = 'boardwright';
/** The longest that browsers keep a cookie. */
const COOKIE_SECONDS = 400 * 86_400;

const bearerOf = ({ headers }: FastifyRequest): string | undefined =>
  /^bearer\s+(\S+)\s*$/i.exec(headers.authorization ?? '')?.[1];

export const tokenOf = (request: FastifyRequest): string | undefined => bearerOf(request) ?? request.cookies[COOKIE];

/** Whose share of the limits a request comes out of. */
export const clientOf = ({ player, ip }: FastifyRequest): string => player?.id ?? ip;

export function signedIn({ player }: FastifyRequest): Player {
  if (player) return player;
  throw new Refusal('signed-out', 'This needs a valid token. POST /api/guests gives one.');
}

/** The account that a request is from. A guest is refused. */
export async function registered({ store }: Club, request: FastifyRequest): Promise<Holder> {
  const account = await accountOf(store.db, signedIn(request).id);
  if (account) return account;
  throw new Refusal('not-yours', 'This needs an account. Register, and your games stay yours.');
}

/** The administrator that a request is from. Anyone else is refused. */
export async function administrator(club: Club, request: FastifyRequest): Promise<Holder> {
  const account = await accountOf(club.store.db, signedIn(request).id);
  if (account?.is_admin) return account;
  throw new Refusal('not-yours', 'Only an administrator may do that.');
}

/** Keeps a token in the browser, out of reach of scripts. It is not marked Secure on a home network's plain HTTP. */
export function keepToken(reply: FastifyReply, token: string): void {
  const { protocol, headers } = reply.request;
  const secure = protocol === 'https' || headers.origin?.startsWith('https:') === true;
  reply.setCookie(COOKIE, token, { path: '/', httpOnly: true, sameSite: 'lax', secure, maxAge: COOKIE_SECONDS });
}

export const forgetToken = (reply: FastifyReply): void => void reply.clearCookie(COOKIE, { path: '/' });

/** A browser sends its cookie whichever page asks, so another site's page may not act, sign in or open a socket. */
function guardOrigin(request: FastifyRequest, publicUrl: string | null): void {
  const { origin } = request.headers;
  const onlyReads = ['GET', 'HEAD'].includes(request.method) && !request.ws;
  if (origin === undefined || onlyReads || bearerOf(request)) return;
  if (URL.canParse(origin) && new URL(origin).host === request.host.toLowerCase()) return;
  if (publicUrl && origin === new URL(publicUrl).origin) return;
  throw new Refusal('other-origin', 'This came from another site. Behind a proxy, set PUBLIC_URL.');
}

/** Finds who each request is from, and counts it. */
export function identify(api: Api, club: Club, publicUrl: string | null): void {
  api.decorateRequest('player');
  api.addHook('onRequest', async (request) => {
    guardOrigin(request, publicUrl);
    const token = tokenOf(request);
    request.player = token ? await club.players.holderOf(token, 'session') : undefined;
    club.requests.count(clientOf(request));
  });
}
