import { number } from '../../formats/game-file/schema-parts.ts';

export const conditionKeys = { passes: number };

export const conditionWords = ['everyone passed'] as const;
