import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { Player } from '../../club/schemas/answers.ts';
import type { Club } from '../club/club.ts';
import type { Transaction } from '../store/store.ts';
import { keepToken } from './identity.ts';

export const Session = z.object({ token: z.string(), player: Player });

/** Signs in whichever player some work gives, in the same transaction. */
export async function startSession(
  { store, players }: Club,
  reply: FastifyReply,
  find: (tx: Transaction) => Promise<Player>,
): Promise<z.infer<typeof Session>> {
  const session = await store.write(async (tx) => {
    const { id, name } = await find(tx);
    return { token: await players.issue(tx, id, 'session'), player: { id, name } };
  });
  keepToken(reply, session.token);
  return session;
}
