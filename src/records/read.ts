import { notationOf } from '../game/internal.ts';
import { badRecord, RecordError } from './error.ts';
import { Lexer } from './lexer.ts';
import { replay } from './replay.ts';
import { Splitter } from './splitter.ts';
import { streamText } from './text.ts';
import type { GameRecord, ReadOptions, RecordSource } from './types.ts';

/** Whichever comes first tells the format: SGF's first node, or PGN's first tag, comment or number. */
const FIRST_SIGN = /\(\s*;|[[{]|^\s*1\s?\./m;
/** How far the first sign is looked for. */
const PREAMBLE = 4096;

/** Whether a text is SGF, and the whole of it again. */
async function sniff(pieces: AsyncGenerator<string>): Promise<[isSgf: boolean, pieces: AsyncGenerator<string>]> {
  let head = '';
  let sign: string | undefined;
  while (sign === undefined && head.length < PREAMBLE) {
    const next = await pieces.next();
    if (next.done) break;
    head += next.value;
    sign = FIRST_SIGN.exec(head.slice(0, PREAMBLE))?.[0];
  }
  async function* whole(): AsyncGenerator<string> {
    try {
      yield head;
      yield* pieces;
    } finally {
      await pieces.return(undefined);
    }
  }
  return [sign?.startsWith('(') ?? false, whole()];
}

/** Each game of a file in turn, or why it cannot be read. Only the games at hand are held in memory. */
export async function* readRecords(
  source: RecordSource,
  { game, encoding }: ReadOptions = {},
): AsyncGenerator<GameRecord | RecordError, void> {
  const [isSgf, pieces] = await sniff(streamText(source, { encoding }));
  if (isSgf) {
    const { readSgf } = await import('./sgf/read.ts');
    return yield* readSgf(pieces, game);
  }
  const splitter = new Splitter(game && notationOf(game).transcript);
  const lexer = new Lexer(splitter.take);
  for await (const text of pieces) {
    lexer.push(text);
    for (const tokens of splitter.ready.splice(0)) yield replay(tokens, game);
  }
  lexer.push('', true);
  splitter.end();
  for (const tokens of splitter.ready) yield replay(tokens, game);
}

/** The one game that a source holds. */
export async function readRecord(source: RecordSource, options?: ReadOptions): Promise<GameRecord> {
  let only: GameRecord | undefined;
  for await (const record of readRecords(source, options)) {
    if (record instanceof RecordError) throw record;
    if (only) badRecord('there is more than one game; `readRecords` reads them all');
    only = record;
  }
  return only ?? badRecord('there is no game to read');
}
