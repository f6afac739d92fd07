import { Semaphore } from 'async-mutex';

/**
 * Runs tasks one at a time, in order. The library's `Mutex` makes a generator function for each task, whose hidden
 * classes only a full collection frees. On the path of every move, that brings such collections far sooner.
 */
export class SerialQueue {
  readonly #semaphore = new Semaphore(1);

  async runExclusive<T>(task: () => T | Promise<T>): Promise<T> {
    const [, release] = await this.#semaphore.acquire();
    try {
      return await task();
    } finally {
      release();
    }
  }
}
