import type { Action } from '../../game/index.ts';

/** One way to enter an action: a piece in hand, for a drop, and then cells in order. */
export interface InputPath {
  readonly action: Action;
  readonly hand?: string;
  readonly path: readonly string[];
}

/** The ways to enter an action. A piece that moves with a partner may be sent to its landing, or onto the partner. */
export function inputPathsOf(action: Action, otherRoutes: readonly (readonly string[])[] = []): InputPath[] {
  const { kind, cells, picks, changes } = action;
  if (picks.length === 0) return [];
  // A piece that is forced to move needs no pick. Its cell still begins the path, so that it is selected and can be dragged.
  const whole = [...cells.slice(0, -picks.length), ...picks];
  const [origin = ''] = whole;

  const added = changes.find((change) => change.kind === 'add');
  if (kind === 'move' && whole.length === 1 && added?.cell === origin)
    return [{ action, hand: added.piece.name, path: whole }];

  const movers = changes.filter((change) => change.kind === 'move');
  const partner = movers.find(({ from, piece, becomes }) => from !== origin && piece.side === action.side && !becomes);
  if (kind !== 'move' || whole.length !== 2 || !partner)
    return [whole, ...otherRoutes].map((path) => ({ action, path }));
  const landing = movers.find(({ from }) => from === origin)?.to ?? origin;
  return [...new Set([landing, partner.from])]
    .filter((to) => to !== origin)
    .map((to) => ({ action, path: [origin, to] }));
}

export const captures = ({ changes, side }: Action): boolean =>
  changes.some(({ kind, piece }) => kind === 'remove' && piece.side !== side);
