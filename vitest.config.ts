import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { fileTimes } from './test/runner/file-times.ts';
// The global setup runs in this process.
import './test/runner/typescript.js';

/** `--mode slow` runs the tests that take minutes, in place of the rest. */
export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === 'slow' ? 'test/**/*.slow.ts' : 'test/**/*.test.ts'],
    globalSetup: 'test/runner/services.ts',
    reporters: ['default', fileTimes],
    // Node itself loads the modules. Vite's runner makes every use of an import a getter's call, which slows the rules.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    execArgv: ['--import', new URL('test/runner/typescript.js', import.meta.url).href, '--max-semi-space-size=64'],
    // Loading the source again for every file would take longer than most files' tests do.
    isolate: false,
    restoreMocks: true,
    unstubGlobals: true,
    // Many tests wait on a database, a mail server or a deadline, which leaves a core free for another.
    maxWorkers: Math.min(availableParallelism() + 1, 4),
    testTimeout: mode === 'slow' ? 0 : 60_000,
    hookTimeout: 60_000,
  },
}));
