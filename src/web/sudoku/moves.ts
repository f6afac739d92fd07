import { candidatesOf } from '../../sudoku/candidates.ts';
import { BLANK, CELLS, columnOf, digitAt, digitsOf, type Grid, rowOf, sees, withDigit } from '../../sudoku/grid.ts';
import type { SavedSudoku } from '../../sudoku/index.ts';

/**
 * Something that the player did, as it is written in the address.
 *
 * - `457` writes 7 in r4c5, and `450` clears that cell. A digit that is written over in this way keeps what it erased.
 * - `r457` and `r450` replace and erase the digit in r4c5, and bring back the pencil marks that it erased.
 * - `p4579` turns the cell's pencil marks 7 and 9 on or off, and `all` pencils in every candidate.
 */
export type SudokuMove = string;

export const MARK_ALL: SudokuMove = 'all';
export const isMove = (text: string): boolean => /^(r?[1-9]{2}\d|p[1-9]{3,11}|all)$/.test(text);

const place = (cell: number): string => `${rowOf(cell) + 1}${columnOf(cell) + 1}`;
export const pencilMove = (cell: number, digits: string | number): SudokuMove => `p${place(cell)}${digits}`;

/** Puts a digit in a cell of a grid, in place of any that is there. The digit 0 erases. */
export const digitMove = (grid: Grid, cell: number, digit: number): SudokuMove =>
  `${grid[cell] === BLANK ? '' : 'r'}${place(cell)}${digit}`;

interface PencilMark {
  readonly cell: number;
  readonly digit: number;
  /** The cells whose digits have erased it. It shows while there are none. */
  readonly erasedBy: readonly number[];
}

/** The digits and pencil marks in the grid. */
export interface GridState {
  readonly grid: Grid;
  readonly marks: readonly PencilMark[];
}

export const initialState = (puzzle: Grid): GridState => ({ grid: puzzle, marks: [] });

/** The pencil marks that show in a cell, in order. */
export const marksAt = ({ marks }: GridState, cell: number): readonly number[] =>
  marks.flatMap((mark) => (mark.cell === cell && mark.erasedBy.length === 0 ? mark.digit : [])).sort();

/** Whether two states look alike. */
export const isSameState = (a: GridState, b: GridState): boolean =>
  a.grid === b.grid && CELLS.every((cell) => `${marksAt(a, cell)}` === `${marksAt(b, cell)}`);

/** A written digit erases its own cell's marks, and those that it rules out. */
function write({ grid, marks }: GridState, cell: number, digit: number): GridState {
  const isRubbed = (mark: PencilMark): boolean => mark.cell === cell || (mark.digit === digit && sees(mark.cell, cell));
  return {
    grid: withDigit(grid, cell, digit),
    marks: marks.map((mark) => (digit && isRubbed(mark) ? { ...mark, erasedBy: [...mark.erasedBy, cell] } : mark)),
  };
}

function toggle(state: GridState, cell: number, digit: number): GridState {
  const others = state.marks.filter((mark) => mark.cell !== cell || mark.digit !== digit);
  return {
    ...state,
    marks: marksAt(state, cell).includes(digit) ? others : [...others, { cell, digit, erasedBy: [] }],
  };
}

/** The player's digits are written after the marks, so that erasing a wrong one leaves no candidate missing. */
function markAll(puzzle: Grid, grid: Grid): GridState {
  const marks = [...candidatesOf(puzzle)].flatMap((set, cell) =>
    digitsOf(set).map((digit) => ({ cell, digit, erasedBy: [] })),
  );
  const written = CELLS.filter((cell) => grid[cell] !== puzzle[cell]);
  return written.reduce<GridState>((state, cell) => write(state, cell, digitAt(grid, cell)), { grid, marks });
}

/** The marks that stay when a cell is written in or cleared. */
function marksLeft(
  { grid, marks }: GridState,
  cell: number,
  digit: number,
  isReplacing: boolean,
): readonly PencilMark[] {
  if (isReplacing) return marks.map((mark) => ({ ...mark, erasedBy: mark.erasedBy.filter((each) => each !== cell) }));
  if (digit && grid[cell] === BLANK) return marks;
  return marks.filter((mark) => mark.cell !== cell && !mark.erasedBy.includes(cell));
}

/** The state after a move. A clue never changes. */
export function after(puzzle: Grid, state: GridState, move: SudokuMove): GridState {
  const { grid } = state;
  if (move === MARK_ALL) return markAll(puzzle, grid);
  const [row = 1, column = 1, ...digits] = [...move.replace(/^[pr]/, '')].map(Number);
  const cell = 9 * (row - 1) + column - 1;
  if (puzzle[cell] !== BLANK) return state;
  if (move.startsWith('p'))
    return grid[cell] === BLANK ? digits.reduce((now, digit) => toggle(now, cell, digit), state) : state;
  const [digit = 0] = digits;
  return write({ grid, marks: marksLeft(state, cell, digit, move.startsWith('r')) }, cell, digit);
}

/** A puzzle, and all that the player has done to it. */
export interface Attempt {
  readonly puzzle: Grid;
  readonly moves: readonly SudokuMove[];
}

export const gridStateOf = ({ puzzle, moves }: Attempt): GridState =>
  moves.reduce((state, move) => after(puzzle, state, move), initialState(puzzle));

/** The moves that restore a game from a file. */
export const movesOf = ({ grid, progress = grid, marks = [] }: SavedSudoku): SudokuMove[] => [
  ...CELLS.filter((cell) => progress[cell] !== grid[cell]).map((cell) =>
    digitMove(grid, cell, digitAt(progress, cell)),
  ),
  ...marks.flatMap((digits, cell) => (digits ? pencilMove(cell, digits) : [])),
];
