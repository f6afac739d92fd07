import type { Log } from '../store/store.ts';

/** Work that is done now and then, and on demand, but never twice at once. */
export class PeriodicTask {
  readonly #name: string;
  readonly #work: () => Promise<void>;
  readonly #log: Log;
  #running: Promise<void> | undefined;
  #timer: NodeJS.Timeout | undefined;
  #isFailing = false;
  /** Long work looks at this between its steps. */
  isStopped = false;

  /** `name` follows "cannot" in the log. */
  constructor(name: string, log: Log, work: () => Promise<void>) {
    this.#name = name;
    this.#log = log;
    this.#work = work;
  }

  every(milliseconds: number): this {
    this.#timer = setInterval(() => this.trigger(), milliseconds).unref();
    return this;
  }

  /** Does it now, or joins the run that is under way. */
  run(): Promise<void> {
    this.#running ??= this.#work().finally(() => {
      this.#running = undefined;
    });
    return this.#running;
  }

  /** Runs it in the background. A run of failures is logged once. */
  trigger(): void {
    this.run().then(
      () => {
        this.#isFailing = false;
      },
      (err: unknown) => {
        if (!this.#isFailing) this.#log.error({ err }, `cannot ${this.#name}`);
        this.#isFailing = true;
      },
    );
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    clearInterval(this.#timer);
    await this.#running?.catch(() => {});
  }
}
