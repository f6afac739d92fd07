import { bySide, type ExplainContext } from '../../game/explain/context.ts';
import { type EndingWords, owned } from '../../game/explain/ending-words.ts';
import { placeOf } from '../../game/explain/places.ts';
import type { Condition } from '../../rules/definition.ts';

function arrivalOf(context: ExplainContext, { kind, cells }: Condition<'reaches'>, whose: string): string {
  const piece = kind === undefined ? `any of ${whose} pieces` : owned(context, whose, kind);
  return `${piece} to ${bySide(context, (side) => placeOf(context, cells[side], side))}`;
}

export const endings: EndingWords<'reaches'> = {
  reaches: {
    clause: (context, condition, { who, whose, s }) => `${who} bring${s} ${arrivalOf(context, condition, whose)}`,
    toAchieve: (context, condition) => `bringing ${arrivalOf(context, condition, 'your')}`,
  },
};
