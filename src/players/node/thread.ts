import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type { Connect } from '../remote.ts';
import type { SearchJob } from '../search/run.ts';
import type { WorkerMessage } from '../search-worker.ts';

/** In the bundle, every module that this one may be merged into lies one folder below `dist`. */
function startThread(): Worker {
  const here = import.meta.url;
  if (!here.endsWith('.ts')) return new Worker(new URL('../players/node/worker.js', here), { execArgv: [] });
  // Node 20 does not apply `--import` to a thread's first module.
  const modules = ['tsx/cjs', './worker.ts'].map((name) => createRequire(here).resolve(name));
  return new Worker(`${JSON.stringify(modules)}.forEach((path) => require(path))`, { eval: true, execArgv: [] });
}

export const inThread: Connect<SearchJob, WorkerMessage> = (onReport, onEnd) => {
  const thread = startThread()
    .on('message', onReport)
    .on('error', (error) => onEnd(`failed: ${error.message}`))
    .on('exit', (status) => onEnd(`ended with status ${status}`));
  return {
    send: (job) => thread.postMessage(job),
    hold: (isHeld) => thread[isHeld ? 'ref' : 'unref'](),
    close: async () => void (await thread.terminate()),
  };
};
