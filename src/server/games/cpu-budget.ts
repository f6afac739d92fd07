import { BoardwrightError } from '../../rules/error.ts';

/** Cold code is slow, and so is a moment that the collector takes. */
const TRIES = 3;

export const overLimit = (what: string, amount: string): BoardwrightError =>
  new BoardwrightError('over-limit', `${what} takes more than ${amount}, which is this server's limit`);

/** The CPU time that this process has used, in all its threads. */
export function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * Does some work, and refuses it if it needs more than so much CPU time. It may be done several times. Call it in a
 * `Subprocess`, where no other thread is at work.
 */
export function withinCpuBudget<T>(milliseconds: number, what: string, work: () => T): T {
  for (let tries = 0; tries < TRIES; tries++) {
    const before = cpuMilliseconds();
    const result = work();
    if (cpuMilliseconds() - before <= milliseconds) return result;
  }
  throw overLimit(what, `${milliseconds} ms`);
}
