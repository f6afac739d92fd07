import { WORDS } from './words.ts';
import type { Jobs } from './worker.ts';

const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
/** The worker answers in the order in which it was asked. */
const waiting: ((answer: { result?: unknown; fault?: string }) => void)[] = [];
let isBroken = false;

worker.addEventListener('message', ({ data }) => waiting.shift()?.(data));
worker.addEventListener('error', () => {
  isBroken = true;
  for (const answer of waiting.splice(0)) answer({ fault: WORDS.noWorker });
});

/** Does a job off the page's own thread: an expert puzzle can take a phone a second or two. */
export function runInWorker<Job extends keyof Jobs>(
  job: Job,
  ...inputs: Parameters<Jobs[Job]>
): Promise<ReturnType<Jobs[Job]>> {
  return new Promise((resolve, reject) => {
    if (isBroken) throw new Error(WORDS.noWorker);
    waiting.push(({ result, fault }) => (fault ? reject(new Error(fault)) : resolve(result as ReturnType<Jobs[Job]>)));
    worker.postMessage({ job, inputs });
  });
}
