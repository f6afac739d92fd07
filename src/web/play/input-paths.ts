import type { Action } from '../../game/index.ts';

/** One way to enter an action: a piece in hand, for a drop, and then cells in order. */
export interface InputPath {
  readonly action: Action;
  readonly hand?: string;
  readonly path: readonly string[];
}

/** The ways to enter an action. A piece that moves with a partner may be sent to its landing, or onto the partner. */
export function inputPathsOf(action: Action, routes: readonly (readonly string[])[] = [action.cells]): InputPath[] {
  const { kind, cells, changes } = action;
  const [origin] = cells;
  if (origin === undefined) return [];

  const added = changes.find((change) => change.kind === 'add');
  if (kind === 'move' && cells.length === 1 && added) return [{ action, hand: added.piece.name, path: cells }];

  const movers = changes.filter((change) => change.kind === 'move');
  const partner = movers.find(({ from, piece }) => from !== origin && piece.side === action.side);
  if (kind !== 'move' || !partner) return routes.map((path) => ({ action, path }));
  const landing = movers.find(({ from }) => from === origin)?.to ?? origin;
  return [...new Set([landing, partner.from])]
    .filter((to) => to !== origin)
    .map((to) => ({ action, path: [origin, to] }));
}

export const captures = ({ changes, side }: Action): boolean =>
  changes.some(({ kind, piece }) => kind === 'remove' && piece.side !== side);
