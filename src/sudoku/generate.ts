import { unknown } from '../formats/words.ts';
import { BoardwrightError } from '../rules/error.ts';
import { DIFFICULTIES, type Difficulty, gradeUpTo } from './grade.ts';
import { CELLS, DIGITS, EMPTY, type Grid, withDigit } from './grid.ts';
import { search } from './search.ts';

export interface GenerateOptions {
  /** `medium` by default. */
  readonly difficulty?: Difficulty | undefined;
  /** The same seed and difficulty always give the same puzzle; `7` and `'7'` are one seed. Random by default. */
  readonly seed?: number | string | undefined;
}

type Random = () => number;

/** Chris Doty-Humphrey's sfc32, with the seed's characters stirred in. */
function randomFrom(seed: string): Random {
  let [a, b, c, counter] = [0, 0x243f6a88, 0x13198a2e, 1];
  const next = (): number => {
    const sum = (a + b + counter++) | 0;
    [a, b, c] = [b ^ (b >>> 9), (c + (c << 3)) | 0, (((c << 21) | (c >>> 11)) + sum) | 0];
    return (sum >>> 0) / 2 ** 32;
  };
  for (const character of seed.padEnd(seed.length + 15)) {
    a ^= character.codePointAt(0)!;
    next();
  }
  return next;
}

function permuted(items: readonly number[], random: Random): number[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [result[last], result[other]] = [result[other]!, result[last]!];
  }
  return result;
}

/** Adds random digits until one solution is left, so that the result owes nothing to the solver's order of search. */
function fullGrid(random: Random): Grid {
  let grid = EMPTY;
  for (const cell of permuted(CELLS, random)) {
    for (const digit of permuted(DIGITS, random)) {
      const next = withDigit(grid, cell, digit);
      const { count, first } = search(next, 2);
      if (count === 1) return first!;
      if (count === 0) continue;
      grid = next;
      break;
    }
  }
  return grid;
}

/** Clears cells in opposite pairs, as in printed puzzles, while the solution stays unique. */
function removeClues(solution: Grid, fewest: number, random: Random): Grid {
  let grid = solution;
  let clues = 81;
  for (const cell of permuted(CELLS.slice(0, 41), random)) {
    const next = withDigit(withDigit(grid, cell, 0), 80 - cell, 0);
    const left = clues - (cell === 40 ? 1 : 2);
    if (left >= fewest && search(next, 2).count === 1) [grid, clues] = [next, left];
  }
  return grid;
}

/** Singles are hard to spot in a sparse grid, so an easy puzzle keeps this many clues. */
const EASY_CLUES = 36;

/** A puzzle with one solution, which needs a technique of its difficulty and none that is harder. */
export function generateSudoku({ difficulty = 'medium', seed = Math.random() }: GenerateOptions = {}): Grid {
  if (!DIFFICULTIES.includes(difficulty)) {
    throw new BoardwrightError('invalid-argument', unknown('difficulty', difficulty, DIFFICULTIES));
  }
  if (typeof seed !== 'string' && !Number.isFinite(seed)) {
    throw new BoardwrightError('invalid-argument', 'a seed is a number or a text');
  }
  const random = randomFrom(`${difficulty} ${seed}`);
  const solution = fullGrid(random);
  for (;;) {
    const grid = removeClues(solution, difficulty === 'easy' ? EASY_CLUES : 0, random);
    if (gradeUpTo(grid, difficulty).difficulty === difficulty) return grid;
  }
}

/** The seed of each of a series of puzzles, counted from 1, that come from one seed. */
export const seedOfPuzzle = (seed: string, number: number): string => (number === 1 ? seed : `${seed}/${number}`);
