import { readConditionCount } from '../../formats/game-file/conditions.ts';
import { readMatchups } from '../../formats/game-file/matchups.ts';
import type { EndingReaders } from '../../formats/game-file/mechanism-reader.ts';
import { oneKeyOf } from '../../formats/game-file/values.ts';

const FORCES = ['forces', 'even forces of at most'] as const;

export const endings: EndingReaders<'neither can win' | 'standoff'> = {
  'neither can win': { read: () => ({ type: 'neither can win' }) },
  standoff: {
    key: 'plies',
    beside: FORCES,
    read(scope, spec) {
      const key = oneKeyOf(spec, '`plies`', FORCES);
      const forces =
        key === 'forces'
          ? readMatchups(scope, spec.get(key))
          : { evenAtMost: readConditionCount(scope, spec.need(key, '3'), 1) };
      return { type: 'standoff', count: readConditionCount(scope, spec.need('plies', '3'), 1), forces };
    },
  },
};
