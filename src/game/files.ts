import { createReadStream, existsSync } from 'node:fs';
import { dirname, isAbsolute, join, normalize } from 'node:path';
import type { DecodeOptions } from '../formats/decode.ts';
import type { Options } from '../formats/game-file/choice.ts';
import { decodeFile, type FindBase, MAX_BYTES, type NamedSource, tooLong } from '../formats/game-file/source.ts';
import { quote } from '../formats/words.ts';
import { BoardwrightError } from '../rules/error.ts';
import type { Game } from './game.ts';
import { findShipped, loadSource } from './parse.ts';
import { gameIds, loadGame as loadShipped } from './shipped.ts';

const TROUBLES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EROFS: 'its disk is read-only',
  ENOSPC: 'the disk is full',
};

/** Why the system would not read or write a file. */
export const troubleWith = (error: unknown): string =>
  TROUBLES[(error as NodeJS.ErrnoException).code ?? ''] ?? (error as Error).message;

/** Reads a game file from a stream, and stops as soon as it is too long. */
export async function readStream(
  open: () => AsyncIterable<Uint8Array>,
  file: string,
  decoding?: DecodeOptions,
): Promise<NamedSource> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  try {
    for await (const chunk of open()) {
      length += chunk.length;
      if (length > MAX_BYTES) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw new BoardwrightError('unreadable-file', `cannot read ${file}: ${troubleWith(error)}`);
  }
  if (length > MAX_BYTES) throw tooLong(file);
  return decodeFile(Buffer.concat(chunks), file, decoding);
}

export const readPath = (path: string, decoding?: DecodeOptions): Promise<NamedSource> =>
  readStream(() => createReadStream(path), normalize(path), decoding);

/** A shipped game's id wins over a file of the same name, and a bare word that is neither is a mistyped id. */
const isPath = (name: string): boolean => !gameIds.includes(name) && /[./\\]/.test(name);

export const findOnDisk = (name: string, extender: string, decoding?: DecodeOptions): Promise<NamedSource> =>
  isPath(name) ? readPath(isAbsolute(name) ? name : join(dirname(extender), name), decoding) : findShipped(name);

/** Loads a file, and the files that it extends, which are taken to be in the same encoding. */
export function loadWithBases(source: NamedSource, options?: Options, decoding?: DecodeOptions): Promise<Game> {
  const findBase: FindBase = (name, extender) => findOnDisk(name, extender, decoding);
  return loadSource(source, findBase, options);
}

/** Loads a shipped game by its id, or a `.yaml` or `.mgf` file by its path. */
export async function loadGame(idOrPath: string, options?: Options, decoding?: DecodeOptions): Promise<Game> {
  if (typeof idOrPath !== 'string')
    throw new BoardwrightError('invalid-argument', `a game is an id or a path, not ${quote(String(idOrPath))}`);
  const isFile = isPath(idOrPath) || (!gameIds.includes(idOrPath) && existsSync(idOrPath));
  return isFile ? loadWithBases(await readPath(idOrPath, decoding), options, decoding) : loadShipped(idOrPath, options);
}
