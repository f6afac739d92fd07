export const conditionWords = ['no moves', 'checkmate', 'nobody can move'] as const;
