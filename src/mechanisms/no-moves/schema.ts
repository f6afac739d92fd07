export const conditionWords = ['no moves', 'checkmate'] as const;
