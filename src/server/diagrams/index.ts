import type { FastifyInstance } from 'fastify';
import type { Tuning } from '../../draw/index.ts';
import type { Shelf } from '../games/shelf.ts';
import { deliver } from './delivery.ts';
import { sudokuRoute } from './game-board-service.ts';
import { gameDrawer, gameRoute } from './games.ts';
import { lichessRoutes } from './lichess.ts';
import { webBoardimageRoutes } from './web-boardimage.ts';

/** Every route of pictures. */
export function diagrams(app: FastifyInstance, tuning: Tuning, shelf: Shelf): void {
  const draw = gameDrawer(tuning, shelf);
  deliver(app, tuning, [gameRoute(draw), sudokuRoute(tuning), ...webBoardimageRoutes(draw), ...lichessRoutes(draw)]);
}
