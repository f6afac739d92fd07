import { humanise, list } from '../../formats/words.ts';
import { BoardwrightError } from '../../rules/error.ts';
import { gradeSteps } from '../../sudoku/grade.ts';
import { BLANK, CELLS, columnOf, type Grid, rowOf } from '../../sudoku/grid.ts';
import { parseSudoku } from '../../sudoku/read.ts';
import { type Resumable, runToEnd } from '../../sudoku/resumable.ts';
import { countSolutions, onlySolution } from '../../sudoku/solve.ts';
import { invalidArgument } from '../errors.ts';
import { num } from '../markup.ts';
import { checkNames, type PrintOptions, settingsOf } from './settings.ts';
import { checkCount, GREY, MARGIN, MAX_SHEETS, type Printout, type PrintPage, placed, printoutOf } from './sheet.ts';
import { fitted, write } from './typeset.ts';

export interface SudokuPrintOptions extends Pick<PrintOptions, 'paper' | 'title'> {
  /** Puzzles to a sheet: 1, 2, 4 or 6. By default the fewest that hold them all, up to 4. */
  readonly perPage?: number | undefined;
  /** Adds the solutions, on sheets of their own. */
  readonly solutions?: boolean | undefined;
}

const OPTION_NAMES = ['paper', 'title', 'perPage', 'solutions'];

export const PER_PAGE = [1, 2, 4, 6] as const;
const SOLUTIONS_A_PAGE = 6;

/** The fewest to a sheet that hold them all, up to 4. */
export const defaultPerPage = (count: number): number => (count > 2 ? 4 : count);

export const MAX_PRINTED = MAX_SHEETS * Math.max(...PER_PAGE);

/** In millimetres: the room for a sheet's title and for a puzzle's number, and that around each grid. */
const ROOM = { title: 16, number: 6, around: 5 } as const;

/** A grid is drawn in units of a tenth of a cell. */
const SIDE = 90;

interface PrintedPuzzle {
  readonly number: string;
  readonly difficulty: string;
  readonly clues: Grid;
  readonly digits: Grid;
}

const gridLines = (after: readonly number[], width: number, colour: string): string =>
  `<path fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="square" ` +
  `d="${after.map((count) => `M${10 * count} 0v${SIDE}M0 ${10 * count}h${SIDE}`).join('')}"/>`;

function drawGrid({ clues, digits }: PrintedPuzzle): string {
  const written = CELLS.filter((cell) => digits[cell] !== BLANK).map((cell) => {
    const weight = clues[cell] === BLANK ? { colour: GREY } : { bold: true };
    const point = { x: 10 * columnOf(cell) + 5, y: 10 * rowOf(cell) + 7.1 };
    return write(digits.charAt(cell), point, { size: 5.8, align: 'middle', ...weight });
  });
  return gridLines([1, 2, 4, 5, 7, 8], 0.15, GREY) + gridLines([0, 3, 6, 9], 0.8, '#000000') + written.join('');
}

/** Sheets of grids, and the width of a grid on them. */
function layOut(
  entries: readonly PrintedPuzzle[],
  perPage: number,
  [width, height]: readonly [number, number],
  name: string,
  title: string,
): { pages: PrintPage[]; side: number } {
  const columns = perPage > 2 ? 2 : 1;
  const top = MARGIN + (title ? ROOM.title : 0);
  const [across, down] = [(width - 2 * MARGIN) / columns, ((height - MARGIN - top) * columns) / perPage];
  const side = Math.min(across - 2 * ROOM.around, down - ROOM.number - ROOM.around);
  const face = fitted(title, { size: 8, bold: true, align: 'middle' }, width - 2 * MARGIN);
  const count = Math.ceil(entries.length / perPage);
  checkCount(count, `the ${name.toLowerCase()}`, 'print fewer, or more to a sheet');

  const pages = Array.from({ length: count }, (_, page): PrintPage => {
    const grids = entries.slice(page * perPage, (page + 1) * perPage).map((entry, index) => {
      const x = MARGIN + (index % columns) * across + (across - side) / 2;
      const y = top + Math.floor(index / columns) * down + ROOM.number;
      return (
        write(entry.number, { x, y: y - 2 }, { size: 4 }) +
        write(entry.difficulty, { x: x + side, y: y - 2 }, { size: 4, align: 'end' }) +
        placed(drawGrid(entry), { x, y }, side / SIDE)
      );
    });
    const body = write(title, { x: width / 2, y: MARGIN + 10 }, face) + grids.join('');
    return { name: count > 1 ? `${name} ${page + 1}` : name, width, height, body };
  });
  return { pages, side };
}

/**
 * Grading takes longer than drawing, and a preview draws the same puzzles at every change of a setting. It is emptied
 * when full, since lru-cache would add 6 KB to the page's first load.
 */
const difficulties = new Map<Grid, string>();

/** Nothing for a grid without exactly one solution, which has no grade. */
function* difficultyOf(clues: Grid): Resumable<string> {
  if (difficulties.size > MAX_PRINTED) difficulties.clear();
  const difficulty =
    difficulties.get(clues) ??
    (countSolutions(clues, 2) === 1 ? humanise((yield* gradeSteps(clues, 'expert')).difficulty) : '');
  difficulties.set(clues, difficulty);
  return difficulty;
}

const solved = (entry: PrintedPuzzle, index: number): PrintedPuzzle => ({
  ...entry,
  digits: onlySolution(entry.clues, `puzzle ${index + 1}`),
});

/** `sudokuPrintout` in steps. */
export function* sudokuPrintoutSteps(puzzles: readonly string[], options: SudokuPrintOptions): Resumable<Printout> {
  if (!Array.isArray(puzzles) || puzzles.length === 0)
    throw invalidArgument('a printout needs a list of one or more Sudokus');
  if (puzzles.length > MAX_PRINTED)
    throw new BoardwrightError('over-limit', `at most ${MAX_PRINTED} Sudokus are printed at once`);
  checkNames(options, OPTION_NAMES);
  const { perPage = defaultPerPage(puzzles.length), solutions = false, ...shared } = options;
  if (typeof solutions !== 'boolean') throw invalidArgument('solutions must be true or false');
  if (!PER_PAGE.some((each) => each === perPage))
    throw invalidArgument(`a sheet takes ${list(PER_PAGE.map(String))} puzzles, not ${perPage}`);
  const { paper, title } = settingsOf(shared, 'Sudoku');

  const entries: PrintedPuzzle[] = [];
  for (const clues of puzzles.map((puzzle) => parseSudoku(puzzle))) {
    const number = puzzles.length > 1 ? String(entries.length + 1) : '';
    entries.push({ number, difficulty: yield* difficultyOf(clues), clues, digits: clues });
    yield;
  }
  const { pages, side } = layOut(entries, perPage, paper, 'Puzzles', title);
  const heading = title ? `${title}: solutions` : 'Solutions';
  const answers = solutions ? layOut(entries.map(solved), SOLUTIONS_A_PAGE, paper, 'Solutions', heading).pages : [];
  return printoutOf([...pages, ...answers], title || 'Sudoku', Number(num(side / 9)));
}

/** Numbered and graded puzzles on paper, black on white. Each is text in any form that `parseSudoku` reads. */
export const sudokuPrintout = (puzzles: readonly string[], options: SudokuPrintOptions = {}): Printout =>
  runToEnd(sudokuPrintoutSteps(puzzles, options));
