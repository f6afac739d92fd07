/** A file's contents: text, or bytes in any encoding that editors commonly save. */
export type Source = string | Uint8Array;

export interface DecodeOptions {
  /** The encoding of a source that is bytes, such as `windows-1251`. By default it is detected. */
  readonly encoding?: string | undefined;
}

/** A source as text. */
export async function decodeSource(source: Source, { encoding }: DecodeOptions = {}): Promise<string> {
  return typeof source === 'string' ? source : (await import('./encoding.ts')).decodeBytes(source, encoding);
}

/** The encoding that a byte-order mark, or the zero bytes beside ASCII characters, gives away. */
function wideEncoding(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return undefined;
}

// Node 20 decodes `windows-1252` as Latin-1, which differs from it in this range.
const WINDOWS_0X80 = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

function decodeBytes(bytes: Uint8Array): string {
  const wide = wideEncoding(bytes);
  return wide ? new TextDecoder(wide).decode(bytes) : decodeNarrow(bytes);
}

/** UTF-8 if it can be, and otherwise Windows-1252, which covers Latin-1. */
function decodeNarrow(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252')
      .decode(bytes)
      .replace(/[\u0080-\u009f]/g, (character) => WINDOWS_0X80.charAt(character.charCodeAt(0) - 0x80));
  }
}

export const decode = (source: Source): string => cleanText(typeof source === 'string' ? source : decodeBytes(source));

/** Text with no byte-order mark or DOS end-of-file mark, `\n` for line ends, plain spaces, and composed accents. */
export function cleanText(text: string): string {
  return (text.endsWith('\u001a') ? text.slice(0, -1) : text)
    .replace(/[\ufeff\u200b]/g, '')
    .replace(/\r{1,2}\n|\r/g, '\n')
    .replace(/[\u00a0\u2007\u202f]/g, ' ')
    .normalize('NFC');
}

/** Text as it was meant, after a word processor or a web page has had it: plain dashes, and single spaces. */
export const plainPunctuation = (text: string): string =>
  (/[^ -~]| {2}/.test(text)
    ? text
        .normalize('NFKC')
        .replace(/[\ufeff\u200b\u00ad]/g, '')
        .replace(/[\u2010-\u2015\u2212]/g, '-')
        .replace(/\s+/g, ' ')
    : text
  ).trim();
