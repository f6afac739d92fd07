import type { DecodeOptions } from '../formats/decode.ts';
import { quote } from '../formats/words.ts';
import { BoardwrightError } from '../rules/error.ts';
import { BLOCK, Decoder } from './decoder.ts';
import type { RecordSource } from './types.ts';

function notText(value: unknown): never {
  throw new BoardwrightError('invalid-argument', `records are read from text or bytes, not ${quote(String(value))}`);
}

/** Safari's streams cannot be iterated. */
async function* drain<Chunk>(stream: ReadableStream<Chunk>): AsyncGenerator<Chunk> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    await reader.cancel();
  }
}

function chunksOf(source: RecordSource): Iterable<unknown> | AsyncIterable<unknown> {
  if (typeof source === 'string' || source instanceof Uint8Array) return [source];
  if (typeof source !== 'object' || source === null) return notText(source);
  if ('getReader' in source) return drain(source);
  return Symbol.asyncIterator in source || Symbol.iterator in source ? source : notText(source);
}

/** A source as pieces of text, with `\n` for every kind of line end. */
export async function* streamText(source: RecordSource, { encoding }: DecodeOptions): AsyncGenerator<string> {
  const unify = (text: string): string => text.replace(/\r{1,2}\n|[\r\u0085\u2028\u2029]/g, '\n');
  let decoder: Decoder | undefined;
  /** Carriage returns that a line feed in the next piece may belong to. */
  let returns = '';
  for await (const chunk of chunksOf(source)) {
    if (typeof chunk !== 'string' && !(chunk instanceof Uint8Array)) notText(chunk);
    for (let at = 0; at < chunk.length; at += BLOCK) {
      let text = returns;
      if (typeof chunk === 'string') text += chunk.slice(at, at + BLOCK);
      else {
        decoder ??= new Decoder(encoding);
        text += await decoder.push(chunk.subarray(at, at + BLOCK));
      }
      returns = text.endsWith('\r\r') ? '\r\r' : text.endsWith('\r') ? '\r' : '';
      if (text.length > returns.length) yield unify(text.slice(0, text.length - returns.length));
    }
  }
  yield unify(returns + ((await decoder?.push(new Uint8Array(), true)) ?? ''));
}
