import { about, directions, flag, number, text } from '../../formats/game-file/schema-parts.ts';

export const conditionKeys = {
  'in a line': about('So many pieces of one side, next to one another in a straight line', number),
  of: text,
  along: directions,
  exactly: flag,
};
