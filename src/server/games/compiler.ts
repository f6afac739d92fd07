import { Mutex } from 'async-mutex';
import { LRUCache } from 'lru-cache';
import { Rules, type StoredDefinition } from '../../club/rules.ts';
import type { MoveTables } from '../../rules/compile/move-tables.ts';
import { BoardwrightError } from '../../rules/error.ts';
import type { Limits } from '../limits.ts';
import type { CompileRequest, CompileResult } from './compiler-main.ts';
import { Subprocess } from './subprocess.ts';

/** A game in use holds its own atlas. These are for the moments between, as while its players are setting it up. */
const MAX_KEPT = 16;

/** The subprocess takes about 80 MB, so it is ended once it has been idle for this many milliseconds. */
const IDLE = 30_000;

/** Interrupts work that has asked for a game that is not compiled yet. */
class Uncompiled extends Error {
  readonly compile: (milliseconds: number) => Promise<void>;

  constructor(compile: Uncompiled['compile']) {
    super('A game was asked for outside `Compiler.admit` and `Compiler.recall`.');
    this.compile = compile;
  }
}

/**
 * Keeps compiling off the event loop. The referee is pure and cannot wait, so work that asks its `Rules` for a new game
 * is interrupted, and run again once a subprocess has compiled that game. Such work must have no side effects.
 */
export class Compiler {
  readonly #limits: Limits;
  readonly #atlases = new LRUCache<string, MoveTables>({ max: MAX_KEPT });
  readonly #queue = new Mutex();
  readonly #subprocess: Subprocess<CompileRequest, CompileResult>;
  readonly #idleTimer = setTimeout(() => this.#queue.runExclusive(() => this.#subprocess.end()), IDLE).unref();
  #opened = 0;

  constructor(limits: Limits) {
    this.#limits = limits;
    this.#subprocess = new Subprocess('compiler-main', 'compiling this game', limits);
  }

  /** Rules whose games can be had only within `admit` or `recall`. */
  open(stored: StoredDefinition): Rules {
    const serial = this.#opened++;
    // Each file has one order at a time in the subprocess's queue, so that no file keeps the others waiting.
    const orders = new Mutex();
    return new Rules(stored, (options) => {
      const key = JSON.stringify([serial, options]);
      const moveTables = this.#atlases.get(key);
      if (moveTables) return moveTables;
      throw new Uncompiled((milliseconds) =>
        orders.runExclusive(async () => {
          if (this.#atlases.get(key)) return;
          this.#atlases.set(
            key,
            await this.#queue.runExclusive(() => this.#compile({ ...stored, options, milliseconds })),
          );
        }),
      );
    });
  }

  /** Runs work on options that a visitor has chosen. They are refused if the event loop's share would be slow. */
  admit<T>(work: () => T): Promise<T> {
    return compiling(work, this.#limits.gameMilliseconds);
  }

  /** Runs work on options that are stored, and so must open however slow the machine is today. */
  recall<T>(work: () => T): Promise<T> {
    return compiling(work, Infinity);
  }

  stop(): Promise<void> {
    clearTimeout(this.#idleTimer);
    return this.#subprocess.stop();
  }

  async #compile(order: CompileRequest): Promise<MoveTables> {
    const result = await this.#subprocess.call(order).finally(() => this.#idleTimer.refresh());
    if ('code' in result) throw new BoardwrightError(result.code, result.message);
    return result.moveTables;
  }
}

async function compiling<T>(work: () => T, milliseconds: number): Promise<T> {
  for (;;) {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Uncompiled)) throw error;
      await error.compile(milliseconds);
    }
  }
}
