import { matchups, number } from '../../formats/game-file/schema-parts.ts';

export const conditionWords = ['neither can win'] as const;

export const conditionKeys = { plies: number, forces: matchups, 'even forces of at most': number };
