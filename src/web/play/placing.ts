// Moves that have one cell and no origin: placements, drops, and the choice of a cell.
import { memo } from '../../draw/memo.ts';
import type { Game, Position } from '../../game/index.ts';
import { definitionOf } from '../../game/internal.ts';
import type { InputPath } from './input-paths.ts';

/** Asked of the rules and not of the hand, so that a stray tap never drops the one piece that a hand happens to hold. */
const dropsOneKind = memo((game: Game): boolean =>
  definitionOf(game).pieces.every(
    (kinds) =>
      kinds.filter(({ drops, cellMoves }) => drops || cellMoves?.some(({ verb }) => verb === 'drop')).length < 2,
  ),
);

/** Whether picking its cell is all that it takes, with no piece chosen first. */
export function isOneTap(position: Position, { action, hand, path }: InputPath): boolean {
  if (action.kind !== 'move' || path.length > 1) return false;
  return dropsOneKind(position.game) || !position.hand(action.side).some(({ piece }) => piece.name === hand);
}

/** Whether the game opens with a move on every empty cell. Marking them all would only clutter its board. */
export const placesAnywhere = memo((game: Game): boolean => {
  const start = game.start();
  const open = new Set(start.moves().map(({ cells }) => cells[0]));
  return game.board.cells.every(({ name }) => open.has(name) || start.pieceAt(name));
});

/** Whether pieces stay where they are put. */
export const onlyPlaces = memo((game: Game): boolean =>
  definitionOf(game)
    .pieces.flat()
    .every(({ moves, cellMoves }) => moves.length === 0 && !cellMoves?.some(({ verb }) => verb === 'move to')),
);
