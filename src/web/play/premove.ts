import { memo } from '../../draw/memo.ts';
import type { Action, Position } from '../../game/index.ts';
import { type BoardPicture, marked } from '../board/picture.ts';
import { say } from '../tuning.ts';
import type { Gesture, PieceSource } from './controller.ts';
import { inputPathsOf } from './input-paths.ts';
import { placeOf, showsCellNames } from './places.ts';

/** A piece that is held during the opponent's turn, and once it is chosen, its first landing. */
export interface Premove {
  readonly grip: PieceSource;
  readonly to?: string;
}

export const cellHeld = (premove: Premove | undefined): string | undefined =>
  premove && 'cell' in premove.grip ? premove.grip.cell : undefined;

/** `e4–d5`, `Knight dropped on f3` or `Cannon from file 8`, once it has a landing. */
export function premoveInWords({ grip, to }: Premove, position: Position): string | undefined {
  if (to === undefined) return undefined;
  const { game } = position;
  if (!('cell' in grip)) return say('drops', { piece: grip.hand, to: placeOf(game, to, grip.side) });
  if (showsCellNames(game)) return `${grip.cell}–${to}`;
  const piece = position.pieceAt(grip.cell);
  return piece && say('fromFile', { piece: piece.name, file: placeOf(game, grip.cell, piece.side) });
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
function premoveTargets(position: Position, side: string, grip: PieceSource): Set<string> {
  const own = replies(position).filter((action) => action.side === side);
  const fitting = own.filter(({ cells }) => ('cell' in grip ? cells[0] === grip.cell : cells.length === 1));
  const ways = [...new Map(fitting.map((action) => [action.id, action])).values()].flatMap((action) =>
    inputPathsOf(action),
  );
  if ('cell' in grip) return new Set(ways.flatMap(({ path }) => path[1] ?? []));
  return new Set(ways.flatMap(({ hand, path }) => (hand === grip.hand ? path : [])));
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
    open && to !== undefined && premoveTargets(position, side, open.grip).has(to) ? { ...open, to } : undefined;
  if (gesture.kind === 'drop') return land(gesture.cell) ?? open;
  if (gesture.kind !== 'pick' && gesture.kind !== 'lift') return undefined;

  const { grip } = gesture;
  const taken = ('cell' in grip ? position.pieceAt(grip.cell)?.side : grip.side) === side ? { grip } : undefined;
  if (gesture.kind === 'lift') return taken;
  if (JSON.stringify(grip) === JSON.stringify(open?.grip)) return undefined;
  return land('cell' in grip ? grip.cell : undefined) ?? taken;
}

/** The picture for a side that is waiting, and may get a move ready. */
export function premovePicture(still: BoardPicture, position: Position, side: string, held?: Premove): BoardPicture {
  const own = [...still.pieces].flatMap(([cell, piece]) => (piece.side === side ? cell : []));
  const picture = { ...still, movable: new Set(own) };
  if (!held) return picture;
  if (held.to !== undefined) return marked(picture, 'premove', [cellHeld(held), held.to]);
  const targets = new Map([...premoveTargets(position, side, held.grip)].map((cell) => [cell, 'ahead'] as const));
  return { ...marked(picture, 'selected', [cellHeld(held)]), targets };
}
