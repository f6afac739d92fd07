import { type ChildProcess, fork } from 'node:child_process';
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { BoardwrightError } from '../../rules/error.ts';
import type { PictureJob, PictureResult } from './job.ts';

/** One core is left to the caller, but there are always two, so that a long job does not hold up all the others. */
const WORKERS = Math.max(2, Math.min(4, availableParallelism() - 1));

/** Milliseconds after which a worker with nothing to do gives back its memory. */
const LONGEST_REST = 120_000;

interface Task {
  readonly job: PictureJob;
  resolve(bytes: Uint8Array): void;
  reject(reason: unknown): void;
}

interface Worker {
  readonly child: ChildProcess;
  task?: Task | undefined;
  rest?: NodeJS.Timeout;
}

/** In the bundle, every module that this one may be merged into lies one folder below `dist`. */
function startWorker(): ChildProcess {
  const here = import.meta.url;
  const isSource = here.endsWith('.ts');
  return fork(new URL(isSource ? './worker.ts' : '../draw/node/worker.js', here), {
    execArgv: isSource ? ['--import', pathToFileURL(createRequire(here).resolve('tsx')).href] : [],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
}

/**
 * Runs jobs in turn on a few workers, which start when they are needed and hold the process open only while they work.
 * They are processes, since a panic in the native rasteriser would take a thread's whole process with it.
 */
export class PicturePool {
  readonly #workers = new Set<Worker>();
  /** In the order of arrival. */
  readonly #waiting = new Set<Task>();
  readonly #size: number;
  readonly #start: () => ChildProcess;

  constructor(size = WORKERS, start = startWorker) {
    this.#size = size;
    this.#start = start;
  }

  run(job: PictureJob, signal?: AbortSignal): Promise<Uint8Array> {
    let abandon: () => void;
    return new Promise<Uint8Array>((resolve, reject) => {
      const task = { job, resolve, reject };
      abandon = () => this.#abandon(task, signal?.reason);
      signal?.throwIfAborted();
      signal?.addEventListener('abort', abandon);
      this.#waiting.add(task);
      this.#dispatch();
    }).finally(() => signal?.removeEventListener('abort', abandon));
  }

  #abandon(task: Task, reason: unknown): void {
    this.#waiting.delete(task);
    task.reject(reason);
    // A single picture takes less time to finish than a new worker takes to start.
    if (task.job.format === 'png') return;
    for (const worker of this.#workers) if (worker.task === task) this.#dismiss(worker, reason);
  }

  #dispatch(): void {
    for (const task of this.#waiting) {
      const idle = [...this.#workers].find((each) => !each.task);
      if (!idle && this.#workers.size >= this.#size) return;
      this.#waiting.delete(task);
      try {
        this.#assign(idle ?? this.#hire(), task);
      } catch (error) {
        task.reject(error);
      }
    }
  }

  #assign(worker: Worker, task: Task): void {
    worker.child.send(task.job);
    clearTimeout(worker.rest);
    worker.task = task;
    worker.child.ref();
    worker.child.channel?.ref();
  }

  #hire(): Worker {
    const worker: Worker = { child: this.#start() };
    worker.child
      .on('message', (answer: PictureResult) => this.#finish(worker, answer))
      .on('error', (error) => this.#dismiss(worker, error))
      .on('exit', (status, signal) => {
        this.#dismiss(worker, new Error(`The process that makes pictures ended with ${signal ?? `status ${status}`}.`));
      });
    this.#workers.add(worker);
    return worker;
  }

  #finish(worker: Worker, answer: PictureResult): void {
    if ('bytes' in answer) worker.task?.resolve(answer.bytes);
    else worker.task?.reject(answer.code ? new BoardwrightError(answer.code, answer.fault) : new Error(answer.fault));
    worker.task = undefined;
    worker.child.unref();
    worker.child.channel?.unref();
    worker.rest = setTimeout(() => this.#dismiss(worker), LONGEST_REST).unref();
    this.#dispatch();
  }

  /** Only the worker's own job fails. Those that are waiting get a new worker. */
  #dismiss(worker: Worker, reason?: unknown): void {
    if (!this.#workers.delete(worker)) return;
    clearTimeout(worker.rest);
    worker.child.kill('SIGKILL');
    worker.task?.reject(reason);
    this.#dispatch();
  }
}
