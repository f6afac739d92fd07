import { BoardwrightError } from '../../rules/error.ts';

/** Cold code is slow, and so is a moment that the collector takes. */
const TRIES = 3;

export const overLimit = (what: string, amount: string): BoardwrightError =>
  new BoardwrightError('over-limit', `${what} takes more than ${amount}, which is this server's limit`);

/** Does some work, and refuses it if it needs more than so much of the processor's time. It may be done several times. */
export function afford<T>(milliseconds: number, what: string, work: () => T): T {
  for (let tries = 0; tries < TRIES; tries++) {
    const [began, before] = [performance.now(), process.cpuUsage()];
    const result = work();
    const { user, system } = process.cpuUsage(before);
    // The clock also counts other programs' time, and the processor's count other threads'.
    if (Math.min(performance.now() - began, (user + system) / 1000) <= milliseconds) return result;
  }
  throw overLimit(what, `${milliseconds} ms`);
}
