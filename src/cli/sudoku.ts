import { type Command, Option } from 'commander';
import type { SudokuPrintOptions } from '../draw/index.ts';
import type { DecodeOptions } from '../formats/decode.ts';
import { BoardwrightError } from '../rules/error.ts';
import { generateSudoku, seedOfPuzzle } from '../sudoku/generate.ts';
import { DIFFICULTIES, type Difficulty, gradeSudoku } from '../sudoku/grade.ts';
import { hintSudoku } from '../sudoku/hint.ts';
import type { SavedSudoku, SudokuEntry } from '../sudoku/read.ts';
import { search } from '../sudoku/search.ts';
import { DEFAULT_LIMIT } from '../sudoku/solve.ts';
import { type PictureFlags, takesPicture, writePicture } from './picture.ts';
import { PRINT_OUTPUT, writePrintout } from './print.ts';
import { printLine, takesEncoding } from './streams.ts';
import { chosenFrom, labelOf, puzzlesIn } from './sudoku-files.ts';
import { openTuning } from './tuning.ts';
import { wholeNumber } from './values.ts';

const FILE = 'a file of puzzles, - for standard input, or the 81 cells themselves';

/** Prints one line a puzzle. A bad one gets a line too, so that output and input stay in step. */
async function answerEach(
  path: string,
  flags: DecodeOptions,
  answer: (puzzle: SavedSudoku, place: string) => string,
): Promise<void> {
  const label = labelOf(path);
  function lineFor(entry: SudokuEntry): string {
    const place = `${label}:${entry.line}`;
    try {
      if (entry.error) throw entry.error;
      return answer(entry, place);
    } catch (error) {
      if (!(error instanceof BoardwrightError)) throw error;
      console.error(`error: ${entry.error ? '' : `${place}: `}${error.message}`);
      process.exitCode = 1;
      return 'error';
    }
  }
  for await (const batch of puzzlesIn(path, flags))
    if (batch.length > 0) await printLine(batch.map(lineFor).join('\n'));
}

function solution({ grid }: SavedSudoku, place: string): string {
  const { count, first } = search(grid, 2);
  if (count > 1) console.error(`${place}: warning: this puzzle has more than one solution`);
  return first ?? 'no solution';
}

function count(path: string, { limit, encoding }: DecodeOptions & { readonly limit: number }): Promise<void> {
  return answerEach(path, { encoding }, ({ grid }) => {
    const found = search(grid, limit).count;
    return found < limit ? `${found}` : `${limit}+`;
  });
}

function grade({ grid }: SavedSudoku): string {
  const { difficulty, techniques } = gradeSudoku(grid);
  return [difficulty, ...techniques].join(' ');
}

function hint({ grid, progress }: SavedSudoku): string {
  const next = hintSudoku(grid, progress);
  return next ? `${next.cell}=${next.digit} ${next.steps.map(({ reason }) => reason).join(' ')}` : 'solved';
}

interface NewFlags {
  readonly difficulty: Difficulty;
  readonly seed?: string;
  readonly count: number;
}

async function generate({ difficulty, seed, count }: NewFlags): Promise<void> {
  for (let number = 1; number <= count; number++) {
    await printLine(generateSudoku({ difficulty, seed: seed === undefined ? seed : seedOfPuzzle(seed, number) }));
  }
}

interface SudokuDrawFlags extends PictureFlags, DecodeOptions {
  readonly puzzle?: number;
  readonly coordinates?: boolean;
  readonly squares?: string;
  readonly arrows?: string;
}

const draw = (path: string, flags: SudokuDrawFlags): Promise<void> =>
  writePicture(flags, async () => {
    const { readMarks } = await import('../server/diagrams/parameters.ts');
    const { drawSudoku, sudokuCellNamed } = await import('../draw/sudoku.ts');
    const { size, finish, colors, title, coordinates, squares = '', arrows = '' } = flags;
    const marks = readMarks(new URLSearchParams({ squares, arrows }), sudokuCellNamed, () => []);
    const { grid } = await chosenFrom(path, flags.puzzle, flags);
    const tuning = await openTuning(flags.tuning, flags);
    return [drawSudoku(grid, { size, finish, colors, title, coordinates, ...marks, tuning })];
  });

const printAll = (
  path: string,
  { output, encoding, ...options }: SudokuPrintOptions & DecodeOptions & { output: string },
): Promise<void> =>
  writePrintout(output, async () => {
    const { MAX_PRINTED, sudokuPrintout } = await import('../draw/print/sudoku.ts');
    const grids: string[] = [];
    for await (const batch of puzzlesIn(path, { encoding })) {
      for (const entry of batch) {
        if (entry.error) throw entry.error;
        grids.push(entry.grid);
      }
      if (grids.length > MAX_PRINTED) break;
    }
    return sudokuPrintout(grids, options);
  });

export function addSudoku(program: Command): void {
  const sudoku = program.command('sudoku').description('solve, count, grade, make, draw and print Sudokus');
  const fileCommand = (name: string, description: string): Command =>
    takesEncoding(sudoku.command(name)).description(description).argument('<FILE>', FILE);

  fileCommand('solve', 'print each solution, or "no solution"').action((path, flags) =>
    answerEach(path, flags, solution),
  );
  fileCommand('count', 'print how many solutions each puzzle has')
    .option('--limit <N>', 'stop at this many, and print N+', wholeNumber(1, Number.MAX_SAFE_INTEGER), DEFAULT_LIMIT)
    .action(count);
  fileCommand('grade', 'print each difficulty, and the techniques needed').action((path, flags) =>
    answerEach(path, flags, grade),
  );
  fileCommand('hint', 'print the next step in each puzzle, and its reason').action((path, flags) =>
    answerEach(path, flags, hint),
  );
  sudoku
    .command('new')
    .description('make a puzzle with one solution')
    .addOption(new Option('--difficulty <LEVEL>', 'by the techniques needed').choices(DIFFICULTIES).default('medium'))
    .option('--seed <SEED>', 'a number or a word, which always gives the same puzzles')
    .option('--count <N>', 'how many to make', wholeNumber(1, 1_000_000), 1)
    .action(generate);
  takesPicture(fileCommand('draw', 'draw a puzzle as SVG, PNG, GIF or PDF'))
    .option('--puzzle <N>', 'which one, in a file of several', wholeNumber(1, Number.MAX_SAFE_INTEGER))
    .option('--coordinates', 'number the rows and columns')
    .option('--squares <CELLS>', 'cells to mark with a cross, such as r1c2,r5c5')
    .option('--arrows <ARROWS>', 'such as Gr1c1r1c4,Rr5c5: G, R, Y or B, then two cells, or one for a circle')
    .action(draw);
  fileCommand('print', 'put the puzzles on numbered sheets, to print')
    .requiredOption(...PRINT_OUTPUT)
    .option('--paper <SIZE>', 'a4, a3 or letter; a4 by default')
    .option('--per-page <N>', '1, 2, 4 or 6 puzzles to a sheet; up to 4 by default', wholeNumber(1, 6))
    .option('--solutions', 'add the solutions, on sheets of their own')
    .option('--title <TEXT>', 'at the top of each sheet; Sudoku by default')
    .action(printAll);
}
