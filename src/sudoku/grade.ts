import { apply, type Candidates, candidatesOf, type Deduction, type Finder, type Technique } from './candidates.ts';
import { forcingChains } from './chains.ts';
import type { Grid } from './grid.ts';
import {
  claiming,
  fish,
  hiddenSingles,
  hiddenSubsets,
  nakedSingles,
  nakedSubsets,
  pointing,
  wings,
} from './patterns.ts';
import { parseSudoku } from './read.ts';
import { type Resumable, runToEnd } from './resumable.ts';
import { onlySolution } from './solve.ts';

export const DIFFICULTIES = ['easy', 'medium', 'hard', 'expert'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** The techniques in the order in which a person tries them, each with the difficulty of a puzzle that needs it. */
export const TECHNIQUES: Readonly<Record<Technique, readonly [Difficulty, Finder]>> = {
  'hidden-single': ['easy', hiddenSingles],
  'naked-single': ['easy', nakedSingles],
  pointing: ['medium', pointing],
  claiming: ['medium', claiming],
  'naked-pair': ['medium', nakedSubsets(2)],
  'hidden-pair': ['medium', hiddenSubsets(2)],
  'naked-triple': ['hard', nakedSubsets(3)],
  'hidden-triple': ['hard', hiddenSubsets(3)],
  'x-wing': ['hard', fish(2)],
  'xy-wing': ['hard', wings(2)],
  'xyz-wing': ['hard', wings(3)],
  swordfish: ['hard', fish(3)],
  'naked-quad': ['hard', nakedSubsets(4)],
  'hidden-quad': ['hard', hiddenSubsets(4)],
  'forcing-chain': ['expert', forcingChains],
};

/** Makes the simplest deduction from the candidates, again and again, using no technique above `hardest`. */
export function* deductions(candidates: Candidates, hardest: Difficulty = 'expert'): Generator<Deduction> {
  const allowed = Object.values(TECHNIQUES).filter(
    ([level]) => DIFFICULTIES.indexOf(level) <= DIFFICULTIES.indexOf(hardest),
  );
  for (let index = 0; index < allowed.length && candidates.some(Boolean); index++) {
    const [found] = allowed[index]![1](candidates);
    if (!found) continue;
    apply(candidates, found);
    yield found;
    index = -1;
  }
}

export interface Grade {
  /** `extreme` is beyond every technique here. */
  readonly difficulty: Difficulty | 'extreme';
  /** Those that were used, simplest first. */
  readonly techniques: readonly Technique[];
}

/** `gradeUpTo` in steps. Each ends with a forcing chain, which costs more than all the other techniques together. */
export function* gradeSteps(grid: Grid, hardest: Difficulty): Resumable<Grade> {
  const candidates = candidatesOf(grid);
  const used = new Set<Technique>();
  for (const { technique } of deductions(candidates, hardest)) {
    used.add(technique);
    if (technique === 'forcing-chain') yield;
  }
  const techniques = (Object.keys(TECHNIQUES) as Technique[]).filter((technique) => used.has(technique));
  return {
    difficulty: candidates.some(Boolean) ? 'extreme' : TECHNIQUES[techniques.at(-1) ?? 'hidden-single'][0],
    techniques,
  };
}

/** The grade of a grid that is known to have one solution. It is `extreme` if it needs more than `hardest`. */
export const gradeUpTo = (grid: Grid, hardest: Difficulty): Grade => runToEnd(gradeSteps(grid, hardest));

/** How hard a puzzle is for a person. Throws `invalid-position` unless it has exactly one solution. */
export function gradeSudoku(puzzle: string): Grade {
  const grid = parseSudoku(puzzle);
  onlySolution(grid, 'this puzzle');
  return gradeUpTo(grid, 'expert');
}
