import { existsSync } from 'node:fs';
import { cleanText, type DecodeOptions } from '../formats/decode.ts';
import { plural } from '../formats/words.ts';
import { streamText } from '../records/text.ts';
import { BoardwrightError } from '../rules/error.ts';
import type { SavedSudoku, SudokuEntry } from '../sudoku/index.ts';
import { LONGEST_LINE } from '../sudoku/lines.ts';
import { SudokuReader } from '../sudoku/read.ts';
import { bytesOf, STDIO } from './streams.ts';

const isCells = (path: string): boolean => /^[\d.]{40,}$/.test(path) && !existsSync(path);
export const labelOf = (path: string): string =>
  path === STDIO ? 'standard input' : isCells(path) ? 'argument' : path;

/** A file's puzzles, in batches as they arrive. */
export async function* puzzlesIn(path: string, flags: DecodeOptions): AsyncGenerator<SudokuEntry[]> {
  const reader = new SudokuReader(labelOf(path));
  let rest = '';
  for await (const text of streamText(isCells(path) ? path : bytesOf(path), flags)) {
    const lines = (rest + text).split('\n');
    // Enough of an endless line is kept for it to be refused.
    rest = lines.pop()?.slice(0, 2 * LONGEST_LINE) ?? '';
    yield lines.flatMap((line) => reader.push(cleanText(line)));
  }
  yield [...reader.push(cleanText(rest)), ...reader.end()];
}

/** The puzzle with this number, or a file's only one. */
export async function chosenFrom(path: string, number: number | undefined, flags: DecodeOptions): Promise<SavedSudoku> {
  let seen = 0;
  let chosen: SudokuEntry | undefined;
  for await (const batch of puzzlesIn(path, flags)) {
    chosen ??= batch[(number ?? 1) - 1 - seen];
    seen += batch.length;
    if (seen >= (number ?? 2)) break;
  }
  if (chosen?.error) throw chosen.error;
  if (chosen && (number !== undefined || seen === 1)) return chosen;
  const why = chosen ? 'several puzzles; choose one with --puzzle' : `only ${plural(seen, 'puzzle')}`;
  throw new BoardwrightError('invalid-argument', `${labelOf(path)} has ${why}`);
}
