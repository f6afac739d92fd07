import { type DrawOptions, drawSvg } from '../../draw/index.ts';
import { type Frame, frameAfter, marksOfPlay } from '../../draw/move-list.ts';
import type { Position } from '../../game/index.ts';
import { marksOn, type Query } from './parameters.ts';

/** A position and the moves that are played from it, as the frames of a picture. */
export class FrameRecorder {
  readonly #view: DrawOptions;
  readonly #isAnimated: boolean;
  readonly #drawn: string[] = [];
  #frame: Frame;
  #played = 0;

  /** Unless it is animated, only the last frame is drawn. */
  constructor(position: Position, view: DrawOptions, isAnimated: boolean) {
    this.#frame = { position };
    this.#view = view;
    this.#isAnimated = isAnimated;
  }

  play(move: string): void {
    if (this.#isAnimated) this.#drawn.push(this.#draw({}));
    this.#frame = frameAfter(this.#frame, move, ++this.#played);
  }

  /** All the frames. The query's own marks go on the last. */
  finish(query: Query): string[] {
    return [...this.#drawn, this.#draw(query.size > 0 ? marksOn(this.#frame.position, query) : {})];
  }

  #draw(marks: DrawOptions): string {
    return drawSvg(this.#frame.position, { ...this.#view, ...marksOfPlay(this.#frame), ...marks });
  }
}
