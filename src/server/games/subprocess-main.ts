// The side of a `Subprocess` that runs in the child.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { cpuMilliseconds } from './afford.ts';

export interface Request<Order> {
  readonly order: Order;
  /** The CPU time that it may take. */
  readonly milliseconds: number;
}

export interface Reply<Answer> {
  readonly answer: Answer;
  /** The CPU time that it took. */
  readonly milliseconds: number;
}

/** The last words of a process that has used its CPU time. */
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

/** Answers the parent's orders until it goes. */
export async function answerOrders<Order, Answer>(work: (order: Order) => Answer | Promise<Answer>): Promise<void> {
  const limit = new Float64Array(new SharedArrayBuffer(Float64Array.BYTES_PER_ELEMENT)).fill(Infinity);
  const watchdog = new Worker(WATCHDOG, { eval: true, workerData: limit, execArgv: [] });
  await once(watchdog, 'message');
  watchdog.unref();
  process.on('message', async ({ order, milliseconds }: Request<Order>) => {
    const before = cpuMilliseconds();
    limit[0] = before + milliseconds;
    const answer = await work(order);
    limit[0] = Infinity;
    process.send?.({ answer, milliseconds: cpuMilliseconds() - before } satisfies Reply<Answer>);
  });
}
