import { type DrawOptions, drawSvg } from '../../draw/index.ts';
import { untypeset } from '../../formats/decode.ts';
import { BoardwrightError, type Position } from '../../game/index.ts';
import { marksOn, type Query } from './parameters.ts';

/** What a score holds besides moves: their numbers, glyphs, and the result. */
const NOT_A_MOVE = /^(?:\d*\.+|\$\d+|\*|1-0|0-1|1[/⁄]2-1[/⁄]2)$/;

/** What belongs to the move before it: `!?`, `e.p.`, a duel's `(B)`, or an ending's letter. */
const SEQUEL = /^(?:[!?+#]+|e\.p\.?|\(\p{L}\)|\p{L})$/u;

/** The moves in `e4,e5`, `e2e4 e7e5` or `1. e4 e5 2.Nf3`. */
export function splitMoves(text: string): string[] {
  const moves: string[] = [];
  for (const word of untypeset(text).split(/[ ,_]+/)) {
    if (word === '' || NOT_A_MOVE.test(word)) continue;
    if (moves.length > 0 && SEQUEL.test(word)) moves.push(`${moves.pop()} ${word}`);
    else moves.push(word.replace(/^\d+\.+/, ''));
  }
  return moves;
}

/** A position and the moves that are played from it, as the frames of a picture. */
export class Film {
  readonly #view: DrawOptions;
  readonly #isAnimated: boolean;
  readonly #frames: string[] = [];
  #position: Position;
  #lastMove: readonly string[] | undefined;
  #played = 0;

  /** Unless it is animated, only the last frame is drawn. */
  constructor(position: Position, view: DrawOptions, isAnimated: boolean) {
    this.#position = position;
    this.#view = view;
    this.#isAnimated = isAnimated;
  }

  play(move: string): void {
    if (this.#isAnimated) this.#frames.push(this.#draw({}));
    this.#played++;
    try {
      const actions = this.#position.read(move);
      this.#lastMove = actions.flatMap(({ cells }) => cells);
      for (const action of actions) this.#position = this.#position.play(action);
    } catch (error) {
      if (!(error instanceof BoardwrightError)) throw error;
      throw new BoardwrightError(error.code, `Move ${this.#played} of the list: ${error.message}`);
    }
  }

  /** All the frames. The query's own marks go on the last. */
  finish(query: Query): string[] {
    return [...this.#frames, this.#draw(query.size > 0 ? marksOn(this.#position, query) : {})];
  }

  #draw(marks: DrawOptions): string {
    const position = this.#position;
    const lastMove = this.#lastMove;
    const ofPlay = lastMove && { lastMove, check: position.checks() };
    return drawSvg(position, { ...this.#view, ...ofPlay, ...marks });
  }
}
