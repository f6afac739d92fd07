export { defaultTuning, parseTuning, type Tuning } from '../formats/tuning/index.ts';
export type { ArrowColour } from '../formats/tuning/types.ts';
export { type DrawablePosition, describePosition } from './describe.ts';
export { drawSvg } from './diagram.ts';
export type { Arrow, DrawOptions } from './options.ts';
export { type PrintOptions, type Printout, printout, type Sheet } from './print/index.ts';
export { type SudokuPrintOptions, sudokuPrintout } from './print/sudoku.ts';
export { drawSudoku, type SudokuDrawOptions } from './sudoku.ts';
