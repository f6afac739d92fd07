import { list, plural, quote } from '../../formats/words.ts';
import { WORDS as PRINT_WORDS } from '../print/words.ts';

export const WORDS = {
  ...PRINT_WORDS,
  heading: 'Print Sudoku',
  lead: 'Numbered puzzles, several to a sheet.',
  puzzles: 'Puzzles',
  given: (count: number): string => (count > 1 ? `These ${count}` : 'This one'),
  fresh: 'New ones',
  difficulty: 'Difficulty',
  count: 'How many',
  perPage: 'To a sheet',
  solutions: 'Add sheets of solutions',
  others: 'Other puzzles',
  badValue: (name: string, text: string, values: readonly string[]): string =>
    `The address gives ${name} as ${quote(text)}. It must be ${values.length > 6 ? `from ${values[0]} to ${values.at(-1)}` : list(values)}.`,
  tooMany: (count: number, limit: number): string => `The address has ${count} puzzles, and the limit is ${limit}.`,
  making: (made: number, count: number): string => `Making puzzle ${made + 1} of ${count}…`,
  summary: (puzzles: number, sheets: number, cell: number): string =>
    `${plural(puzzles, 'puzzle')} on ${PRINT_WORDS.summary(sheets, cell)}`,
} as const;
