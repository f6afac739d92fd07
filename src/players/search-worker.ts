import { runJob, type SearchJob, type SearchResult } from './search/run.ts';

export type WorkerMessage =
  { readonly kind: 'ready' } | { readonly kind: 'progress' | 'answer'; readonly result: SearchResult };

/** The general player's far end, on a thread of its own. It says that it is ready, and gives what takes its jobs. */
export function startSearchWorker(post: (report: WorkerMessage) => void): (job: SearchJob) => void {
  post({ kind: 'ready' });
  return (job) => post({ kind: 'answer', result: runJob(job, (result) => post({ kind: 'progress', result })) });
}
