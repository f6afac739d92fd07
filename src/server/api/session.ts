import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { Player } from '../../club/schemas/responses.ts';
import { rememberDevice } from '../club/accounts/devices.ts';
import { lockPlayer } from '../club/accounts/players.ts';
import { endSession, issueToken } from '../club/accounts/sessions.ts';
import type { Club } from '../club/club.ts';
import { refusalOfSuspended } from '../club/moderation/suspensions.ts';
import { newToken } from '../club/secrets.ts';
import type { Transaction } from '../store/store.ts';
import { COOKIES, setCookie } from './cookies.ts';
import { bearerOf } from './identity.ts';

export const SignedIn = z.object({ token: z.string(), player: Player });
type SignedIn = z.infer<typeof SignedIn>;

/** Has an account remember the browser that a request is from, and gives the cookie by which it is known. */
export async function noteDevice(
  { now }: Club,
  tx: Transaction,
  { request }: FastifyReply,
  player: string,
): Promise<string> {
  const device = request.cookies[COOKIES.device] ?? newToken();
  await rememberDevice(tx, device, player, now());
  return device;
}

/** Signs in whichever player some work gives, in the same transaction. The work may give the token too. */
export async function startSession(
  club: Club,
  reply: FastifyReply,
  find: (tx: Transaction) => Promise<Player & { readonly token?: string | undefined }>,
): Promise<SignedIn> {
  const { store, now } = club;
  const { request } = reply;
  // A browser is about to lose the cookie that it has, and with it the means to sign out the tabs that are open on it.
  const replaced = request.headers.origin !== undefined && !bearerOf(request) ? request.session : undefined;
  const { device, ...session } = await store.write(async (tx) => {
    const { id, token: kept } = await find(tx);
    const player = await lockPlayer(tx, id);
    const refusal = refusalOfSuspended(player, now());
    if (refusal) throw refusal;
    if (replaced && !kept) await endSession(tx, replaced, 'sign-in');
    return {
      token: kept ?? (await issueToken(tx, id, 'session', now())),
      player: { id, name: player.name },
      device: player.kind === 'member' && (await noteDevice(club, tx, reply, id)),
    };
  });
  setCookie(reply, 'session', session.token);
  if (device) setCookie(reply, 'device', device);
  return session;
}
