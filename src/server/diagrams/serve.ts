import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Tuning } from '../../draw/index.ts';
import { measure } from '../../draw/node/measure.ts';
import { queryOf } from '../query.ts';
import { queued } from '../render-queue.ts';
import { convert, type Format, MEDIA_TYPES, splitSuffix } from './formats.ts';
import { numberOf, type Query } from './parameters.ts';

/** What an address asks for. `stem` is what a route's `*` stood for, without its suffix. */
export interface DiagramRequest {
  readonly params: Readonly<Record<string, string | undefined>>;
  readonly stem: string;
  readonly format: Format;
  readonly query: Query;
}

export interface Picture {
  readonly frames: string[];
  /** Whether the same address may give another picture next time. */
  readonly varies?: boolean;
}

/** A route of pictures, and how it draws one. Its path ends in a format's suffix, or in `*` to take any. */
export type DiagramRoute = readonly [path: string, draw: (diagram: DiagramRequest) => Picture | Promise<Picture>];

/** Thirty days: long, but a release may redraw the art behind the same address. */
const CACHE_CONTROL = 'public, max-age=2592000';

/** In place of the pages' headers, which forbid embedding. Another site's script may read a refusal too. */
const EMBEDDABLE = {
  'access-control-allow-origin': '*',
  'cross-origin-resource-policy': 'cross-origin',
  'content-security-policy': "default-src 'none'",
  'x-content-type-options': 'nosniff',
} as const;

/**
 * Stands for all that shapes a picture besides its address. The bundle's entry names every other chunk by its hash, so
 * its text changes with any of the code, and it lies one folder below `dist`, two below the manifest.
 */
function buildHashOf(tuning: Tuning): string {
  const here = new URL(import.meta.url);
  const manifest = new URL(here.pathname.endsWith('.ts') ? '../../../package.json' : '../../package.json', here);
  return hash('sha1', `${readFileSync(manifest)}${readFileSync(here)}${JSON.stringify(tuning)}`, 'base64url');
}

let pendingBatch: Promise<void> | undefined;

/**
 * Waits for the other requests that have already arrived, so that all go on in step. Drawing several pictures and then
 * sending several is much quicker than taking each in turn, since the network code evicts ours from the CPU's caches.
 */
function waitForBatch(): Promise<void> {
  pendingBatch ??= setImmediate().then(() => {
    pendingBatch = undefined;
  });
  return pendingBatch;
}

function fileOf(
  reply: FastifyReply,
  format: Exclude<Format, 'svg'>,
  frames: string[],
  query: Query,
): Promise<Uint8Array> {
  const { width, height } = measure(frames[0] ?? '');
  const delay = format === 'gif' ? numberOf(query, 'delay', 'milliseconds') : undefined;
  return queued(reply, (signal) => convert(format, frames, { delay, signal }), frames.length * width * height);
}

/** Serves routes of pictures: in the format asked for, to any site, and not at all to a client that has them already. */
export function serveDiagrams(app: FastifyInstance, tuning: Tuning, routes: readonly DiagramRoute[]): void {
  const buildHash = buildHashOf(tuning);
  for (const [path, draw] of routes) {
    app.get(path, { helmet: false }, async (request: FastifyRequest<{ Params: DiagramRequest['params'] }>, reply) => {
      const { url, params, headers } = request;
      const file = splitSuffix(params['*'] ?? path);
      if (!file) {
        reply.helmet();
        return reply.callNotFound();
      }
      reply.headers(EMBEDDABLE);

      // A tag is only ever compared with another of the same address, so a checksum will do.
      // It is weak because the bytes vary with compression, and a PDF's with the date.
      const tag = `"${buildHash}-${crc32(url).toString(36)}"`;
      const cacheHeaders = { 'cache-control': CACHE_CONTROL, etag: `W/${tag}`, vary: 'accept-encoding' };
      if (headers['if-none-match']?.includes(tag)) return reply.code(304).headers(cacheHeaders).send();

      await waitForBatch();
      const { stem, format } = file;
      const query = queryOf(url);
      const { frames, varies } = await draw({ params, stem, format, query });
      const body = format === 'svg' ? frames[0] : await fileOf(reply, format, frames, query);
      // A browser's own PDF viewer is a plug-in, which the policy would shut out.
      if (format === 'pdf') reply.removeHeader('content-security-policy');
      reply
        .headers(varies ? { 'cache-control': 'no-store' } : cacheHeaders)
        .header('content-type', MEDIA_TYPES[format]);
      return body;
    });
  }
}
