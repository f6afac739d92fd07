import { expose } from 'comlink';
import { generateSudoku } from '../../sudoku/generate.ts';
import { type Grade, gradeSudoku } from '../../sudoku/grade.ts';
import { hintSudoku } from '../../sudoku/hint.ts';
import { countSolutions } from '../../sudoku/solve.ts';

/** A puzzle's difficulty, or how many solutions it has if not one. */
export type Classification = Grade['difficulty'] | 'none' | 'many';

function classify(puzzle: string): Classification {
  const count = countSolutions(puzzle, 2);
  return count === 1 ? gradeSudoku(puzzle).difficulty : count === 0 ? 'none' : 'many';
}

const JOBS = { generate: generateSudoku, hint: hintSudoku, classify };
export type Jobs = typeof JOBS;

expose(JOBS);
