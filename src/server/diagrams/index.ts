import type { FastifyInstance } from 'fastify';
import type { Tuning } from '../../draw/index.ts';
import type { GameCache } from '../games/game-cache.ts';
import { sudokuRoute } from './game-board-service.ts';
import { gameDrawer, gameRoute } from './games.ts';
import { lichessRoutes } from './lichess.ts';
import { serveDiagrams } from './serve.ts';
import { webBoardimageRoutes } from './web-boardimage.ts';

/** Every route of pictures. */
export function diagrams(app: FastifyInstance, tuning: Tuning, gameCache: GameCache): void {
  const draw = gameDrawer(tuning, gameCache);
  serveDiagrams(app, tuning, [
    gameRoute(draw),
    sudokuRoute(tuning),
    ...webBoardimageRoutes(draw),
    ...lichessRoutes(draw),
  ]);
}
