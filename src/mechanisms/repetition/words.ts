import type { EndingWords } from '../../game/explain/ending-words.ts';
import { ordinal } from '../../game/explain/english.ts';

const comesUp = (count: number): string => `the same position comes up for the ${ordinal(count)} time`;

export const endings: EndingWords<'repeated' | 'perpetual check'> = {
  repeated: { clause: (_, { count }) => `${comesUp(count)}, with the same player to move`, impersonal: 1 },
  'perpetual check': {
    clause: (_, { count }, { who, has }) =>
      `${comesUp(count)}, and only ${who} ${has} given check with every move since the first (perpetual check)`,
  },
};
