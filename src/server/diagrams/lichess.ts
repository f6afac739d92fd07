// The addresses of lichess's position pictures: its site's `/export/fen.gif`, and `/image.gif` of lila-gif behind it.
import { BoardwrightError } from '../../game/index.ts';
import type { DrawGame } from './games.ts';
import { fillIn, textOf } from './parameters.ts';
import type { DiagramRequest, DiagramRoute, Picture } from './serve.ts';

/** The width of lichess's own pictures, which pages that embed them are laid out for. */
const SIZE = '720';

/** Any other theme, like every piece set, falls back to ours. */
const THEMES = new Map([
  ['brown', 'lichess-brown'],
  ['blue', 'lichess-blue'],
]);

/** Pieces in hand, in brackets or as a ninth rank. */
const POCKET = /^(?:[^ /]*\/){7}[^ /[]*(?:\[|\/[a-z])/i;

/** Three-check's counts, `3+3` before the clocks or `+0+0` after them, once each `+` is a space. */
const CHECK_COUNTS = /^((?:\S+ ){4})(?:\d \d (\d+ \d+)|(\d+ \d+) {2}\d \d)$/;

/** Our games, by lichess's keys for its variants. The others differ from chess in nothing that a picture shows. */
const VARIANTS: ReadonlyMap<string, string> = new Map([
  ['crazyhouse', 'crazyhouse'],
  ['chess960', 'chess960'],
]);

function gameOf(variant: string | undefined, fen: string): string {
  return VARIANTS.get(POCKET.test(fen) ? 'crazyhouse' : (variant ?? '').toLowerCase()) ?? 'chess';
}

function drawFen(draw: DrawGame, request: DiagramRequest, given: string | undefined): Promise<Picture> {
  if (given === undefined) throw new BoardwrightError('invalid-argument', 'The parameter `fen` is required.');
  const { query } = request;
  fillIn(query, {
    size: SIZE,
    orientation: textOf(query, 'color'),
    colors: THEMES.get(textOf(query, 'theme') ?? 'brown'),
    coordinates: 'yes',
  });
  const fen = given.replace(/[+_]/g, ' ').replace(CHECK_COUNTS, '$1$2$3');
  return draw(gameOf(textOf(query, 'variant'), fen), fen, request);
}

export const lichessRoutes = (draw: DrawGame): DiagramRoute[] => [
  ['/export/fen.gif', (request) => drawFen(draw, request, textOf(request.query, 'fen'))],
  ['/image.gif', (request) => drawFen(draw, request, textOf(request.query, 'fen') ?? 'start')],
];
