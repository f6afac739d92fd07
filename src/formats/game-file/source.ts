import { BoardwrightError } from '../../rules/error.ts';
import { LIMITS } from '../../rules/limits.ts';
import { cleanText, type DecodeOptions, decodeSource, type Source } from '../decode.ts';
import { errorAt, type GameFileError } from '../problem.ts';

/** A file's text, and what to call it in messages. */
export interface NamedSource {
  readonly source: string;
  readonly file: string;
}

/** Fetches the game that a file extends. It throws a `BoardwrightError` if it cannot. */
export type FindBase = (name: string, extender: string) => Promise<NamedSource>;

/** No encoding takes more bytes than this for a character. */
export const MAX_BYTES = 4 * LIMITS.fileLength;

export const tooLong = (file: string): GameFileError =>
  errorAt(
    { file, line: 1, column: 1 },
    `the file is longer than ${LIMITS.fileLength.toLocaleString('en')} characters`,
    'over-limit',
  );

/** A file as text. What is not bytes is left for `textOf` to check. */
export async function decodeFile(source: Source, file: string, options?: DecodeOptions): Promise<NamedSource> {
  if (!(source instanceof Uint8Array)) return { source, file };
  if (source.length > MAX_BYTES) throw tooLong(file);
  const text = await decodeSource(source, options).catch((error: unknown) => {
    if (!(error instanceof BoardwrightError) || error.code !== 'unreadable-file') throw error;
    throw errorAt({ file, line: 1, column: 1 }, error.message, error.code);
  });
  return { source: text, file };
}

/** What messages call a kind of file, and a key that tells it from other kinds. */
export interface FileKind {
  readonly name: string;
  readonly key: string;
}

export const GAME_FILE: FileKind = { name: 'game file', key: 'name' };

const OPENING_FENCE = /^(\s*)```\w*[ \t]*(?=\n)/;

/** A file that was copied from Markdown may bring its fences. Their lines are left blank, so that the rest keep their numbers. */
const unfenced = (text: string): string =>
  OPENING_FENCE.test(text) ? text.replace(OPENING_FENCE, '$1').replace(/\n```\s*$/, '\n') : text;

/** A file's clean text, unless it is too long. */
export function textOf({ source, file }: NamedSource, kind: FileKind = GAME_FILE): string {
  if (typeof source !== 'string') {
    throw new BoardwrightError('invalid-argument', `a ${kind.name} is text or bytes`);
  }
  const text = source.length > MAX_BYTES ? undefined : cleanText(source);
  if (text === undefined || text.length > LIMITS.fileLength) throw tooLong(file);
  return unfenced(text);
}

/** Follows an MGF file's name in the places of its translation, which the user never sees. */
export const TRANSLATED = ' (as YAML)';
