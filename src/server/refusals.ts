import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { BoardwrightError } from '../game/index.ts';

/** A sound request that cannot be served just now. */
export class Busy extends Error {
  readonly status: 429 | 503;

  constructor(status: 429 | 503, message: string) {
    super(message);
    this.status = status;
  }
}

/** Answers with one plain sentence. */
export function refuse(reply: FastifyReply, status: number, sentence: string): FastifyReply {
  return reply
    .code(status)
    .type('text/plain; charset=utf-8')
    .headers({ 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' })
    .send(`${sentence}\n`);
}

/** Bad input is told its fault. Anything else is ours, and is logged and not shown. */
export function sendError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  if (error instanceof Busy) return refuse(reply.header('retry-after', '2'), error.status, error.message);
  if (error instanceof BoardwrightError) return refuse(reply, error.code === 'unknown-game' ? 404 : 400, error.message);
  if (error.statusCode !== undefined && error.statusCode < 500) return refuse(reply, error.statusCode, error.message);
  request.log.error(error);
  return refuse(reply, 500, 'Something went wrong on the server.');
}
