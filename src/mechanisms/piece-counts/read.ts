import { readConditionCount, readKindBeside } from '../../formats/game-file/conditions.ts';
import type { EndingReaders } from '../../formats/game-file/mechanism-reader.ts';
import type { Kind } from '../../rules/definition.ts';
import { isExempt } from './rules.ts';

export const endings: EndingReaders<'pieces at most'> = {
  'pieces at most': {
    key: 'pieces at most',
    beside: ['of'],
    read: (scope, spec) => ({
      type: 'pieces at most',
      count: readConditionCount(scope, spec.need('pieces at most', '3'), 0),
      kind: readKindBeside(scope, spec.get('of')),
    }),
    ignoresMaterial: true,
    holdsAtStart(definition, condition, side) {
      const { placements, hands } = definition.start;
      const counts = (kind: Kind): boolean => (condition.kind ?? kind) === kind;
      const placed = placements.filter((each) => each.side === side && counts(each.kind)).length;
      const total = hands[side].reduce((sum, count, kind) => sum + (counts(kind) ? count : 0), placed);
      return total <= condition.count && !isExempt(definition, side, condition);
    },
  },
};
