import { number, text } from '../../formats/game-file/schema-parts.ts';

export const conditionKeys = { 'pieces at most': number, of: text };
