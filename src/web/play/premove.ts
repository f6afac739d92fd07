import { memo } from '../../draw/memo.ts';
import type { Action, Position } from '../../game/index.ts';
import { type BoardPicture, marked } from '../board/picture.ts';
import { placeOf, showsCellNames } from '../board/places.ts';
import { say } from '../tuning.ts';
import type { Gesture, PieceSource } from './controller.ts';
import { inputPathsOf } from './input-paths.ts';

/** A piece that is held during the opponent's turn, and once it is chosen, its first landing. */
export interface Premove {
  readonly source: PieceSource;
  readonly to?: string;
}

export const cellHeld = (premove: Premove | undefined): string | undefined =>
  premove && 'cell' in premove.source ? premove.source.cell : undefined;

/** `e4–d5`, `Knight dropped on f3` or `Cannon from file 8`, once it has a landing. */
export function premoveInWords({ source, to }: Premove, position: Position): string | undefined {
  if (to === undefined) return undefined;
  const { game } = position;
  if (!('cell' in source)) return say('drops', { piece: source.hand, to: placeOf(game, to, source.side) });
  if (showsCellNames(game)) return `${source.cell}–${to}`;
  const piece = position.pieceAt(source.cell);
  return piece && say('fromFile', { piece: piece.name, file: placeOf(game, source.cell, piece.side) });
}

/** The moves that the waiting side would have after each thing that could happen first. */
const replies = memo((position: Position): Action[] =>
  position.actions().flatMap((action) => {
    try {
      const after = position.play(action);
      return after.next.kind === 'chance' ? replies(after) : after.moves();
    } catch {
      // A position that is past a limit cannot be reached at the table.
      return [];
    }
  }),
);

/** The cells that a piece could be sent to after some move of the opponent's. */
function premoveTargets(position: Position, side: string, source: PieceSource): Set<string> {
  const own = replies(position).filter((action) => action.side === side);
  const fitting = own.filter(({ cells }) => ('cell' in source ? cells[0] === source.cell : cells.length === 1));
  const paths = [...new Map(fitting.map((action) => [action.id, action])).values()].flatMap((action) =>
    inputPathsOf(action),
  );
  if ('cell' in source) return new Set(paths.flatMap(({ path }) => path[1] ?? []));
  return new Set(paths.flatMap(({ hand, path }) => (hand === source.hand ? path : [])));
}

/** What a gesture comes to while a side waits for its turn. Anything but a choice of piece or landing cancels. */
export function respondWithPremove(
  position: Position,
  side: string,
  held: Premove | undefined,
  gesture: Gesture,
): Premove | undefined {
  const open = held?.to === undefined ? held : undefined;
  const land = (to: string | undefined): Premove | undefined =>
    open && to !== undefined && premoveTargets(position, side, open.source).has(to) ? { ...open, to } : undefined;
  if (gesture.kind === 'drop') return land(gesture.cell) ?? open;
  if (gesture.kind !== 'pick' && gesture.kind !== 'lift') return undefined;

  const { source } = gesture;
  const taken =
    ('cell' in source ? position.pieceAt(source.cell)?.side : source.side) === side ? { source } : undefined;
  if (gesture.kind === 'lift') return taken;
  if (JSON.stringify(source) === JSON.stringify(open?.source)) return undefined;
  return land('cell' in source ? source.cell : undefined) ?? taken;
}

/** The picture for a side that is waiting, and may get a move ready. */
export function premovePicture(still: BoardPicture, position: Position, side: string, held?: Premove): BoardPicture {
  const own = [...still.pieces].flatMap(([cell, piece]) => (piece.side === side ? cell : []));
  const picture = { ...still, movable: new Set(own) };
  if (!held) return picture;
  if (held.to !== undefined) return marked(picture, 'premove', [cellHeld(held), held.to]);
  const targets = new Map([...premoveTargets(position, side, held.source)].map((cell) => [cell, 'ahead'] as const));
  return { ...marked(picture, 'selected', [cellHeld(held)]), targets };
}
