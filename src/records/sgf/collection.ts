import { RECORD_LIMITS } from '../limits.ts';

/** One game of a collection, and the line on which it begins. Text beyond the limit is cut, one character past it. */
export interface GameText {
  readonly text: string;
  readonly line: number;
}

/** Cuts a collection into games as its text comes, so that a broken game costs only itself. Text between games is skipped. */
export class Collection {
  readonly ready: GameText[] = [];
  #text = '';
  #line = 1;
  #firstLine = 1;
  #depth = 0;
  #state: 'outside' | 'opened' | 'tree' | 'value' | 'escape' = 'outside';

  push(text: string): void {
    for (const character of text) {
      this.#take(character);
      if (character === '\n') this.#line++;
    }
  }

  end(): void {
    if (this.#state !== 'outside') this.#finish();
  }

  #take(character: string): void {
    // A bracket in the words between games opens nothing, unless a node follows.
    if (this.#state === 'opened' && /\S/.test(character)) this.#state = character === ';' ? 'tree' : 'outside';
    if (this.#state === 'outside') {
      if (character === '(') [this.#state, this.#text, this.#depth, this.#firstLine] = ['opened', '(', 1, this.#line];
      return;
    }
    if (this.#text.length <= RECORD_LIMITS.characters) this.#text += character;
    if (this.#state === 'escape') this.#state = 'value';
    else if (this.#state === 'value')
      this.#state = character === '\\' ? 'escape' : character === ']' ? 'tree' : 'value';
    else if (character === '[') this.#state = 'value';
    else if (character === '(') this.#depth++;
    else if (character === ')' && --this.#depth === 0) this.#finish();
  }

  #finish(): void {
    this.ready.push({ text: this.#text, line: this.#firstLine });
    this.#state = 'outside';
  }
}
