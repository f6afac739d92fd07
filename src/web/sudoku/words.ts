import { humanise, list, plural } from '../../formats/words.ts';
import type { Difficulty, Hint, HintStep } from '../../sudoku/index.ts';

/** Every phrase of the Sudoku page. */
export const WORDS = {
  grid: 'Sudoku grid',
  digits: 'Digits',
  tools: 'Tools',
  undo: 'Undo',
  erase: 'Erase',
  pencil: 'Pencil',
  hint: 'Hint',
  markAll: 'Pencil in all',
  restart: 'Start again',
  diagram: 'Diagram',
  print: 'Print',
  fresh: 'New',
  freshTitle: 'New puzzle',
  open: 'Open',
  openTitle: 'Open a puzzle',
  paste: 'Paste 81 cells or nine rows (a blank is . or 0)',
  file: 'Or choose a .sdk, .sdm, .sdx, .ss or text file',
  which: 'Puzzle',
  play: 'Play',
  stays: 'Your current puzzle is kept.',
  unfinished: (count: number): string => plural(count, 'other unfinished puzzle'),
  unfinishedTitle: 'Unfinished puzzles',
  aboutUnfinished: 'They are kept in this browser until they are solved.',
  noUnfinished: 'There are no others.',
  progress: (written: number, left: number): string => `${written} written, ${left} to go`,
  delete: 'Delete',
  deleteTitle: 'Delete this puzzle',
  deleting: 'Its digits and pencil marks go with it.',
  notKept: 'This browser cannot keep your puzzle. Its address holds every move, so bookmark it before you leave.',
  making: 'Making a puzzle…',
  solved: 'Solved!',
  another: 'Another puzzle',
  byTouch: 'Choose a cell, then a digit. With Pencil on, digits are small reminders.',
  byKeys:
    'Arrows move, 1 to 9 write, Shift with a digit pencils it, and Delete erases. P is the pencil, H a hint and U undo.',
  noSolution: 'This puzzle has no solution. Check that it was copied rightly.',
  noWorker: 'the puzzle maker could not be loaded; check the connection, and reload the page',
  tooLarge: 'That is over 1 MB. Paste the puzzle that you want, or use the sudoku command.',
  classifications: { none: 'No solution', many: 'Several solutions' },
  levels: {
    easy: 'Each step is a digit with one place, or a cell with one digit',
    medium: 'Needs pairs, or a digit tied to one line of a box',
    hard: 'Needs triples, wings or fish',
    expert: 'Needs chains of “if this, then that”',
  } satisfies Record<Difficulty, string>,
  toGo: (count: number): string => `${count} to go`,
  clash: (cells: readonly string[]): string => `A digit is repeated in ${list(cells, 'and')}.`,
  badMove: (move: string): string =>
    `This link has a move that cannot be read, ${move}. The moves before it are shown.`,
  entry: (index: number, line: number): string => `${index + 1} (line ${line})`,
  left: (count: number): string => (count > 0 ? `${count} left` : 'done'),
  obey: ({ cell, digit }: Hint): string => (digit ? `Write ${digit} in ${cell}` : `Erase ${cell}`),
  technique: ({ technique }: HintStep): string =>
    technique.endsWith('-wing') ? technique.toUpperCase().replace('WING', 'Wing') : humanise(technique),
  cell: (name: string, digit: number, isClue: boolean, marks: readonly number[], clashes: boolean): string =>
    [
      name,
      digit || 'empty',
      isClue && 'clue',
      marks.length > 0 && `pencilled ${marks.join(' ')}`,
      clashes && 'repeated',
    ]
      .filter(Boolean)
      .join(', '),
} as const;
