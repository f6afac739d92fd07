import { number } from '../../formats/game-file/schema-parts.ts';

export const conditionKeys = { 'plies without progress': number };
