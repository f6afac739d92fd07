// The addresses of github.com/niklasf/web-boardimage. Its parameters are the ones that every route takes.
import { BoardwrightError, type Game, type Position } from '../../game/index.ts';
import type { DrawGame } from './games.ts';
import { fillIn, textOf } from './parameters.ts';
import type { DiagramRoute } from './serve.ts';

/** That service reads the eight ranks and nothing after them, so its links may hold a pocket, EPD or anything else. */
function readLeniently(game: Game, fen: string): Position {
  try {
    return game.position(fen);
  } catch {
    const [board = ''] = fen.split(/[\s_[]/, 1);
    return game.position(board.split('/', 8).join('/'));
  }
}

export const webBoardimageRoutes = (draw: DrawGame): DiagramRoute[] =>
  ['/board.svg', '/board.png'].map((path) => [
    path,
    (request) => {
      const fen = textOf(request.query, 'fen');
      if (fen === undefined) throw new BoardwrightError('invalid-argument', 'The parameter `fen` is required.');
      fillIn(request.query, { colors: 'lichess-brown' });
      // Moves depend on the fields after the ranks, so then a fault in those is not passed over.
      return draw('chess', fen, request, textOf(request.query, 'moves') ? undefined : readLeniently);
    },
  ]);
