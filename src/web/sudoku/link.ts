import { quote } from '../../formats/words.ts';
import type { Grid } from '../../sudoku/index.ts';
import { readSudokuUrl, writeSudokuUrl } from '../../sudoku/url.ts';
import { type Attempt, isMove } from './moves.ts';
import { WORDS } from './words.ts';

/** The game in an address, as far as it can be read, or `undefined` if it has none. Throws for a malformed grid. */
export function readLink({
  search,
  hash,
}: Pick<Location, 'search' | 'hash'>): (Attempt & { fault?: string }) | undefined {
  const cells = new URLSearchParams(search).get('puzzle');
  if (!cells) return undefined;
  const puzzle = readSudokuUrl(cells);
  const moves = hash.slice(1).split(',').filter(Boolean);
  const bad = moves.find((move) => !isMove(move));
  if (bad === undefined) return { puzzle, moves };
  return { puzzle, moves: moves.slice(0, moves.indexOf(bad)), fault: WORDS.badMove(quote(bad)) };
}

export const writeLink = ({ puzzle, moves }: Attempt): string =>
  `/sudoku?puzzle=${writeSudokuUrl(puzzle)}${moves.length > 0 ? `#${moves.join(',')}` : ''}`;

export const diagramLink = (grid: Grid): string => `/sudoku/${writeSudokuUrl(grid)}.svg`;

export const printLink = (grid: Grid): string => `/print/sudoku?puzzle=${writeSudokuUrl(grid)}`;
