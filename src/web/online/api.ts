import type { RefusalCode } from '../../club/refusal.ts';
import type { Refused } from '../../club/schemas/responses.ts';
import { ONLINE_WORDS } from './words.ts';

/** A request that did not go through. Its message is fit to show. */
export class ApiError extends Error {
  readonly code: RefusalCode;

  constructor({ error, message }: Refused) {
    super(message);
    this.code = error;
  }
}

/** Calls a route under `/api`, as whoever this browser's cookie names. */
export async function call<Answer>(method: string, path: string, body?: object): Promise<Answer> {
  const json = body && { headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  const response = await fetch(`/api${path}`, { method, ...json }).catch(() => undefined);
  const answer = await response?.json().catch(() => undefined);
  if (response?.ok && answer) return answer;
  throw new ApiError(answer?.message ? answer : { error: 'unavailable', message: ONLINE_WORDS.unreachable });
}

export const get = <Answer>(path: string): Promise<Answer> => call('GET', path);

export const post = <Answer>(path: string, body: object = {}): Promise<Answer> => call('POST', path, body);
