import type { FastifyError } from 'fastify';
import { hasZodFastifySchemaValidationErrors } from 'fastify-type-provider-zod';
import { Refusal } from '../../club/refusal.ts';
import type { MatchView, Refused } from '../../club/schemas/responses.ts';
import { BoardwrightError } from '../../rules/error.ts';
import type { Club } from '../club/club.ts';
import { Busy } from '../refusals.ts';

/** A stale action's refusal, with the match as it stands. */
export class Stale extends Refusal {
  readonly match: MatchView;

  constructor(message: string, match: MatchView) {
    super('stale', message);
    this.match = match;
  }
}

/** Names the first thing that is wrong with a message, and where. */
export const malformed = (path: string, message: string): Refusal =>
  new Refusal('malformed', path ? `\`${path}\`: ${message}` : message);

const tooLarge = ({ limits }: Club): Refusal =>
  new Refusal('too-large', `A message holds at most ${limits.messageBytes} bytes.`);

function refusalFor(club: Club, error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof Busy) return new Refusal('unavailable', error.message);
  if (error instanceof BoardwrightError)
    return new Refusal(error.code === 'unknown-game' ? 'not-found' : 'illegal', error.message);
  if (hasZodFastifySchemaValidationErrors(error)) {
    const { instancePath = '', message = '' } = error.validation[0] ?? {};
    return malformed(instancePath.slice(1).replaceAll('/', '.'), message);
  }
  const { statusCode = 500, message } = error as FastifyError;
  if (statusCode === 413) return tooLarge(club);
  if (statusCode === 415) return malformed('', 'Send JSON, with the header `Content-Type: application/json`.');
  if (statusCode < 500) return malformed('', message);
  club.log.error({ err: error }, 'a request failed');
  return new Refusal('unavailable', 'The server could not store or read that. Send the same request again.');
}

/** Bad input is told its fault. Anything else is ours, and is logged and not shown. */
export function refusedFor(club: Club, error: unknown): Refused {
  const refusal = refusalFor(club, error);
  return { error: refusal.code, message: refusal.message, ...(refusal instanceof Stale && { match: refusal.match }) };
}
