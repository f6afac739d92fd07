// The keys by which a game file begins to speak the language. A page fetches the rest only for a file that has one.

export const VERBS = ['place', 'drop', 'move to', 'choose'] as const;
export const CLAUSE_KEYS = ['if', 'then', 'must', 'never', 'named'] as const;

export const CONDITION_CHIEFS = [
  'some',
  'all',
  'none',
  'any of',
  'all of',
  'not',
  'count',
  'groups in',
  'number',
  'connects',
  'playing',
] as const;

export const GAME_KEYS = ['phases', 'counters', 'score'] as const;
