/** Runs tasks one at a time, in the order of their arrival. One that fails does not stop the rest. */
export class Serial {
  #last: Promise<unknown> = Promise.resolve();
  #length = 0;

  /** How many tasks are waiting or under way. */
  get length(): number {
    return this.#length;
  }

  run<T>(task: () => T | Promise<T>): Promise<T> {
    this.#length++;
    const result = this.#last.then(task).finally(() => this.#length--);
    this.#last = result.catch(() => {});
    return result;
  }
}
