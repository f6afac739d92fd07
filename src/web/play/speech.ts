import { humanise } from '../../formats/words.ts';
import type { Action, Position } from '../../game/index.ts';
import { actionViewOf } from '../mechanisms/index.ts';
import { say } from '../tuning.ts';
import type { LineStep } from './game-line.ts';

/** An action in plain words: `Pawn b7 to a8, takes Rook, promote to queen`. */
export function inWords(action: Action, before: Position): string {
  const { kind, side, name, cells, changes } = action;
  const [origin = '', ...landings] = cells;
  if (kind === 'pass') return say(before.isMidTurn ? 'stop' : 'pass');
  if (kind !== 'move') return actionViewOf(kind)?.describe?.(action) ?? action.text;

  const moved = changes.filter((change) => change.kind === 'move');
  const flipped = moved.filter(({ piece, becomes }) => becomes && becomes.side !== piece.side);
  const movers = moved.filter((change) => !flipped.includes(change));
  const added = changes.find((change) => change.kind === 'add');
  const route = landings.reduce((cell, next) => (cell ? say('then', { cell, next }) : next), '');
  const parts = movers.map(({ piece, from, to }) =>
    say('goes', { piece: piece.name, from, to: landings.length > 1 && from === origin ? route : to }),
  );
  if (landings.length === 0)
    parts.unshift(added ? say('drops', { piece: added.piece.name, to: added.cell }) : say('picked', { cell: origin }));
  // An attack that waits for a chance result has moved nothing yet.
  if (parts.length === 0)
    parts.push(say('goes', { piece: before.pieceAt(origin)?.name ?? '', from: origin, to: route }));

  const [victim, ...others] = changes.filter((change) => change.kind === 'remove' && change.piece.side !== side);
  if (others.length > 0) parts.push(say('takesSeveral', { count: others.length + 1 }));
  // A piece that is landed on has not been taken while its side still has a choice to make.
  else if (victim && before.play(action).next.kind !== 'choice') parts.push(say('takes', { piece: victim.piece.name }));
  if (flipped.length > 0) parts.push(say('flips', { count: flipped.length }));
  for (const { becomes } of movers) if (becomes) parts.push(`${say('promoteTo')} ${becomes.name.toLowerCase()}`);
  return (name ? [humanise(name), ...parts] : parts).join(', ');
}

/** What a screen reader says of some steps. */
export const announce = (steps: readonly LineStep[]): string =>
  steps
    .map(({ action, before }) => {
      const move = inWords(action, before);
      return before.next.kind === 'chance' ? `${move}.` : say('played', { side: action.side, move });
    })
    .join(' ');
