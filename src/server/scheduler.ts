import { setImmediate } from 'node:timers/promises';
import PQueue from 'p-queue';
import type { Resumable } from '../sudoku/resumable.ts';
import { Busy } from './refusals.ts';

export const MAX_WAITING = 64;

/** Shares the event loop among costly pieces of work: one runs in each turn, and other requests are answered between. */
export class Scheduler {
  readonly #queue = new PQueue({ concurrency: 1 });

  /** Begins new work, or answers 429 if too much is waiting. */
  begin<T>(work: () => T | Promise<T>): Promise<T> {
    if (this.#queue.size + this.#queue.pending < MAX_WAITING) return this.resume(work);
    throw new Busy(
      429,
      'Too many diagrams with new options or long lists of moves are waiting. Try again in a moment.',
    );
  }

  /** Goes on with work that has begun, which is never refused. */
  resume<T>(work: () => T | Promise<T>): Promise<T> {
    return this.#queue.add(() => setImmediate().then(work));
  }

  /** Begins new work, and gives each of its steps a turn. */
  async finish<T>(steps: Resumable<T>): Promise<T> {
    let step = await this.begin(() => steps.next());
    while (!step.done) step = await this.resume(() => steps.next());
    return step.value;
  }
}
