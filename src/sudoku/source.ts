// The public readers, which take bytes too. Pages use read.ts, so that they do not load the encoding detector.
import type { DecodeOptions, Source } from '../formats/decode.ts';
import { decodeBytes } from '../formats/encoding.ts';
import type { Grid } from './grid.ts';
import * as read from './read.ts';

const textOf = (source: Source, { encoding }: DecodeOptions = {}): string =>
  source instanceof Uint8Array ? decodeBytes(source, encoding) : source;

/**
 * Every puzzle in a text or a file's bytes: lines of 81 cells, grids of nine rows, .sdk, .sdm, .sdx or .ss. One that
 * cannot be read comes as an `error` that names its line, and the rest are still read.
 */
export function* readSudokus(
  source: Source,
  file?: string,
  options?: DecodeOptions,
): Generator<read.SudokuEntry, void> {
  yield* read.readSudokus(textOf(source, options), file);
}

/** The one puzzle in a source, in any form that `readSudokus` takes. Throws `invalid-position` otherwise. */
export const parseSudoku = (source: Source, options?: DecodeOptions): Grid => read.parseSudoku(textOf(source, options));
