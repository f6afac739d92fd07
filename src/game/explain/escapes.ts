import { capitalise } from '../../formats/words.ts';
import { hasLongCaptures } from './captures.ts';
import { type ExplainContext, kindsWhere } from './context.ts';
import { a, series, truthy } from './english.ts';

export function escapesOf(context: ExplainContext): string[] {
  const kinds = kindsWhere(context, (piece) => piece.escape);
  if (kinds.length === 0) return [];
  return truthy(
    `${capitalise(a(series(kinds, 'or')))} may escape on either player’s turn, and this does not use up a move.`,
    `If an enemy lands on it first, it must escape at once, and the enemy keeps the ${context.noun}.`,
    'If it has already escaped, or has nowhere to go, it can be captured.',
    hasLongCaptures(context) && 'There is no escape from a move that takes it on the way, or along with another piece.',
  );
}
