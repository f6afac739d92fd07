import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // What is built is loaded by Node itself, as it is for a user.
    server: { deps: { external: [/[\\/]dist[\\/]/] } },
    // Loading the source again for every file would take longer than most files' tests do.
    isolate: false,
    unstubGlobals: true,
    // Many tests wait on a database, a mail server or a deadline, which leaves a core free for another.
    maxWorkers: Math.min(availableParallelism() + 1, 4),
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
