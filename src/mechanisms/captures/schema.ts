import { text } from '../../formats/game-file/schema-parts.ts';

export const conditionKeys = { captures: text, with: text };
