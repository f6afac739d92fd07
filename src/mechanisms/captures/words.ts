import { type ExplainContext, isUnique } from '../../game/explain/context.ts';
import { type EndingWords, owned } from '../../game/explain/ending-words.ts';
import { a, series } from '../../game/explain/english.ts';
import type { Condition } from '../../rules/definition.ts';

function captureOf(context: ExplainContext, { victim, captor }: Condition<'captures'>, whose: string): string {
  const { nameOf, endings } = context;
  const target = `${isUnique(context, victim) ? 'the' : 'an'} enemy ${nameOf(victim)}`;
  if (captor !== undefined)
    return `${target} with ${owned(context, captor === victim ? `${whose} own` : whose, captor)}`;
  const winners = endings.flatMap(({ condition, result }) =>
    condition.type === 'captures' && condition.victim === victim && condition.captor !== undefined && result !== 'draw'
      ? a(nameOf(condition.captor))
      : [],
  );
  return winners.length > 0 && whose !== 'your' ? `${target} with any piece but ${series(winners, 'or')}` : target;
}

export const endings: EndingWords<'captures'> = {
  captures: {
    clause: (context, condition, { who, whose, s }) => `${who} capture${s} ${captureOf(context, condition, whose)}`,
    toAchieve: (context, condition) => `capturing ${captureOf(context, condition, 'your')}`,
  },
};
