import { decodeNarrow, wideEncoding } from '../formats/decode.ts';
import { BoardwrightError } from '../rules/error.ts';

/** The most that is handled at once, so that a whole file in one piece takes no more memory than a stream. */
export const BLOCK = 1 << 16;

/** How packed files begin. Large collections are published so, and would otherwise give an error for every few bytes. */
const ARCHIVE_SIGNATURES = Object.entries({
  zip: 'PK\x03\x04',
  gzip: '\x1f\x8b',
  zstd: '(\xb5/\xfd',
  bzip2: 'BZh',
  '7z': '7z\xbc\xaf',
});
const LONGEST_SIGNATURE = 4;

function refuseArchive(bytes: Uint8Array): void {
  const start = String.fromCharCode(...bytes.subarray(0, LONGEST_SIGNATURE));
  const [format] = ARCHIVE_SIGNATURES.find(([, signature]) => start.startsWith(signature)) ?? [];
  if (format) throw new BoardwrightError('unreadable-file', `this is a ${format} file, not text; unpack it first`);
}

/** How much of a file's beginning may give its encoding away. */
const HEAD = 1 << 13;

/** Names a file's encoding from its head, if it can. */
export type Detect = (head: Uint8Array) => string | undefined;

const isLineEnd = (byte: number): boolean => byte === 10 || byte === 13;
const isAscii = (bytes: Uint8Array): boolean => bytes.every((byte) => byte < 0x80);

/** Where text may be cut, once `fresh` bytes have been added to it: after a line, so that each is judged whole. */
function safeCut(bytes: Uint8Array, fresh: number): number {
  const lineEnd = bytes.subarray(bytes.length - fresh).findLastIndex(isLineEnd);
  let cut = lineEnd < 0 ? 0 : bytes.length - fresh + lineEnd + 1;
  if (bytes.length - cut <= BLOCK) return cut;
  // A line too long to wait for is cut before its last character, which may not be whole.
  cut = bytes.length - 1;
  while (cut > bytes.length - 4 && (bytes[cut] ?? 0) >> 6 === 2) cut--;
  return cut;
}

/**
 * Bytes to text, in pieces of up to `BLOCK`. UTF-16 shows in the first two, and `detect` may know another encoding.
 * Otherwise each line is UTF-8 if it can be and Windows-1252 if not, since collections are pasted together from files
 * of both kinds.
 */
export class Decoder {
  /** Room for a piece, after an unfinished line or a head that is still waiting. */
  readonly #held = new Uint8Array(2 * BLOCK + HEAD);
  readonly #utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  #length = 0;
  /** How many bytes have become text. */
  #done = 0;
  #hasBegun = false;
  /** Dropped once it has been asked, or is not needed. */
  #detect: Detect | undefined;
  /** For a file that is all in one known encoding. */
  #whole: InstanceType<typeof TextDecoder> | undefined;

  constructor(detect?: Detect) {
    this.#detect = detect;
  }

  push(bytes: Uint8Array, final = false): string {
    this.#held.set(bytes, this.#length);
    this.#length += bytes.length;
    const all = this.#held.subarray(0, this.#length);
    if (!this.#canDecode(all, final)) return '';
    const cut = this.#whole || final ? all.length : safeCut(all, bytes.length);
    if (cut === 0 && !final) return '';
    const text = this.#whole?.decode(all, { stream: !final }) ?? this.#lines(all.subarray(0, cut));
    this.#held.copyWithin(0, cut, all.length);
    this.#length -= cut;
    this.#done += cut;
    return text;
  }

  /** Settles the encoding as far as it must be, or says that more bytes are needed. */
  #canDecode(held: Uint8Array, final: boolean): boolean {
    if (!this.#hasBegun) {
      if (held.length < LONGEST_SIGNATURE && !final) return false;
      refuseArchive(held);
      this.#hasBegun = true;
      const wide = wideEncoding(held);
      if (wide) this.#settle(wide);
    }
    if (!this.#detect) return true;
    // ASCII is the same in every encoding that is left, so it need not wait.
    const head = held.subarray(0, HEAD - this.#done);
    if (this.#done + held.length < HEAD && !final) return isAscii(head);
    this.#settle(isAscii(head) ? undefined : this.#detect(head));
    return true;
  }

  #settle(encoding: string | undefined): void {
    this.#detect = undefined;
    if (encoding) this.#whole = new TextDecoder(encoding);
  }

  #lines(bytes: Uint8Array): string {
    try {
      return this.#utf8.decode(bytes);
    } catch {
      let text = '';
      for (let start = 0, end = 1; end <= bytes.length; end++) {
        if (end < bytes.length && !isLineEnd(bytes[end - 1] ?? 0)) continue;
        text += decodeNarrow(bytes.subarray(start, end));
        start = end;
      }
      return text;
    }
  }
}
