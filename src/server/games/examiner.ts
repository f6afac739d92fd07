import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { Refusal } from '../../club/refusal.ts';
import type { Limits } from '../limits.ts';
import { Serial } from '../serial.ts';
import type { Passed, Verdict } from './examination.ts';
import { programNamed } from './programs.ts';

const PROGRAM = fileURLToPath(programNamed('examine'));

const MOST_WAITING = 16;

/** Far more than the JSON of the largest game file. */
const LONGEST_VERDICT = 16 << 20;

/** Reads strangers' files one at a time, each in a process of its own that is ended if it passes a limit. */
export class Examiner {
  readonly #limits: Limits;
  readonly #stopping = new AbortController();
  readonly #queue = new Serial();

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /** Refuses a file with a mistake, or one that the server could not afford to play. */
  async examine(source: string): Promise<Passed> {
    if (this.#queue.length >= MOST_WAITING)
      throw new Refusal('too-fast', 'Too many games are waiting to be checked. Try again in a moment.');
    const verdict = await this.#queue.run(() => this.#run(source));
    if ('error' in verdict) throw new Refusal(verdict.error, verdict.message);
    return verdict;
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#queue.run(() => {});
  }

  #run(source: string): Promise<Verdict> {
    const { checkSeconds, checkMegabytes, gameMilliseconds } = this.#limits;
    const tooMuch = (amount: string): Verdict => ({
      error: 'over-limit',
      message: `Checking this game takes more than ${amount}, which is this server's limit.`,
    });
    const flags = [`--max-old-space-size=${checkMegabytes}`, PROGRAM, String(gameMilliseconds), String(checkMegabytes)];
    // It is told none of the server's settings, which hold passwords.
    const options = {
      env: {},
      timeout: 1000 * checkSeconds,
      maxBuffer: LONGEST_VERDICT,
      signal: this.#stopping.signal,
    };
    return new Promise((resolve, reject) => {
      const child = execFile(process.execPath, flags, { ...options, killSignal: 'SIGKILL' }, (error, out, log) => {
        if (!error) resolve(JSON.parse(out));
        else if (/out of memory|\bOOM\b/.test(log)) resolve(tooMuch(`${checkMegabytes} MB of memory`));
        else if (error.killed) resolve(tooMuch(`${checkSeconds} s`));
        else reject(error);
      });
      // A process that ends before it has read its input is answered for above.
      child.stdin?.on('error', () => {}).end(source);
    });
  }
}
