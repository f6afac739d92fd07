import type { IncomingMessage, ServerResponse } from 'node:http';
import type { FastifyBaseLogger, FastifyInstance, RawServerDefault } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { Id } from '../../club/schemas/common.ts';
import { Refused } from '../../club/schemas/responses.ts';
import { MAX_LISTED } from '../../club/sizes.ts';

/** The routes under `/api`, whose types follow from their schemas. */
export type Api = FastifyInstance<
  RawServerDefault,
  IncomingMessage,
  ServerResponse,
  FastifyBaseLogger,
  ZodTypeProvider
>;

/** A route's answers: one for success, and the refusals that all share. */
export const responses = <T extends z.ZodType>(success: T): { 200: T; default: typeof Refused } => ({
  200: success,
  default: Refused,
});

/** Marks a route's schema as needing a token. `signedIn` enforces it. */
export const security = [{ token: [] }];

/** For a route whose answer may hold tens of thousands of items: to check each on its way out costs more than to read it. */
export const unvalidatedJson = (): ((answer: unknown) => string) => JSON.stringify;

export const ById = z.object({ id: Id });

/** The answer of a route that has nothing to say but that it has done as asked. */
export const Done = z.object({});
export type Done = z.infer<typeof Done>;

export const Paging = z.object({
  limit: z.coerce.number().int().min(1).max(MAX_LISTED).default(50),
  offset: z.coerce.number().int().min(0).max(1_000_000).default(0),
});

export const After = z.object({
  after: z.coerce
    .number()
    .int()
    .min(0)
    .max(2 ** 31 - 1)
    .default(0)
    .describe('The number of the last event that the client has'),
});
