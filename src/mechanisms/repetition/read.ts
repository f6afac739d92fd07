import { needsRoyal, readConditionCount } from '../../formats/game-file/conditions.ts';
import type { EndingReaders } from '../../formats/game-file/mechanism-reader.ts';

export const endings: EndingReaders<'repeated' | 'perpetual check'> = {
  repeated: {
    key: 'repeated',
    read: (scope, spec) => ({ type: 'repeated', count: readConditionCount(scope, spec.need('repeated', '3'), 2) }),
  },
  'perpetual check': {
    key: 'perpetual check',
    read: (scope, spec) => ({
      type: 'perpetual check',
      count: readConditionCount(scope, spec.need('perpetual check', '3'), 2),
    }),
    problem: needsRoyal,
  },
};
