/** A Sudoku as 81 characters, row by row from the top left: a digit from 1 to 9, or `.` for a blank. */
export type Grid = string;

export const BLANK = '.';
export const EMPTY: Grid = BLANK.repeat(81);

/** A cell is its index in a grid. */
export const CELLS: readonly number[] = Array.from({ length: 81 }, (_, cell) => cell);
export const DIGITS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9];

export const rowOf = (cell: number): number => Math.floor(cell / 9);
export const columnOf = (cell: number): number => cell % 9;
export const boxOf = (cell: number): number => 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3);

/** `r1c1` is the top left cell, and `r1c9` the top right. */
export const cellName = (cell: number): string => `r${rowOf(cell) + 1}c${columnOf(cell) + 1}`;
export const CELL_NAMES: readonly string[] = CELLS.map(cellName);

/** Nine cells that must hold each digit once. */
export interface Unit {
  readonly name: string;
  readonly cells: readonly number[];
}

const unitsBy = (kind: string, indexOf: (cell: number) => number): readonly Unit[] =>
  DIGITS.map((number) => ({ name: `${kind} ${number}`, cells: CELLS.filter((cell) => indexOf(cell) === number - 1) }));

export const ROWS = unitsBy('row', rowOf);
export const COLUMNS = unitsBy('column', columnOf);
export const BOXES = unitsBy('box', boxOf);
/** Boxes come first, since that is where a person looks first. */
export const UNITS: readonly Unit[] = [...BOXES, ...ROWS, ...COLUMNS];

/** Whether two different cells share a unit. */
export const sees = (a: number, b: number): boolean =>
  a !== b && (rowOf(a) === rowOf(b) || columnOf(a) === columnOf(b) || boxOf(a) === boxOf(b));

export const PEERS: readonly (readonly number[])[] = CELLS.map((cell) => CELLS.filter((other) => sees(cell, other)));

/** The digit in a cell, or 0. */
export const digitAt = (grid: Grid, cell: number): number => Math.max(0, grid.charCodeAt(cell) - 48);

export const blanksIn = (grid: Grid): number => CELLS.filter((cell) => grid[cell] === BLANK).length;

/** A grid with one cell changed. The digit 0 clears it. */
export const withDigit = (grid: Grid, cell: number, digit: number): Grid =>
  grid.slice(0, cell) + (digit || BLANK) + grid.slice(cell + 1);

/** The cells whose digit is repeated in their row, column or box. */
export const conflicts = (grid: Grid): number[] =>
  CELLS.filter((cell) => grid[cell] !== BLANK && PEERS[cell]!.some((peer) => grid[peer] === grid[cell]));

/** A set of digits has bit 0 for the digit 1, and so on. */
export const bitOf = (digit: number): number => 1 << (digit - 1);
export const ALL_DIGITS = 511;

const MEMBERS = Array.from({ length: 512 }, (_, set) => DIGITS.filter((digit) => set & bitOf(digit)));
export const digitsOf = (set: number): readonly number[] => MEMBERS[set]!;
