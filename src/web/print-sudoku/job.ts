// What is to be printed, as the address holds it.
import { PAPERS } from '../../draw/print/settings.ts';
import type { Printout } from '../../draw/print/sheet.ts';
import { PER_PAGE, sudokuPrintout } from '../../draw/print/sudoku.ts';
import { inAnyCase } from '../../formats/words.ts';
import { DIFFICULTIES, type Difficulty } from '../../sudoku/grade.ts';
import type { Grid } from '../../sudoku/grid.ts';
import { MAX_IN_URL, readSudokuUrl, writeSudokuUrl } from '../../sudoku/url.ts';
import { randomId } from '../page/random-id.ts';
import { sentenceOf } from '../words.ts';
import { WORDS } from './words.ts';

export interface SudokuPrintJob {
  /** The puzzles that the address brought. They stay in it while new ones are tried. */
  readonly given: readonly Grid[];
  /** Whether new puzzles are printed in their place. */
  readonly isFresh: boolean;
  readonly difficulty: Difficulty;
  readonly count: number;
  readonly seed: string;
  /** Undefined for the fewest that hold them all, up to 4. */
  readonly perPage: number | undefined;
  readonly paper: string;
  readonly title: string;
  readonly solutions: boolean;
}

export const COUNTS = Array.from({ length: MAX_IN_URL }, (_, index) => index + 1);

/** Throws for a parameter that cannot be read. */
export function readJob(query: URLSearchParams): SudokuPrintJob {
  function among<Value extends string | number>(name: string, values: readonly Value[]): Value | undefined {
    const [text, texts] = [query.get(name)?.trim(), values.map(String)];
    if (!text) return undefined;
    const value = values[texts.indexOf(inAnyCase(text, texts) ?? '')];
    if (value !== undefined) return value;
    throw new Error(WORDS.badValue(name, text, texts));
  }
  const given = query.getAll('puzzle').map(readSudokuUrl);
  if (given.length > MAX_IN_URL) throw new Error(WORDS.tooMany(given.length, MAX_IN_URL));
  const difficulty = among('difficulty', DIFFICULTIES);
  return {
    given,
    isFresh: given.length === 0 || difficulty !== undefined,
    difficulty: difficulty ?? 'easy',
    count: among('count', COUNTS) ?? 4,
    seed: query.get('seed') ?? randomId(),
    perPage: among('perPage', PER_PAGE),
    paper: among('paper', Object.keys(PAPERS)) ?? 'a4',
    title: query.get('title') ?? 'Sudoku',
    solutions: /^(|1|true|yes)$/i.test(query.get('solutions') ?? 'no'),
  };
}

export const countOf = ({ given, isFresh, count }: SudokuPrintJob): number => (isFresh ? count : given.length);

/** The query of the server's file of these puzzles. */
export function fileQuery(
  { perPage, paper, title, solutions }: SudokuPrintJob,
  puzzles: readonly Grid[],
): URLSearchParams {
  const query = new URLSearchParams(puzzles.map((puzzle) => ['puzzle', writeSudokuUrl(puzzle)]));
  if (perPage) query.set('perPage', String(perPage));
  query.set('paper', paper);
  query.set('title', title);
  if (solutions) query.set('solutions', '1');
  return query;
}

/** The query of the page. It holds the seed, so that the same puzzles, or their solutions, can be printed another day. */
export function pageQuery(job: SudokuPrintJob): URLSearchParams {
  const { difficulty, count, seed } = job;
  const fresh = job.isFresh ? Object.entries({ difficulty, count: String(count), seed }) : [];
  return new URLSearchParams([...fresh, ...fileQuery(job, job.given)]);
}

export function attempt(
  job: SudokuPrintJob,
  puzzles: readonly Grid[],
): { readonly made?: Printout; readonly fault?: string } {
  const { perPage, paper, title, solutions } = job;
  try {
    return { made: sudokuPrintout(puzzles, { perPage, paper, title, solutions }) };
  } catch (error) {
    return { fault: sentenceOf(error) };
  }
}
