import { countSolutions, DIFFICULTIES, generateSudoku } from 'boardwright/sudoku';
import { plainCount } from '../test/sudoku/plain.ts';
import { INKALA } from '../test/sudoku/samples.ts';
import { type Job, median, printTable, racePair, ratio, whole } from './timing.ts';

const SEEDS = Array.from({ length: 15 }, (_, seed) => seed);

/** A job that solves each puzzle and proves that it has no second solution. */
const proving =
  (count: (grid: string, limit: number) => number, puzzles: readonly string[], times: number): Job =>
  () => {
    for (let round = 0; round < times; round++) {
      if (puzzles.some((puzzle) => count(puzzle, 2) !== 1)) throw new Error('A solver miscounted.');
    }
    return times * puzzles.length;
  };

export async function benchSudoku(): Promise<void> {
  const sets = DIFFICULTIES.map((difficulty) => {
    const made = SEEDS.map((seed) => {
      const start = performance.now();
      return { puzzle: generateSudoku({ difficulty, seed }), time: performance.now() - start };
    });
    const making = whole(median(made.map(({ time }) => time)));
    return { name: difficulty as string, puzzles: made.map(({ puzzle }) => puzzle), making };
  });
  const rows: string[][] = [];
  for (const { name, puzzles, making } of [...sets, { name: "Inkala's", puzzles: [INKALA], making: '' }]) {
    const [ours, plain] = await racePair(proving(countSolutions, puzzles, 100), proving(plainCount, puzzles, 5), 5);
    rows.push([name, whole(ours.rate), whole(plain.rate), ratio(ours, plain).toFixed(1), making]);
  }
  printTable('Sudoku', ['Puzzles', 'Proved a second', 'Textbook backtracking', 'Ratio', 'To make one, ms'], rows);
}
