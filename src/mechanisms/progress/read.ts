import { readConditionCount } from '../../formats/game-file/conditions.ts';
import type { EndingReaders } from '../../formats/game-file/mechanism-reader.ts';

const type = 'plies without progress';

export const endings: EndingReaders<typeof type> = {
  [type]: { key: type, read: (scope, spec) => ({ type, count: readConditionCount(scope, spec.need(type, '3'), 1) }) },
};
