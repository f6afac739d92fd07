import { toOf } from '../../rules/move.ts';
import { type CoreAction, encounter, type MoveAction } from '../../rules/play/actions.ts';
import { writeAlgebraic } from './algebraic.ts';
import type { MoveList } from './list.ts';
import { writeRoute } from './route.ts';
import { wxfSpellings } from './wxf.ts';

export function idOf(list: MoveList, action: CoreAction): string {
  switch (action.kind) {
    case 'move':
      return list.idOf(action);
    case 'pass':
      return 'pass';
    case 'huff':
      return `x${list.name(action.cell)}`;
    case 'escape':
      return `${list.name(action.from)}e${list.name(toOf(action.move))}`;
    case 'duel':
      return `duel:${list.dialect.sides[action.side].letter}`;
  }
}

/** An act in the game's own notation. The core must hold the list's position. */
export function textOf(list: MoveList, action: CoreAction): string {
  switch (action.kind) {
    case 'move':
      return writeMove(list, action);
    case 'pass':
      return '---';
    case 'duel':
      return `(${list.dialect.sides[action.side].letter.toUpperCase()})`;
    default:
      return action.kind === 'escape' && action.forced ? `e${list.name(toOf(action.move))}` : `(${idOf(list, action)})`;
  }
}

function writeMove(list: MoveList, action: MoveAction): string {
  const style = list.dialect.notation.moves;
  if (style === 'algebraic') return writeAlgebraic(list, action);
  const { from } = action;
  if (
    style === 'wxf' &&
    from !== undefined &&
    !action.castling &&
    action.stops.length === 0 &&
    !list.piece(action.mover).promotion
  ) {
    const [text] = wxfSpellings(list, action, from);
    // On other boards than Xiangqi's, two leaps can reach one file.
    const clashes = (other: MoveAction): boolean =>
      other !== action && other.from === from && wxfSpellings(list, other, from)[0] === text;
    if (text && !list.actions.some(clashes)) return text;
  }
  return writeRoute(list, action, {
    endsOnly: style === 'ends',
    dash: encounter(list.core, action.move) !== 'capture',
  });
}
