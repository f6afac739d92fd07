import { BoardwrightError } from '../rules/error.ts';
import { apply, type Candidates, candidatesOf, type Deduction, type Technique } from './candidates.ts';
import { deductions, TECHNIQUES } from './grade.ts';
import { BLANK, CELLS, cellName, digitAt, digitsOf, type Grid, UNITS, withDigit } from './grid.ts';
import { parseSudoku } from './read.ts';
import { search } from './search.ts';

export interface HintStep {
  /** `mistake` is a wrong digit of the player's, and `trial` a digit that no technique reaches. */
  readonly technique: Technique | 'mistake' | 'trial';
  /** The names of the cells to look at. */
  readonly cells: readonly string[];
  readonly reason: string;
}

export interface Hint {
  /** The cell to change, such as `r4c7`. */
  readonly cell: string;
  /** The digit to write there, or 0 to rub out a wrong one. */
  readonly digit: number;
  /** The reasoning. The last step settles the cell, and any before it rule out candidates that were in its way. */
  readonly steps: readonly HintStep[];
}

/** The first of the player's digits with which there is no solution. */
function mistakeIn(puzzle: Grid, progress: Grid): Hint {
  let grid = puzzle;
  const cell = CELLS.find((each) => {
    grid = withDigit(grid, each, digitAt(progress, each) || digitAt(puzzle, each));
    return search(grid, 1).count === 0;
  })!;
  const duplicateIn = (cells: readonly number[]): number | undefined =>
    cells.find((other) => other !== cell && grid[other] === grid[cell]);
  const unit = UNITS.find(({ cells }) => cells.includes(cell) && duplicateIn(cells) !== undefined);
  const cells = (unit ? [cell, duplicateIn(unit.cells)!] : [cell]).map(cellName);
  const why = unit ? `${unit.name} already has one, in ${cells[1]}` : 'the puzzle cannot be finished with it there';
  const reason = `The ${grid[cell]} in ${cells[0]} is wrong: ${why}.`;
  return { cell: cellName(cell), digit: 0, steps: [{ technique: 'mistake', cells, reason }] };
}

/** Some deductions found afresh, in order, or `undefined` if one of them no longer follows. */
function retrace(start: Candidates, path: readonly Deduction[]): Deduction[] | undefined {
  const candidates = start.slice();
  const again: Deduction[] = [];
  for (const { technique, digits, pattern, targets } of path) {
    const same = [...TECHNIQUES[technique][1](candidates, targets)].find(
      (found) => found.digits & digits && `${found.pattern}` === `${pattern}` && found.targets.includes(targets[0]!),
    );
    if (!same) return undefined;
    apply(candidates, same);
    again.push(same);
  }
  return again;
}

/** A path without the deductions that its last one can do without. */
function shorten(start: Candidates, path: Deduction[]): Deduction[] {
  let needed = path;
  for (let index = path.length - 2; index >= 0; index--) needed = retrace(start, needed.toSpliced(index, 1)) ?? needed;
  return needed;
}

function trial(grid: Grid, candidates: Candidates, solution: Grid, isOnly: boolean): Hint {
  const choices = (cell: number): number => digitsOf(candidates[cell]!).length;
  const [cell = 0] = CELLS.filter((each) => grid[each] === BLANK).sort((a, b) => choices(a) - choices(b));
  const [name, digit] = [cellName(cell), digitAt(solution, cell)];
  const reason = isOnly
    ? `No pattern or short chain settles a cell here. Trying each digit in ${name} to the end shows that only ${digit} works.`
    : `This puzzle has more than one solution, so you must choose. One of them has ${digit} in ${name}.`;
  return { cell: name, digit, steps: [{ technique: 'trial', cells: [name], reason }] };
}

/**
 * The next thing to do and why, given a puzzle's clues and the grid as the player has it; `undefined` once it is solved.
 * A wrong digit comes before anything else. Throws `invalid-position` if the clues have no solution.
 */
export function hintSudoku(puzzle: string, progress: string = puzzle): Hint | undefined {
  const clues = parseSudoku(puzzle);
  const played = parseSudoku(progress);
  if (search(clues, 1).count === 0) throw new BoardwrightError('invalid-position', 'this puzzle has no solution');
  const grid = CELLS.map((cell) => (clues[cell] === BLANK ? played : clues)[cell]).join('');
  const changed = CELLS.find((cell) => played[cell] !== BLANK && played[cell] !== grid[cell]);
  if (changed !== undefined) {
    throw new BoardwrightError('invalid-argument', `the player's grid changes the clue in ${cellName(changed)}`);
  }

  const { count, first } = search(grid, 2);
  if (!first) return mistakeIn(clues, grid);
  if (first === grid) return undefined;

  const start = candidatesOf(grid);
  const path: Deduction[] = [];
  for (const deduction of deductions(start.slice())) {
    path.push(deduction);
    if (!deduction.fills) continue;
    const steps = shorten(start, path).map((step) => ({
      technique: step.technique,
      cells: step.pattern.map(cellName),
      reason: step.reason(),
    }));
    return { cell: cellName(deduction.targets[0]!), digit: digitsOf(deduction.digits)[0]!, steps };
  }
  return trial(grid, start, first, count === 1);
}
