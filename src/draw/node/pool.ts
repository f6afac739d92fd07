import { availableParallelism } from 'node:os';
import PQueue from 'p-queue';
import { Tinypool } from 'tinypool';
import { BoardwrightError } from '../../rules/error.ts';
import type { PictureJob, PictureResult } from './job.ts';

/** One core is left to the caller, but there are always two, so that a long job does not hold up all the others. */
const WORKERS = Math.max(2, Math.min(4, availableParallelism() - 1));

/** Milliseconds after which a worker with nothing to do gives back its memory. */
const IDLE_TIMEOUT = 120_000;

const here = import.meta.url;
// Plain Node runs the built worker. In the bundle, every module that this one may be merged into lies one folder below `dist`.
const WORKER = new URL(`${here.endsWith('.ts') ? '../../../dist' : '..'}/draw/node/worker.js`, here);

/**
 * Runs jobs in turn on a few workers, which start when they are needed and hold the process open only while they work.
 * They are processes, since a panic in the native rasteriser would take a thread's whole process with it.
 */
export class PicturePool {
  readonly workers: Tinypool;
  /** Jobs wait here, because Tinypool replaces a dead worker for a new job, and not for those in its own queue. */
  readonly #queue: PQueue;

  constructor(size = WORKERS) {
    this.#queue = new PQueue({ concurrency: size });
    this.workers = new Tinypool({
      filename: WORKER.href,
      execArgv: [],
      env: process.env as Record<string, string>,
      runtime: 'child_process',
      serialization: 'advanced',
      minThreads: 0,
      maxThreads: size,
      idleTimeout: IDLE_TIMEOUT,
    });
    // A worker has died with no job. If it was starting, the job that it was started for would wait for ever.
    this.workers.on('error', () => this.workers.queueSize > 0 && this.workers.cancelPendingTasks());
  }

  async run(job: PictureJob, signal?: AbortSignal): Promise<Uint8Array> {
    signal?.throwIfAborted();
    const controller = new AbortController();
    const abort = (): void => controller.abort(signal?.reason);
    const detach = (): void => signal?.removeEventListener('abort', abort);
    signal?.addEventListener('abort', abort);
    const start = (): Promise<PictureResult> => {
      // A single picture takes less time to finish than a new worker takes to start.
      if (job.format === 'png') detach();
      return this.#send(job, controller.signal);
    };
    const result = await this.#queue.add(start, { signal: controller.signal }).finally(detach);
    signal?.throwIfAborted();
    if ('code' in result) throw new BoardwrightError(result.code, result.message);
    return Buffer.from(result.bytes.buffer, result.bytes.byteOffset, result.bytes.length);
  }

  #send(job: PictureJob, signal: AbortSignal): Promise<PictureResult> {
    return this.workers.run(job, { signal }).catch((error: Error) => {
      // A worker that answers just as its job is aborted is handed the next job, although it is being stopped.
      if (error.message === 'Terminating worker thread') return this.#send(job, signal);
      throw new Error(`A picture's worker failed: ${error.message}`, { cause: error });
    });
  }
}
