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
