// The shape of a game file's `board` and `look`.
import * as z from 'zod/mini';
import { CORNERS } from '../../rules/board/grid.ts';
import { about, cells, fields, named, number, text, texts } from './schema-parts.ts';

export const board = fields({
  files: about('How many, or their names in order', texts),
  ranks: about('How many, or their names in order', texts),
  'play on': z.enum(['squares', 'points']),
  use: z.enum(['dark cells', 'light cells']),
  'numbered from': z.enum(CORNERS),
  without: cells,
  hexagon: about('The cells along one edge of a hexagonal board', number),
  rings: number,
  spokes: number,
  points: about('Each point, at [x, y]', named(z.array(z.number()))),
  lines: about('Each line, as the names of its points in order', z.array(texts)),
});

export const look = fields({
  light: text,
  dark: text,
  turn: about('45 draws the board with a corner toward each player', z.literal([0, 45])),
  tokens: about('What the round xiangqi tokens bear', z.enum(['pictures', 'characters'])),
  'add lines': z.array(texts),
  'omit lines': z.array(texts),
});
