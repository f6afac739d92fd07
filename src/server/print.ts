import type { FastifyInstance, FastifyReply } from 'fastify';
import { toPdf } from '../draw/node/convert.ts';
import { type Printout, printout } from '../draw/print/index.ts';
import { optionsFromText } from '../draw/print/settings.ts';
import { subjectOf } from '../draw/print/subject.ts';
import { sudokuPrintoutSteps } from '../draw/print/sudoku.ts';
import { optionsIn } from '../formats/game-file/choice.ts';
import { RANDOM, resolveOptions } from '../formats/game-file/options.ts';
import { BoardwrightError } from '../rules/error.ts';
import type { Resumable } from '../sudoku/resumable.ts';
import { MAX_IN_URL, readSudokuUrl } from '../sudoku/url.ts';
import { MEDIA_TYPES } from './diagrams/formats.ts';
import { isOn, numberOf, textOf } from './diagrams/parameters.ts';
import { isImmutable } from './games/catalogue.ts';
import type { GameCache } from './games/game-cache.ts';
import { queryOf } from './query.ts';
import { queued } from './render-queue.ts';

/** The queue weighs work in pixels, and a sheet takes about as long as this many. */
const PIXELS_PER_SHEET = 2_000_000;

const CACHE_CONTROL = 'public, max-age=3600';

async function send(
  reply: FastifyReply,
  made: Printout,
  name: string,
  format: 'pdf' | 'svg',
  cache = CACHE_CONTROL,
): Promise<FastifyReply> {
  const pages = made.sheets.map(({ svg }) => svg);
  const convert = (signal: AbortSignal): Promise<Uint8Array> => toPdf(pages, { title: made.title, signal });
  const body = format === 'svg' ? made.toSvg() : await queued(reply, convert, pages.length * PIXELS_PER_SHEET);
  // A browser's own PDF viewer is a plug-in, which the policy would shut out.
  if (format === 'pdf') reply.removeHeader('content-security-policy');
  return reply
    .type(MEDIA_TYPES[format])
    .header('cache-control', cache)
    .header('content-disposition', `inline; filename="${name}.${format}"`)
    .send(body);
}

function sudokusIn(query: URLSearchParams): Resumable<Printout> {
  const puzzles = query.getAll('puzzle');
  if (puzzles.length === 0) throw new BoardwrightError('invalid-argument', 'The parameter `puzzle` is required.');
  if (puzzles.length > MAX_IN_URL)
    throw new BoardwrightError('over-limit', `There are ${puzzles.length} puzzles, and the limit is ${MAX_IN_URL}.`);
  return sudokuPrintoutSteps(puzzles.map(readSudokuUrl), {
    paper: textOf(query, 'paper'),
    title: query.get('title') ?? undefined,
    perPage: numberOf(query, 'perPage', 'puzzles'),
    solutions: isOn(query, 'solutions'),
  });
}

/** `/print/<game>.pdf` and `.svg`, with the settings, the game's options and a `position` in the query. */
export function printing(app: FastifyInstance, gameCache: GameCache): void {
  for (const format of ['pdf', 'svg'] as const) {
    app.get(`/print/sudoku.${format}`, async ({ url }, reply) =>
      send(reply, await gameCache.scheduler.finish(sudokusIn(queryOf(url))), 'sudoku', format),
    );
    app.get<{ Params: { game: string } }>(`/print/:game.${format}`, async ({ params, url }, reply) => {
      const query = queryOf(url);
      const settings = optionsFromText((name) => query.get(name) ?? undefined);
      const plain = await gameCache.plain(params.game);
      const given = optionsIn(plain, query);
      const isDrawn = plain.choices.some(
        ({ name, default: usual }) => (given[name] ?? usual).trim().toLowerCase() === RANDOM,
      );
      const game = await gameCache.withOptions(plain, resolveOptions(plain.choices, given, Math.random));
      const made = await gameCache.scheduler.begin(() => printout(subjectOf(game, query.get('position')), settings));
      return send(reply, made, params.game, format, isDrawn || !isImmutable(params.game) ? 'no-store' : CACHE_CONTROL);
    });
  }
}
