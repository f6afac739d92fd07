import { number } from '../../formats/game-file/schema-parts.ts';

export const conditionKeys = { repeated: number, 'perpetual check': number };
