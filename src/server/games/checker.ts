import PQueue from 'p-queue';
import { Refusal } from '../../club/refusal.ts';
import { BoardwrightError } from '../../rules/error.ts';
import type { Limits } from '../limits.ts';
import { Busy } from '../refusals.ts';
import type { CheckRequest } from './checker-main.ts';
import type { CheckedGame, CheckResult } from './checks.ts';
import { Subprocess } from './subprocess.ts';

const MAX_WAITING = 16;

/** Reads strangers' files one at a time, each in a process of its own that is ended if it passes a limit. */
export class GameChecker {
  readonly #limits: Limits;
  readonly #subprocess: Subprocess<CheckRequest, CheckResult>;
  readonly #queue = new PQueue({ concurrency: 1 });

  constructor(limits: Limits) {
    this.#limits = limits;
    this.#subprocess = new Subprocess('checker-main', 'Checking this game', limits);
  }

  /** Refuses a file with a mistake, or one that would be too slow for the server to play. */
  async check(source: string): Promise<CheckedGame> {
    if (this.#queue.size + this.#queue.pending >= MAX_WAITING)
      throw new Refusal('too-fast', 'Too many games are waiting to be checked. Try again in a moment.');
    const result = await this.#queue.add(() => this.#run(source));
    if ('error' in result) throw new Refusal(result.error, result.message);
    return result;
  }

  stop(): Promise<void> {
    return this.#subprocess.stop();
  }

  async #run(source: string): Promise<CheckResult> {
    const { gameMilliseconds: milliseconds, checkMegabytes: megabytes } = this.#limits;
    try {
      return await this.#subprocess.call({ source, milliseconds, megabytes });
    } catch (error) {
      if (error instanceof BoardwrightError) throw new Refusal('over-limit', `${error.message}.`);
      throw error instanceof Busy ? new Refusal('unavailable', error.message) : error;
    } finally {
      await this.#subprocess.end();
    }
  }
}
