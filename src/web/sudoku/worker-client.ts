import { type Remote, wrap } from 'comlink';
import { WORDS } from './words.ts';
import type { Jobs } from './worker.ts';

const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
const jobs = wrap<Jobs>(worker);
/** A worker whose script did not load answers no call. */
const failed = new Promise((resolve) => worker.addEventListener('error', resolve));

/** Does a job off the page's own thread: an expert puzzle can take a phone a second or two. */
export const runInWorker = <Result>(call: (jobs: Remote<Jobs>) => Promise<Result>): Promise<Result> =>
  Promise.race([call(jobs), failed.then(() => Promise.reject(new Error(WORDS.noWorker)))]);
