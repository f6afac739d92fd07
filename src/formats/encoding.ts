// Bytes to text. These two libraries weigh more than any page, so code that a page loads imports this module on demand.
import iconv, { type DecoderStream } from 'iconv-lite';
import { chardet } from 'jschardet';
import { BoardwrightError } from '../rules/error.ts';
import { quote } from './words.ts';

/**
 * A record is nearly all ASCII, so a name or two must decide its encoding. With every encoding to choose from, or
 * even with Windows-1250, Western names and signs are often misread.
 */
const CANDIDATES = [
  ...['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be'],
  ...['windows-1252', 'windows-1251', 'koi8-r', 'cp932', 'euc-jis-2004', 'gb18030', 'big5hkscs'],
];

function detect(sample: Uint8Array): string {
  const { encoding } = chardet.detect(sample, { includeEncodings: CANDIDATES, maxBytes: sample.length || 1 });
  if (encoding) return encoding;
  throw new BoardwrightError('unreadable-file', 'this does not look like text; if it is, name its encoding');
}

/** A decoder for the named encoding, or for the one that a sample of the bytes is in. */
export function decoderFor(sample: Uint8Array, encoding = detect(sample)): DecoderStream {
  if (iconv.encodingExists(encoding)) return iconv.getDecoder(encoding);
  throw new BoardwrightError(
    'invalid-argument',
    `no encoding ${quote(encoding)}; give a name such as \`utf-8\`, \`windows-1251\` or \`shift_jis\``,
  );
}

export function decodeBytes(bytes: Uint8Array, encoding?: string): string {
  const decoder = decoderFor(bytes, encoding);
  return decoder.write(bytes) + (decoder.end() ?? '');
}
