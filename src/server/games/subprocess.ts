import { type ChildProcess, fork } from 'node:child_process';
import type { Socket } from 'node:net';
import { deadline } from '../deadline.ts';
import type { Limits } from '../limits.ts';
import { Busy } from '../refusals.ts';
import { overLimit } from './cpu-budget.ts';
import { OUT_OF_TIME, type Reply, type Request } from './subprocess-main.ts';

/** How long to wait for a process that has not had its CPU time: a minute, and so many times that time. */
const WALL_TIME_LIMIT = { seconds: 60, factor: 3 };

/** A built program of this folder. In the bundle, every module that this one may be merged into lies one folder below `dist`. */
const programNamed = (name: string): URL =>
  new URL(`${import.meta.url.endsWith('.ts') ? '../../../dist' : '..'}/server/games/${name}.js`, import.meta.url);

const busy = (): Busy => new Busy(503, 'The server is busy. Try again in a moment.');

const handlesOf = (child: ChildProcess) => [child, child.channel, child.stderr as Socket | null];

/** Gives the reply, or nothing if the process ends first. */
function exchange<Input, Output>(child: ChildProcess, request: Request<Input>): Promise<Reply<Output> | undefined> {
  return new Promise((resolve) => {
    const onClose = (): void => settle(undefined);
    const settle = (reply: Reply<Output> | undefined): void => {
      cancel();
      child.off('message', settle).off('close', onClose);
      resolve(reply);
    };
    child.send(request);
    child.on('message', settle).on('close', onClose);
    const timeout = 1000 * WALL_TIME_LIMIT.seconds + WALL_TIME_LIMIT.factor * request.milliseconds;
    const cancel = deadline(timeout, () => child.kill('SIGKILL'));
  });
}

/**
 * A program that works on strangers' input, within `checkSeconds` of CPU time for each call and `checkMegabytes`. It
 * is a process and not a thread because Node 20 counts CPU time only for a whole process.
 */
export class Subprocess<Input, Output> {
  readonly #program: string;
  readonly #work: string;
  readonly #limits: Limits;
  #child: ChildProcess | undefined;
  /** What the latest process has written to standard error. */
  #log = '';
  #isStopped = false;

  /** `work` comes before "takes more than" in a refusal. */
  constructor(program: string, work: string, limits: Limits) {
    this.#program = program;
    this.#work = work;
    this.#limits = limits;
  }

  /** Make one call at a time. It throws `over-limit` if the input is at fault, and `Busy` if the machine is. */
  async call(input: Input): Promise<Output> {
    if (this.#isStopped) throw busy();
    const { checkSeconds, checkMegabytes } = this.#limits;
    const child = this.#child ?? this.#start();
    const reply = await exchange<Input, Output>(child, { input, milliseconds: 1000 * checkSeconds });
    if (reply && reply.milliseconds <= 1000 * checkSeconds) return reply.output;
    if (reply || this.#log.includes(OUT_OF_TIME)) throw overLimit(this.#work, `${checkSeconds} s`);
    if (/out of memory|\bOOM\b/.test(this.#log)) throw overLimit(this.#work, `${checkMegabytes} MB of memory`);
    // The wall time limit has killed it, or the server is stopping, or the system is short of memory.
    if (child.signalCode === 'SIGKILL') throw busy();
    throw new Error(`The program ${this.#program} failed. ${this.#log}`);
  }

  /** Ends the process. The next call starts another. */
  async end(): Promise<void> {
    const child = this.#child;
    if (!child) return;
    for (const handle of handlesOf(child)) handle?.ref();
    await new Promise((resolve) => child.once('close', resolve).kill('SIGKILL'));
  }

  stop(): Promise<void> {
    this.#isStopped = true;
    return this.end();
  }

  #start(): ChildProcess {
    const child = fork(programNamed(this.#program), {
      // V8's helper threads would add their time to whatever was being measured.
      execArgv: [`--max-old-space-size=${this.#limits.checkMegabytes}`, '--single-threaded'],
      // It is told none of the server's settings, which hold passwords.
      env: {},
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    this.#child = child;
    this.#log = '';
    // Whatever the error, the process is ending or has never begun, and `close` follows.
    child.on('error', ({ message }) => (this.#log += message)).once('close', () => (this.#child = undefined));
    child.stderr?.on('data', (text) => (this.#log += text));
    // Between calls it does not keep this process alive. During one, the wall time limit's timer does.
    for (const handle of handlesOf(child)) handle?.unref();
    return child;
  }
}
