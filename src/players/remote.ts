import { defaultTuning, type Tuning } from '../formats/tuning/index.ts';
import { BoardwrightError } from '../rules/error.ts';
import type { Watch } from './types.ts';

/** One end of a running thread or process. */
export interface Channel<Out> {
  send(message: Out): void;
  /** Says whether the program must stay open for it. */
  hold?(isHeld: boolean): void;
  close(): Promise<void> | void;
}

/** `how` follows its name: "ended with status 1". `isFinal` says that starting it again would not help. */
type OnEnd = (how: string, isFinal?: boolean) => void;

/** Starts a thread or process. */
export type Connect<Out, In> = (onMessage: (message: In) => void, onEnd: OnEnd) => Channel<Out>;

export interface PlayerOptions {
  /** Its `engine grace` says how long an engine may stay silent. */
  readonly tuning?: Tuning | undefined;
}

const RESTARTS = 2;
/** A longer timer would fire at once. */
const LONGEST_WAIT = 2 ** 31 - 1;

class ConnectionLost extends Error {
  readonly kind: 'died' | 'silent';
  readonly isFinal: boolean;

  constructor(kind: ConnectionLost['kind'], how: string, isFinal = false) {
    super(how);
    this.kind = kind;
    this.isFinal = isFinal;
  }
}

/** The connection to one thread or process, from its start until it ends. */
export class Connection<Out, In> {
  readonly #channel: Channel<Out>;
  readonly #grace: number;
  readonly #inbox: In[] = [];
  #wake: (() => void) | undefined;
  #loss: ConnectionLost | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #closing: Promise<void> | void = undefined;

  constructor(connect: Connect<Out, In>, grace: number) {
    this.#grace = grace;
    this.#channel = connect(
      (message) => {
        this.#inbox.push(message);
        this.#wake?.();
      },
      (how, isFinal) => this.#lose(new ConnectionLost('died', how, isFinal)),
    );
  }

  get isLost(): boolean {
    return this.#loss !== undefined;
  }

  send(message: Out): void {
    if (!this.#loss) this.#channel.send(message);
  }

  async receive(): Promise<In> {
    while (this.#inbox.length === 0) {
      if (this.#loss) throw this.#loss;
      await new Promise<void>((resolve) => (this.#wake = resolve));
    }
    return this.#inbox.shift() as In;
  }

  /** The other end has so many seconds from now, and the grace, to finish. */
  allow(seconds: number): void {
    clearTimeout(this.#timer);
    if (this.#loss) return;
    this.#channel.hold?.(true);
    const silence = (): void =>
      this.#lose(new ConnectionLost('silent', `was silent for ${this.#grace} s past its time`));
    this.#timer = setTimeout(silence, Math.min((seconds + this.#grace) * 1000, LONGEST_WAIT));
  }

  idle(): void {
    clearTimeout(this.#timer);
    if (!this.#loss) this.#channel.hold?.(false);
  }

  async close(): Promise<void> {
    this.#lose(new ConnectionLost('died', 'was closed'));
    await this.#closing;
  }

  #lose(loss: ConnectionLost): void {
    if (this.#loss) return;
    this.#loss = loss;
    clearTimeout(this.#timer);
    this.#channel.hold?.(true);
    this.#closing = this.#channel.close();
    this.#wake?.();
  }
}

/** A question and its answer. Once `signal` aborts, nobody is waiting, and it should end as soon as it can. */
type Exchange<Out, In, Handshake, Answer> = (
  connection: Connection<Out, In>,
  handshake: Handshake,
  signal: AbortSignal,
) => Promise<Answer>;

/** A thread or process that starts when it is needed, takes one question at a time, and is replaced if it is lost. */
export class Remote<Out, In, Handshake> {
  readonly #name: string;
  readonly #connect: Connect<Out, In>;
  readonly #shakeHands: (connection: Connection<Out, In>) => Promise<Handshake>;
  readonly #grace: number;
  readonly #questions = new Set<AbortController>();
  #current: { readonly connection: Connection<Out, In>; readonly handshake: Promise<Handshake> } | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  constructor(
    name: string,
    connect: Connect<Out, In>,
    shakeHands: (connection: Connection<Out, In>) => Promise<Handshake>,
    { tuning = defaultTuning }: PlayerOptions,
  ) {
    this.#name = name;
    this.#connect = connect;
    this.#shakeHands = shakeHands;
    this.#grace = tuning.timings.engineGrace;
  }

  ask<Answer>(exchange: Exchange<Out, In, Handshake, Answer>, { signal, onRestart }: Watch): Promise<Answer> {
    const question = new AbortController();
    const abandon = (): void => question.abort(signal?.reason);
    return new Promise<Answer>((resolve, reject) => {
      signal?.throwIfAborted();
      if (this.#isClosed) throw this.#closed();
      signal?.addEventListener('abort', abandon);
      question.signal.addEventListener('abort', () => reject(question.signal.reason));
      this.#questions.add(question);
      this.#queue = this.#queue
        .then(() => this.#askWithRestarts(exchange, question.signal, onRestart))
        .then(resolve, reject);
    }).finally(() => {
      signal?.removeEventListener('abort', abandon);
      this.#questions.delete(question);
    });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    for (const question of this.#questions) question.abort(this.#closed());
    await this.#current?.connection.close();
  }

  #closed(): Error {
    return new BoardwrightError('engine-failed', `${this.#name} has been closed`);
  }

  async #askWithRestarts<Answer>(
    exchange: Exchange<Out, In, Handshake, Answer>,
    signal: AbortSignal,
    onRestart: Watch['onRestart'],
  ): Promise<Answer> {
    for (let restarts = 0; ; restarts++) {
      signal.throwIfAborted();
      this.#current ??= this.#start();
      const { connection, handshake } = this.#current;
      try {
        connection.allow(0);
        const known = await handshake;
        signal.throwIfAborted();
        return await exchange(connection, known, signal);
      } catch (error) {
        // After a fault in the middle of an answer, the rest of it would be taken for the next.
        if (error !== signal.reason) await connection.close();
        if (connection.isLost) this.#current = undefined;
        signal.throwIfAborted();
        if (!(error instanceof ConnectionLost)) throw error;
        if (error.isFinal || restarts === RESTARTS)
          throw new BoardwrightError('engine-failed', `${this.#name} ${error.message}`);
        onRestart?.(error.kind);
      } finally {
        connection.idle();
      }
    }
  }

  #start(): { connection: Connection<Out, In>; handshake: Promise<Handshake> } {
    const connection = new Connection(this.#connect, this.#grace);
    return { connection, handshake: this.#shakeHands(connection) };
  }
}
