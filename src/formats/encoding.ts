// Bytes to text. These two libraries weigh more than any page, so code that a page loads imports this module on demand.
import iconv, { type DecoderStream } from 'iconv-lite';
import { chardet } from 'jschardet';
import { BoardwrightError } from '../rules/error.ts';
import { quote } from './words.ts';

/** A name or two must often decide the encoding, and with more to choose from, Western names are misread. */
const CANDIDATES = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252', 'cp1251', 'cp932', 'gb18030', 'big5hkscs'];

const isLineEnd = (byte: number | undefined): boolean => byte === 10 || byte === 13;

/** The lines that are not plain ASCII. The rest are moves and keys, which would drown the few words that tell. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  const sample = new Uint8Array(bytes.length);
  let [length, kept, isAscii] = [0, 0, true];
  for (const [at, byte] of bytes.entries()) {
    sample[length++] = byte;
    isAscii &&= byte > 0 && byte < 0x80;
    if (at + 1 < bytes.length && (isLineEnd(byte) || !isLineEnd(bytes[at + 1]))) continue;
    if (isAscii) length = kept;
    [kept, isAscii] = [length, true];
  }
  return sample.subarray(0, kept);
}

function detect(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(sampleOf(bytes), { includeEncodings: CANDIDATES });
  if (encoding) return encoding;
  throw new BoardwrightError('unreadable-file', 'this does not look like text; if it is, name its encoding');
}

/** A decoder for a file that begins with these bytes. */
export function decoderFor(bytes: Uint8Array, encoding = detect(bytes)): DecoderStream {
  // The name UTF-16 leaves the byte order to the mark, which iconv-lite does not consult.
  const defaultEncoding = /^utf-?16$/i.test(encoding) && bytes[0] === 0xfe ? 'utf-16be' : undefined;
  if (iconv.encodingExists(encoding)) return iconv.getDecoder(encoding, { defaultEncoding });
  throw new BoardwrightError(
    'invalid-argument',
    `no encoding ${quote(encoding)}; give a name such as \`utf-8\`, \`windows-1251\` or \`shift_jis\``,
  );
}

export function decodeBytes(bytes: Uint8Array, encoding?: string): string {
  const decoder = decoderFor(bytes, encoding);
  return decoder.write(bytes) + (decoder.end() ?? '');
}
