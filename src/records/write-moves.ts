import { cleanText } from '../formats/decode.ts';
import { quote } from '../formats/words.ts';
import { BoardwrightError } from '../rules/error.ts';
import { LAST_GLYPH, overLimit, RECORD_LIMITS } from './limits.ts';
import type { Line } from './types.ts';

const WIDTH = 79;

export interface MovetextStyle {
  /** What comes between a move's number and the second side's move. */
  readonly ellipsis: string;
  /** Whether each of the main line's numbers starts a line of text. */
  readonly inRows: boolean;
}

/** Words, set in lines. */
class LineWriter {
  readonly #lines: string[] = [];
  #line = '';
  /** Whether the last thing set was a `;` comment, which the next would run on from. */
  #afterRemark = false;

  add(word: string, gap = ' '): void {
    if (gap && this.#line.length + 1 + word.length > WIDTH) this.break();
    this.#line += this.#line && !this.#line.endsWith('(') ? gap + word : word;
    this.#afterRemark = false;
  }

  break(): void {
    if (this.#line) this.#lines.push(this.#line);
    this.#line = '';
  }

  /** Braces cannot hold a brace, so such a comment follows `;` instead, line by line. */
  comment(typed: string): void {
    const text = cleanText(typed.replace(/[\u0085\u2028\u2029]/g, '\n')).trim();
    if (!/[{}]|\n\s*\[\w+ /.test(text)) {
      if (text) this.add(`{${text}}`);
      return;
    }
    if (this.#afterRemark) this.add('{}');
    for (const line of text.split('\n')) {
      this.add(`; ${line}`);
      this.break();
    }
    this.#afterRemark = true;
  }

  toString(): string {
    this.break();
    return this.#lines.join('\n');
  }
}

function writeLine(writer: LineWriter, { comments, plies }: Line, style: MovetextStyle, depth: number): void {
  if (depth > RECORD_LIMITS.depth) overLimit('depth');
  for (const comment of comments) writer.comment(comment);
  let interrupted = true;
  for (const { before, text, glyphs, comments, variations } of plies) {
    const isFirst = before.turn === before.game.sides[0];
    if (isFirst && style.inRows && depth === 0) writer.break();
    writer.add(isFirst || interrupted ? `${before.moveNumber}.${isFirst ? '' : style.ellipsis} ${text}` : text);
    for (const glyph of glyphs) {
      if (!Number.isInteger(glyph) || glyph < 0 || glyph > LAST_GLYPH)
        throw new BoardwrightError(
          'invalid-argument',
          `a glyph is a whole number to ${LAST_GLYPH}, not ${quote(glyph)}`,
        );
      writer.add(`$${glyph}`);
    }
    for (const comment of comments) writer.comment(comment);
    for (const variation of variations) {
      writer.add('(');
      writeLine(writer, variation, style, depth + 1);
      writer.add(')', '');
    }
    interrupted = comments.length + variations.length > 0;
  }
}

/** Numbered moves with their annotations, and the word that ends them. */
export function writeMoves(line: Line, style: MovetextStyle, ending: string): string {
  const writer = new LineWriter();
  writeLine(writer, line, style, 0);
  if (ending) writer.add(ending);
  return String(writer);
}
