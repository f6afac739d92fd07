import { relative } from 'node:path';
import type { Reporter, TestModule } from 'vitest/node';

const ROWS = 15;

function secondsOf(file: TestModule): number {
  const { collectDuration, duration } = file.diagnostic();
  return (collectDuration + duration) / 1000;
}

/** Ends a run with a table of its slowest files. A file's time includes its imports. */
export const fileTimes: Reporter = {
  onTestRunEnd(files) {
    if (files.length < 2) return;
    const row = (seconds: number, name: string) => `${seconds.toFixed(1).padStart(8)} s  ${name}`;
    const slowest = files.toSorted((one, other) => secondsOf(other) - secondsOf(one)).slice(0, ROWS);
    const total = files.reduce((sum, file) => sum + secondsOf(file), 0);
    const rows = slowest.map((file) => row(secondsOf(file), relative('.', file.moduleId)));
    console.log([' Slowest files', ...rows, row(total, `in all ${files.length} files`), ''].join('\n'));
  },
};
