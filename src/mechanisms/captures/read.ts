import { readKindBeside } from '../../formats/game-file/conditions.ts';
import type { EndingReaders } from '../../formats/game-file/mechanism-reader.ts';
import { readKind } from '../../formats/game-file/scope.ts';

export const endings: EndingReaders<'captures'> = {
  captures: {
    key: 'captures',
    beside: ['with'],
    read: (scope, spec) => ({
      type: 'captures',
      victim: readKind(scope, spec.need('captures', '')),
      captor: readKindBeside(scope, spec.get('with')),
    }),
    ignoresMaterial: true,
  },
};
