import { signal } from '@preact/signals';
import { SECOND } from '../../club/durations.ts';
import type { MatchClient } from './client.ts';

let timer: ReturnType<typeof setInterval> | undefined;

/** It ticks only while something is reading it. */
const ticks = signal(0, {
  watched: () => {
    timer = setInterval(() => ticks.value++, SECOND);
  },
  unwatched: () => clearInterval(timer),
});

/** The whole seconds until a time by the server's clock. Whatever reads it is worked out again each second until then. */
export function secondsUntil(client: MatchClient, time: number): number {
  const left = Math.max(0, Math.ceil((time - client.now()) / SECOND));
  if (left > 0) void ticks.value;
  return left;
}
