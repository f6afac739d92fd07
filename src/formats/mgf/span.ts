import type { ErrorCode } from '../../rules/error.ts';
import { errorAt, GameFileError, type Place, type Problem } from '../problem.ts';

/** Some of a file's text, which knows where each of its characters came from. */
export class Span {
  readonly text: string;
  readonly #locate: (index: number) => Place;

  constructor(text: string, locate: (index: number) => Place) {
    this.text = text;
    this.#locate = locate;
  }

  get place(): Place {
    return this.#locate(0);
  }

  /** A part of the text, without the white space around it. */
  slice(start: number, end?: number): Span {
    const part = this.text.slice(start, end);
    const text = part.trim();
    const skipped = text === '' ? 0 : part.length - part.trimStart().length;
    return new Span(text, (index) => this.#locate(start + skipped + index));
  }

  /** The parts between any of these characters. */
  split(separators: string): Span[] {
    const parts: Span[] = [];
    let start = 0;
    for (let index = 0; index <= this.text.length; index++) {
      if (index < this.text.length && !separators.includes(this.text.charAt(index))) continue;
      parts.push(this.slice(start, index));
      start = index + 1;
    }
    return parts;
  }

  /** The parts of a list, which may have a separator after its last item. */
  items(): Span[] {
    const parts = this.split(',;');
    if (parts.length > 1 && parts.at(-1)?.text === '') parts.pop();
    parts.find(({ text }) => text === '')?.fail('an item of this list is missing; add it, or take out a comma');
    return parts;
  }

  /** What stands before and after the first separator, if there is one with something on both sides. */
  halves(separator: string): [Span, Span] | undefined {
    const index = this.text.indexOf(separator);
    if (index < 0) return undefined;
    const [before, after] = [this.slice(0, index), this.slice(index + 1)];
    return before.text === '' || after.text === '' ? undefined : [before, after];
  }

  /** The text as a name, in which a run of white space is one space. */
  get name(): string {
    return this.text.replace(/\s+/g, ' ');
  }

  fail(message: string, code?: ErrorCode): never {
    throw errorAt(this.place, message, code);
  }
}

/** Records an assumption or an oddity. */
export type Warn = (at: { readonly place: Place }, message: string) => void;

const MAX_MISTAKES = 20;

/** Reads every item, so that one mistake does not hide those in the others. */
export function readEach<Item, Result>(items: readonly Item[], read: (item: Item) => Result): Result[] {
  const results: Result[] = [];
  const problems: Problem[] = [];
  for (const item of items) {
    try {
      results.push(read(item));
    } catch (error) {
      if (!(error instanceof GameFileError) || error.code !== 'invalid-game') throw error;
      if (problems.push(...error.problems) >= MAX_MISTAKES) break;
    }
  }
  if (problems.length > 0) throw new GameFileError(problems);
  return results;
}
