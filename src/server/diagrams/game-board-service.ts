// The Sudoku address of gameboardservice.azurewebsites.net. Its chess address is one case of every game's.
import type { Tuning } from '../../draw/index.ts';
import { drawSudoku, sudokuCellNamed } from '../../draw/sudoku.ts';
import { readSudokuUrl } from '../../sudoku/url.ts';
import { readMarks, readStyle } from './parameters.ts';
import type { DiagramRoute } from './serve.ts';

export const sudokuRoute = (tuning: Tuning): DiagramRoute => [
  '/sudoku/*',
  ({ stem, query }) => {
    const grid = readSudokuUrl(stem === 'empty' ? '' : stem);
    return {
      frames: [drawSudoku(grid, { ...readStyle(query), ...readMarks(query, sudokuCellNamed, () => []), tuning })],
    };
  },
];
