import type { FastifyReply } from 'fastify';
import { Busy } from './refusals.ts';

/** Jobs that may be waiting or under way at once. */
export const MAX_JOBS = 128;

/** The pixels of all those jobs together: some seconds of work. */
const MAX_PIXELS = 256_000_000;

// There is one pool of workers to a process, so there is one queue.
let jobs = 0;
let backlog = 0;

/** Runs a job for the picture workers, or answers 503 if they are too far behind. It is dropped if its client leaves. */
export async function queued(
  reply: FastifyReply,
  make: (signal: AbortSignal) => Promise<Uint8Array>,
  pixels = 0,
): Promise<Uint8Array> {
  if (jobs >= MAX_JOBS || backlog + pixels > MAX_PIXELS) {
    throw new Busy(503, 'The server is busy making other pictures. Try again in a moment.');
  }
  const controller = new AbortController();
  const leave = (): void => controller.abort(new Busy(503, 'The connection was closed.'));
  if (reply.raw.destroyed) leave();
  reply.raw.once('close', leave);
  jobs++;
  backlog += pixels;
  try {
    return await make(controller.signal);
  } finally {
    jobs--;
    backlog -= pixels;
    reply.raw.off('close', leave);
  }
}
