export type { Technique } from './candidates.ts';
export { type GenerateOptions, generateSudoku } from './generate.ts';
export { DIFFICULTIES, type Difficulty, type Grade, gradeSudoku } from './grade.ts';
export type { Grid } from './grid.ts';
export { type Hint, type HintStep, hintSudoku } from './hint.ts';
export type { SavedSudoku, SudokuEntry, UnreadSudoku } from './read.ts';
export { countSolutions, findConflicts, solveSudoku } from './solve.ts';
export { parseSudoku, readSudokus } from './source.ts';
