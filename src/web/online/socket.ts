import { signal } from '@preact/signals';
import type { Refused, ServerMessage } from '../../club/schemas/responses.ts';

/** In milliseconds. A connection that answers no ping before the next is given up, since a phone is seldom told of a break. */
const PING = 5000;
const FIRST_RETRY = 250;
const LONGEST_RETRY = 4000;

/** RFC 6455's code for a socket that is refused for good. */
const POLICY_VIOLATION = 1008;

const SESSION_ENDED: readonly string[] = ['signed-out', 'suspended'];

export type Connection = 'connecting' | 'connected' | 'lost' | 'refused';

/** Whether the server is closing a socket because its session can no longer act. Another may still be opened to watch. */
export const endsSession = ({ requestId, error }: Refused & { readonly requestId?: string }): boolean =>
  requestId === undefined && SESSION_ENDED.includes(error);

/** A socket to the server that comes back by itself. */
export class Socket {
  readonly connection = signal<Connection>('connecting');
  readonly #path: () => string;
  readonly #onMessage: (message: ServerMessage) => void;
  readonly #listening = new AbortController();
  #socket: WebSocket | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #retry = FIRST_RETRY;
  #isHeard = false;

  /** The path, under `/api`, is asked for at each attempt. */
  constructor(path: () => string, onMessage: (message: ServerMessage) => void) {
    this.#path = path;
    this.#onMessage = onMessage;
    const hurry = (): void => {
      if (!this.#socket && !document.hidden) this.#open();
    };
    const options = { signal: this.#listening.signal };
    addEventListener('online', hurry, options);
    addEventListener('offline', () => this.#lose(), options);
    document.addEventListener('visibilitychange', hurry, options);
    this.#open();
  }

  /** With no connection, the message is dropped. */
  send(message: object): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  close(): void {
    this.#listening.abort();
    this.#drop();
  }

  #open(): void {
    this.#drop();
    const socket = new WebSocket(`${location.origin.replace('http', 'ws')}/api${this.#path()}`);
    socket.onmessage = ({ data }) => {
      const message: ServerMessage = JSON.parse(data);
      this.#isHeard = true;
      if (message.type !== 'refused') {
        this.#retry = FIRST_RETRY;
        this.connection.value = 'connected';
      }
      this.#onMessage(message);
    };
    socket.onclose = ({ code, reason }) => {
      this.#lose();
      if (code !== POLICY_VIOLATION || SESSION_ENDED.includes(reason)) return;
      this.close();
      this.connection.value = 'refused';
    };
    this.#socket = socket;
    this.#isHeard = true;
    this.#watch();
  }

  #watch(): void {
    this.#timer = setTimeout(() => {
      if (!this.#isHeard) return this.#lose();
      this.#isHeard = false;
      this.send({ type: 'ping' });
      this.#watch();
    }, PING);
  }

  #lose(): void {
    this.#drop();
    this.connection.value = 'lost';
    // The scatter keeps a room full of phones from all coming back in the same instant.
    this.#timer = setTimeout(() => this.#open(), this.#retry * (0.5 + Math.random()));
    this.#retry = Math.min(2 * this.#retry, LONGEST_RETRY);
  }

  #drop(): void {
    clearTimeout(this.#timer);
    if (this.#socket) this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket?.close();
    this.#socket = undefined;
  }
}
