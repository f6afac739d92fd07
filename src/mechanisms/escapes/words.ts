import { capitalise } from '../../formats/words.ts';
import { hasLongCaptures } from '../../game/explain/captures.ts';
import { type ExplainContext, kindsWhere, type MechanismWords } from '../../game/explain/context.ts';
import { a, series, truthy } from '../../game/explain/english.ts';
import { canCapture } from '../../rules/definition.ts';
import { mechanism } from './rules.ts';

declare module '../../game/explain/context.ts' {
  interface SectionIds {
    escapes: true;
  }
}

function sentences(context: ExplainContext): string[] {
  const kinds = kindsWhere(context, (piece) => piece.escape);
  if (kinds.length === 0) return [];
  return truthy(
    `${capitalise(a(series(kinds, 'or')))} may escape on either player’s turn, and this does not use up a move.`,
    `If an enemy lands on it first, it must escape at once, and the enemy keeps the ${context.noun}.`,
    'If it has already escaped, or has nowhere to go, it can be captured.',
    hasLongCaptures(context) && 'There is no escape from a move that takes it on the way, or along with another piece.',
  );
}

export const words: MechanismWords = {
  section: { id: 'escapes', title: 'Escapes', follows: 'drops', sentences },
  specialMove({ escape: own, moves }, means, isFurther) {
    if (!own) return undefined;
    const end = moves.some(canCapture) ? ', but not to capture' : '';
    if (isFurther) return `may instead escape ${means}${end}`;
    return `may escape once a game ${means}${end}${/escape/i.test(own.name) ? '' : `. This is its ${own.name}`}`;
  },
  exposesRoyals: (context) => mechanism.isUsed(context),
};
