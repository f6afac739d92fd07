import { readConditionCount } from '../../formats/game-file/conditions.ts';
import type { EndingReaders } from '../../formats/game-file/mechanism-reader.ts';
import type { Definition } from '../../rules/definition.ts';

const problem = ({ turn }: Definition): string | undefined =>
  turn.pass ? undefined : 'nobody may pass; add `pass: true` to `turn`';

export const endings: EndingReaders<'passes' | 'everyone passed'> = {
  'everyone passed': { read: () => ({ type: 'everyone passed' }), problem },
  passes: {
    key: 'passes',
    read: (scope, spec) => ({ type: 'passes', count: readConditionCount(scope, spec.need('passes', '3'), 1) }),
    problem,
  },
};
