import { badRecord, RecordError } from './error.ts';
import { Lexer } from './lexer.ts';
import { replay } from './replay.ts';
import { Splitter } from './splitter.ts';
import { streamText } from './text.ts';
import type { GameRecord, ReadOptions, RecordSource } from './types.ts';

/** Each game of a file in turn, or why it cannot be read. Only the games at hand are held in memory. */
export async function* readRecords(
  source: RecordSource,
  { game, encoding }: ReadOptions = {},
): AsyncGenerator<GameRecord | RecordError, void> {
  const splitter = new Splitter();
  const lexer = new Lexer(splitter.take);
  for await (const text of streamText(source, { encoding })) {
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
