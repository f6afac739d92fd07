import type { EndingWords } from '../../game/explain/ending-words.ts';

export const endings: EndingWords<'holds'> = { holds: { clause: () => undefined } };
