// The side of a `Subprocess` that runs in the child.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { cpuMilliseconds } from './cpu-budget.ts';

export interface Request<Input> {
  readonly input: Input;
  /** The CPU time that it may take. */
  readonly milliseconds: number;
}

export interface Reply<Output> {
  readonly output: Output;
  /** The CPU time that it took. */
  readonly milliseconds: number;
}

/** What a process writes to standard error when it has used its CPU time. */
export const OUT_OF_TIME = 'out of CPU time';

/** The work never yields, so a thread watches it. Its `workerData` holds the CPU time at which to end the process. */
const WATCHDOG = `
  const { parentPort, workerData } = require('node:worker_threads');
  setInterval(() => {
    const { user, system } = process.cpuUsage();
    if ((user + system) / 1000 <= workerData[0]) return;
    require('node:fs').writeSync(2, '${OUT_OF_TIME}');
    process.kill(process.pid, 'SIGKILL');
  }, 100);
  parentPort.postMessage('watching');`;

/** Answers the parent's requests until it exits. */
export async function serveRequests<Input, Output>(work: (input: Input) => Output | Promise<Output>): Promise<void> {
  const limit = new Float64Array(new SharedArrayBuffer(Float64Array.BYTES_PER_ELEMENT)).fill(Infinity);
  const watchdog = new Worker(WATCHDOG, { eval: true, workerData: limit, execArgv: [] });
  await once(watchdog, 'message');
  watchdog.unref();
  process.on('message', async ({ input, milliseconds }: Request<Input>) => {
    const before = cpuMilliseconds();
    limit[0] = before + milliseconds;
    const output = await work(input);
    limit[0] = Infinity;
    process.send?.({ output, milliseconds: cpuMilliseconds() - before } satisfies Reply<Output>);
  });
}
