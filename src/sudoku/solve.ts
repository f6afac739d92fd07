import { BoardwrightError } from '../rules/error.ts';
import { cellName, conflicts, type Grid } from './grid.ts';
import { parseSudoku } from './read.ts';
import { search } from './search.ts';

/** An empty grid has 6.7 × 10²¹ solutions, so counting has to stop somewhere. */
export const DEFAULT_LIMIT = 100_000;

/** A solution, or `undefined` if there is none. Of several, it is always the same one. */
export const solveSudoku = (puzzle: string): Grid | undefined => search(parseSudoku(puzzle), 1).first;

/** How many solutions there are, or `limit` if there are that many or more. A limit of 2 tests for a proper puzzle. */
export function countSolutions(puzzle: string, limit: number = DEFAULT_LIMIT): number {
  if (!Number.isSafeInteger(limit) || limit < 1) {
    throw new BoardwrightError('invalid-argument', 'the limit must be a whole number, 1 or more');
  }
  return search(parseSudoku(puzzle), limit).count;
}

/** The solution of a proper puzzle. For any other it throws, and calls the puzzle by `name`. */
export function onlySolution(grid: Grid, name: string): Grid {
  const { count, first } = search(grid, 2);
  if (first !== undefined && count === 1) return first;
  throw new BoardwrightError('invalid-position', `${name} has ${count ? 'more than one' : 'no'} solution`);
}

/** The names of the cells whose digit is repeated in their row, column or box. */
export const findConflicts = (grid: string): string[] => conflicts(parseSudoku(grid)).map(cellName);
