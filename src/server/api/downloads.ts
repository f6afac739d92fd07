import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import type { WriteOptions } from '../../records/index.ts';
import type { Club } from '../club/club.ts';
import { recordsOf } from '../club/exports.ts';
import { type selectMatches, summaryOf } from '../club/matches/lists.ts';
import { clientOf } from './identity.ts';

/** An export costs as much as this many other requests. */
const EXPORT_WEIGHT = 50;

export const RecordFormat = z.object({
  format: z.enum(['pgn', 'jetan']).optional().describe("By default, the one that each game's file names"),
});

/** Has a browser save the answer. Of a title, only letters and digits reach the header. */
export function asFile(reply: FastifyReply, title: string, extension: string, type: string): FastifyReply {
  const name = title.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? 'boardwright';
  const plain =
    name
      .normalize('NFKD')
      .replace(/[^\w-]/g, '')
      .replace(/^-+|-+$/g, '') || 'boardwright';
  return reply
    .type(`${type}; charset=utf-8`)
    .header(
      'content-disposition',
      `attachment; filename="${plain}.${extension}"; filename*=UTF-8''${encodeURIComponent(name)}.${extension}`,
    );
}

/** Sends the finished games among some matches, in the order of their ending. */
export async function sendRecords(
  club: Club,
  reply: FastifyReply,
  title: string,
  matches: ReturnType<typeof selectMatches>,
  format: WriteOptions['format'],
): Promise<FastifyReply> {
  club.requests.count(clientOf(reply.request), EXPORT_WEIGHT);
  const rows = await matches
    .leftJoin('tournaments', 'tournaments.id', 'matches.tournament')
    .select('tournaments.name as event')
    .where('matches.phase', '=', 'over')
    .orderBy('matches.updated_at')
    .execute();
  const records = recordsOf(
    club,
    rows.map((row) => ({ ...summaryOf(row), event: row.event })),
    format ? { format } : {},
  );
  // A format that the game does not have is refused here, before the answer has begun.
  const first = await records.next();
  async function* all(): AsyncGenerator<string> {
    if (!first.done) yield first.value;
    yield* records;
  }
  const [extension, type] = format === 'pgn' ? ['pgn', 'application/x-chess-pgn'] : ['txt', 'text/plain'];
  return asFile(reply, title, extension, type).send(Readable.from(all(), { objectMode: false }));
}
