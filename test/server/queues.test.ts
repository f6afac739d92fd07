import { EventEmitter } from 'node:events';
import type { FastifyReply } from 'fastify';
import { describe, expect, test } from 'vitest';
import { MAX_JOBS, queued } from '../../src/server/render-queue.ts';
import { MAX_WAITING, Scheduler } from '../../src/server/scheduler.ts';
import { serving } from './serving.ts';

describe('the queue of pictures', () => {
  const { get } = serving();
  const untilAborted = (signal: AbortSignal): Promise<never> =>
    new Promise((_resolve, reject) => signal.addEventListener('abort', () => reject(signal.reason)));

  test.each([
    [MAX_JOBS, 0],
    [4, 64_000_000],
  ])('is full with %i jobs of %i pixels, until their clients leave', async (length, pixels) => {
    const clients = Array.from({ length }, () => new EventEmitter());
    const held = Promise.allSettled(clients.map((raw) => queued({ raw } as FastifyReply, untilAborted, pixels)));
    const refused = await get('/chess/start.png?size=16');
    expect([refused.status, refused.headers.get('retry-after')]).toEqual([503, '2']);
    expect((await get('/chess/empty.svg')).status).toBe(200);
    for (const client of clients) client.emit('close');
    await held;
    expect((await get('/chess/start.png?size=16')).status).toBe(200);
  });
});

test('costly work lets other work in between, and too much of it is refused', async () => {
  const scheduler = new Scheduler();
  const order: (number | string)[] = [];
  const failing = scheduler.begin(() => {
    setImmediate(() => order.push('other'));
    throw new Error('mistake');
  });
  const rest = Array.from({ length: MAX_WAITING - 1 }, (_, index) => scheduler.begin(() => order.push(index)));
  expect(() => scheduler.begin(() => 0)).toThrow(expect.objectContaining({ status: 429 }));
  await expect(failing).rejects.toThrow('mistake');
  await Promise.all(rest);
  expect(order.slice(0, 3)).toEqual(['other', 0, 1]);
  expect(await scheduler.begin(() => 'room')).toBe('room');
});
