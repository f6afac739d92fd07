import { quote } from '../formats/words.ts';
import { BoardwrightError } from '../rules/error.ts';
import { BLANK, type Grid } from './grid.ts';

/**
 * The cells in a diagram's address, percent-decoded and without the suffix. A blank is a space, `0` or `.` (or `+` or
 * `_`, which is how spaces often arrive), and a short grid is padded with blanks.
 */
export function readSudokuUrl(text: string): Grid {
  const invalid = /[^\d. +_]/u.exec(text);
  if (invalid) {
    throw new BoardwrightError(
      'invalid-position',
      `cell ${invalid.index + 1} is ${quote(invalid[0])}; a cell is a digit, or a space, 0 or . for a blank`,
    );
  }
  if (text.length > 81) throw new BoardwrightError('invalid-position', `the grid has ${text.length} cells, not 81`);
  return text.replace(/[^1-9]/g, BLANK).padEnd(81, BLANK);
}

/** Blanks are zeros, since mail and chat programs leave a link's final dots out of it. */
export const writeSudokuUrl = (grid: Grid): string => grid.replaceAll(BLANK, '0');

/** The most puzzles that one address may ask to have printed. A server solves them on its event loop. */
export const MAX_IN_URL = 24;
