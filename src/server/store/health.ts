import { randomBytes } from 'node:crypto';
import type { Log, Store } from './store.ts';

/** How long after the last failure a write is tried. */
const QUIET_MILLISECONDS = 1000;
/** Several pages, of bytes that do not compress. */
const TRIAL_BYTES = 12 * 1024;

/** Stores and removes a row that needs new space. A small update can succeed on a full disk, and so proves nothing. */
export function tryWriting(store: Store): Promise<void> {
  const definition = randomBytes(TRIAL_BYTES).toString('base64');
  const hash = `trial ${definition.slice(0, 16)}`;
  return store.write(async ({ db }) => {
    await db.insertInto('definitions').values({ hash, definition }).execute();
    await db.deleteFrom('definitions').where('hash', '=', hash).execute();
  });
}

/** Whether a store takes writes: not from when the database fails one, until a trial write has succeeded. */
export class Health {
  readonly #store: Store;
  readonly #log: Log;
  /** The next trial, or the one under way. There is none while all is well. */
  #trial: NodeJS.Timeout | undefined;
  #isStopped = false;

  constructor(store: Store, log: Log) {
    this.#store = store;
    this.#log = log;
  }

  get isWritable(): boolean {
    return this.#trial === undefined;
  }

  /** For a write that failed through no fault of its own. */
  fail(): void {
    if (this.#isStopped) return;
    clearTimeout(this.#trial);
    const trial = setTimeout(() => this.#try(trial), QUIET_MILLISECONDS).unref();
    this.#trial = trial;
  }

  stop(): void {
    this.#isStopped = true;
    clearTimeout(this.#trial);
  }

  #try(trial: NodeJS.Timeout): void {
    tryWriting(this.#store).then(
      () => {
        if (this.#trial !== trial) return;
        this.#trial = undefined;
        this.#log.info({}, 'the database takes writes again');
      },
      () => this.fail(),
    );
  }
}
