import type { FastifyInstance } from 'fastify';
import type { Tuning } from '../draw/index.ts';
import { changesOf } from '../formats/tuning/changes.ts';
import { quote } from '../formats/words.ts';
import { BoardwrightError } from '../game/index.ts';

/** The address at which others reach the site, with no `/` at its end, so that a path can follow. */
export function readPublicUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !(url.username || url.password || url.search || url.hash)) {
    return url.origin + url.pathname.replace(/\/+$/, '');
  }
  throw new BoardwrightError(
    'invalid-argument',
    `PUBLIC_URL must be a plain address such as https://boards.example.org, not ${quote(text)}`,
  );
}

/** What the pages need to know of this server's settings. */
export function site(app: FastifyInstance, tuning: Tuning, publicUrl: string | null): void {
  const bodies = { '/api/site': { publicUrl }, '/api/tuning': tuning, '/api/tuning/changes': changesOf(tuning) };
  for (const [path, body] of Object.entries(bodies)) {
    app.get(path, (_request, reply) => reply.header('cache-control', 'no-cache').send(body));
  }
}
