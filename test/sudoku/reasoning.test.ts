import { expect, test } from 'vitest';
import { candidatesOf } from '../../src/sudoku/candidates.ts';
import { deductions, TECHNIQUES } from '../../src/sudoku/grade.ts';
import { bitOf, CELL_NAMES, digitAt, EMPTY, withDigit } from '../../src/sudoku/grid.ts';
import {
  DIFFICULTIES,
  type Difficulty,
  generateSudoku,
  gradeSudoku,
  hintSudoku,
  solveSudoku,
} from '../../src/sudoku/index.ts';
import { plainCount } from './plain.ts';
import { IMPOSSIBLE, INKALA, PUZZLE } from './samples.ts';

const SEEDS = [1, 2, 3];
const made = (difficulty: Difficulty): string[] => SEEDS.map((seed) => generateSudoku({ difficulty, seed }));

test.each(DIFFICULTIES)('%s puzzles are distinct, symmetrical, of that grade, and have one solution', (difficulty) => {
  const puzzles = made(difficulty);
  expect(new Set(puzzles).size).toBe(SEEDS.length);
  for (const puzzle of puzzles) {
    const shape = [...puzzle].map((cell) => cell === '.');
    expect(shape.toReversed()).toEqual(shape);
    expect(plainCount(puzzle, 2)).toBe(1);
    expect(gradeSudoku(puzzle).difficulty).toBe(difficulty);
  }
});

test('a seed always gives the same puzzle', () => {
  expect(generateSudoku({ difficulty: 'hard', seed: 9 })).toBe(PUZZLE);
  expect(generateSudoku({ difficulty: 'hard', seed: '9' })).toBe(PUZZLE);
  expect(() => generateSudoku({ difficulty: 'esy' as 'easy' })).toThrow('did you mean `easy`?');
});

test('every technique finds uses, and none of them contradicts the solution', () => {
  const seen = new Set<string>();
  const wrong: string[] = [];
  for (const puzzle of made('hard')) {
    const solution = solveSudoku(puzzle)!;
    const sheet = candidatesOf(puzzle);
    let step = 0;
    for (const _ of deductions(sheet)) {
      if (step++ % 4 !== 0) continue;
      for (const found of Object.values(TECHNIQUES).flatMap(([, find]) => [...find(sheet)])) {
        seen.add(found.technique);
        const isSound = (cell: number): boolean =>
          Boolean(found.digits & bitOf(digitAt(solution, cell))) === Boolean(found.fills);
        if (!found.targets.every(isSound) || /undefined|NaN/.test(found.reason())) wrong.push(found.reason());
      }
    }
  }
  expect(wrong).toEqual([]);
  expect([...seen].sort()).toEqual(Object.keys(TECHNIQUES).sort());
});

test('grades of a known puzzle, and of improper ones', () => {
  expect(gradeSudoku(INKALA).difficulty).toBe('extreme');
  expect(() => gradeSudoku(EMPTY)).toThrow('more than one solution');
  expect(() => gradeSudoku(IMPOSSIBLE)).toThrow('no solution');
});

test.each([PUZZLE, INKALA])('hints lead to the solution of %s', (puzzle) => {
  let grid = puzzle;
  for (let hint = hintSudoku(puzzle); hint; hint = hintSudoku(puzzle, grid)) {
    expect(hint.steps.at(-1)?.reason).toContain(hint.cell);
    expect(grid[CELL_NAMES.indexOf(hint.cell)]).toBe('.');
    grid = withDigit(grid, CELL_NAMES.indexOf(hint.cell), hint.digit);
  }
  expect(grid).toBe(solveSudoku(puzzle));
});

test('a hint gives only the steps that its cell needs', () => {
  const progress = '.425.8.....8.2.5.419534.28.4.9.5.....1..34.25..3.7.4.8.3..12859....836.......534.';
  expect(hintSudoku(PUZZLE, progress)?.steps.map(({ reason }) => reason)).toEqual([
    'The only places for 2 and 8 in row 4 are r4c2 and r4c4, which they fill. So r4c2 and r4c4 cannot be 1, 6 or 7.',
    'The 7 of box 4 must go in r5c1 or r5c3, and that is also the 7 of row 5. So r5c7 cannot be 7.',
    'Every digit but 9 is ruled out of r5c7.',
  ]);
});

test('a wrong digit is pointed out before anything else', () => {
  expect(hintSudoku(PUZZLE, withDigit(PUZZLE, 0, 4))).toMatchObject({
    cell: 'r1c1',
    digit: 0,
    steps: [{ technique: 'mistake', reason: 'The 4 in r1c1 is wrong: box 1 already has one, in r1c2.' }],
  });
  expect(hintSudoku(PUZZLE, withDigit(PUZZLE, 5, 7))?.steps[0]?.reason).toContain('r1c6 is wrong: the puzzle cannot');
  expect(() => hintSudoku(PUZZLE, withDigit(PUZZLE, 1, 7))).toThrow('changes the clue in r1c2');
  expect(() => hintSudoku(IMPOSSIBLE)).toThrow('no solution');
  expect(hintSudoku(EMPTY)?.steps[0]?.reason).toContain('more than one solution');
});
