import { readConditionCount } from '../../formats/game-file/conditions.ts';
import type { EndingReaders } from '../../formats/game-file/mechanism-reader.ts';

export const endings: EndingReaders<'passes'> = {
  passes: {
    key: 'passes',
    read: (scope, spec) => ({ type: 'passes', count: readConditionCount(scope, spec.need('passes', '3'), 1) }),
    problem: ({ turn }) => (turn.pass ? undefined : 'nobody may pass; add `pass: true` to `turn`'),
  },
};
