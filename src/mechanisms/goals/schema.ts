import { cells, text } from '../../formats/game-file/schema-parts.ts';

export const conditionKeys = { reaches: cells, with: text };
