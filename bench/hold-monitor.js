// Loaded before a server's own code. On SIGUSR2 it prints the longest that the event loop has been held since the last.
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  const delays = monitorEventLoopDelay({ resolution: 1 });
  delays.enable();
  process.on('SIGUSR2', () => {
    console.log(delays.max / 1e6);
    delays.reset();
  });
}
