import { countSolutions, type Grade, generateSudoku, gradeSudoku, hintSudoku } from '../../sudoku/index.ts';

/** A puzzle's difficulty, or how many solutions it has if not one. */
export type Classification = Grade['difficulty'] | 'none' | 'many';

function standing(puzzle: string): Classification {
  const count = countSolutions(puzzle, 2);
  return count === 1 ? gradeSudoku(puzzle).difficulty : count === 0 ? 'none' : 'many';
}

const JOBS = { generate: generateSudoku, hint: hintSudoku, standing };
export type Jobs = typeof JOBS;

addEventListener('message', ({ data: { job, inputs } }: MessageEvent<{ job: keyof Jobs; inputs: unknown[] }>) => {
  try {
    postMessage({ result: Reflect.apply(JOBS[job], undefined, inputs) });
  } catch (error) {
    postMessage({ fault: (error as Error).message });
  }
});
