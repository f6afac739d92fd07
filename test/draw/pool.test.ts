import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { PicturePool } from '../../src/draw/node/pool.ts';

const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
const png = { format: 'png', svg } as const;
const gif = { format: 'gif', frames: [svg], delay: 20, hold: 20 } as const;

let pool: PicturePool;
beforeEach(() => {
  pool = new PicturePool(1);
});
afterEach(() => pool.workers.destroy());

const pids = (): number[] => pool.workers.threads.map(({ threadId }) => threadId);
const statuses = async (jobs: Promise<unknown>[]): Promise<string[]> =>
  (await Promise.allSettled(jobs)).map(({ status }) => status);
const gone = (pid: number): Promise<void> => vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow(), 20_000);

test.each(['starting', 'working'])('a worker that dies while %s fails its own job, and no other', async (state) => {
  if (state === 'working') await pool.run(png);
  const jobs = [1, 2, 3].map(() => pool.run(png));
  await vi.waitFor(() => expect(pids()).toHaveLength(1));
  process.kill(pids()[0]!, 'SIGKILL');
  expect(await statuses(jobs)).toEqual(['rejected', 'fulfilled', 'fulfilled']);
  expect(pids()).toHaveLength(1);
});

test('a worker that dies while idle fails nothing', async () => {
  await pool.run(png);
  process.kill(pids()[0]!, 'SIGKILL');
  await vi.waitFor(() => expect(pids()).toEqual([]), 20_000);
  expect(await statuses([pool.run(png)])).toEqual(['fulfilled']);
});

test('a job can be aborted, whether it is waiting or under way', async () => {
  await pool.run(png);
  const [pid] = pids();
  const controller = new AbortController();
  const jobs = [pool.run(gif, controller.signal), pool.run(png, controller.signal), pool.run(gif)];
  await vi.waitFor(() => expect(pids()).toHaveLength(1));
  controller.abort('why');
  expect(await Promise.allSettled(jobs)).toMatchObject([{ reason: 'why' }, { reason: 'why' }, { status: 'fulfilled' }]);
  await gone(pid!);
});

test('an aborted PNG keeps its worker', async () => {
  await pool.run(png);
  const before = pids();
  const controller = new AbortController();
  const jobs = [pool.run(png, controller.signal), pool.run(png)];
  await vi.waitFor(() => expect(pids()).toHaveLength(1));
  controller.abort();
  expect([await statuses(jobs), pids()]).toEqual([['rejected', 'fulfilled'], before]);
});

test('a job that is aborted as its answer arrives does not fail the next', async () => {
  await pool.run(gif);
  const controller = new AbortController();
  // The answer reaches the pool a turn of the event loop after it reaches this listener.
  const [worker] = pool.workers.threads as unknown as { process: NodeJS.EventEmitter }[];
  worker!.process.once('message', () => controller.abort());
  expect(await statuses([pool.run(gif, controller.signal), pool.run(png)])).toEqual(['rejected', 'fulfilled']);
});
