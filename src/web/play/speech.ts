import type { Action, Position } from '../../game/index.ts';
import { say } from '../tuning.ts';
import type { LineStep } from './game-line.ts';

/** An action in plain words: `Pawn b7 to a8, takes Rook, promote to queen`. */
export function inWords(action: Action, before: Position): string {
  const { kind, side, cells, changes } = action;
  const [origin = '', ...landings] = cells;
  if (kind === 'pass') return say('pass');
  if (kind === 'huff') return say('huff', { cell: origin });
  if (kind === 'duel') return say('wonDuel', { side });
  if (kind === 'escape') {
    const fugitive = changes.find(({ piece }) => piece.side === side)?.piece;
    return say('escapesTo', { piece: fugitive?.name ?? side, to: cells.at(-1) ?? '' });
  }

  const movers = changes.filter((change) => change.kind === 'move');
  const added = changes.find((change) => change.kind === 'add');
  if (landings.length === 0 && added) return say('drops', { piece: added.piece.name, to: origin });
  const route = landings.reduce((cell, next) => (cell ? say('then', { cell, next }) : next), '');
  const parts = movers.map(({ piece, from, to }) =>
    say('goes', { piece: piece.name, from, to: landings.length > 1 && from === origin ? route : to }),
  );
  // An attack that waits for a duel has moved nothing yet.
  if (parts.length === 0)
    parts.push(say('goes', { piece: before.pieceAt(origin)?.name ?? '', from: origin, to: route }));

  const [victim, ...others] = changes.filter((change) => change.kind === 'remove' && change.piece.side !== side);
  if (others.length > 0) parts.push(say('takesSeveral', { count: others.length + 1 }));
  // A piece that is landed on, and may yet escape, has not been taken.
  else if (victim && before.play(action).next.kind !== 'choice') parts.push(say('takes', { piece: victim.piece.name }));
  for (const { becomes } of movers) if (becomes) parts.push(`${say('promoteTo')} ${becomes.name.toLowerCase()}`);
  return parts.join(', ');
}

/** What a screen reader says of some steps. */
export const announce = (steps: readonly LineStep[]): string =>
  steps
    .map(({ action, before }) => {
      const move = inWords(action, before);
      return action.kind === 'duel' ? `${move}.` : say('played', { side: action.side, move });
    })
    .join(' ');
