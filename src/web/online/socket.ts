import { signal } from '@preact/signals';
import ReconnectingWebSocket from 'partysocket/ws';
import type { Refused, ServerMessage } from '../../club/schemas/responses.ts';

/** In milliseconds. A connection that answers no ping before the next is given up, since a phone is seldom told of a break. */
const PING = 5000;
const FIRST_RETRY = 250;
const LONGEST_RETRY = 4000;
/** A connection that has lasted this long resets the back-off. */
const STABLE = 1000;

/** RFC 6455's code for a socket that is refused for good. */
const POLICY_VIOLATION = 1008;

const SESSION_ENDED: readonly string[] = ['signed-out', 'suspended'];

export type Connection = 'connecting' | 'connected' | 'lost' | 'refused';

/** Whether the server is closing a socket because its session can no longer act. Another may still be opened to watch. */
export const endsSession = ({ requestId, error }: Refused & { readonly requestId?: string }): boolean =>
  requestId === undefined && SESSION_ENDED.includes(error);

/** A socket to the server, with a heartbeat, that reconnects by itself. */
export class Socket {
  readonly connection = signal<Connection>('connecting');
  readonly #path: () => string;
  readonly #onMessage: (message: ServerMessage) => void;
  readonly #listening = new AbortController();
  #socket: ReconnectingWebSocket;
  #heartbeat: ReturnType<typeof setInterval> | undefined;

  /** The path, under `/api`, is asked for at each attempt. */
  constructor(path: () => string, onMessage: (message: ServerMessage) => void) {
    this.#path = path;
    this.#onMessage = onMessage;
    this.#socket = this.#open();
    // `reconnect` would wait out a back-off that has begun, while the player's clock runs.
    const retryNow = (): void => {
      if (this.connection.value !== 'lost' || document.hidden) return;
      this.#drop();
      this.#socket = this.#open();
    };
    const options = { signal: this.#listening.signal };
    addEventListener('online', retryNow, options);
    addEventListener('offline', () => this.#socket.reconnect(), options);
    document.addEventListener('visibilitychange', retryNow, options);
  }

  /** With no connection, the message is dropped. */
  send(message: object): void {
    this.#socket.send(JSON.stringify(message));
  }

  close(): void {
    this.#listening.abort();
    this.#drop();
  }

  #drop(): void {
    clearInterval(this.#heartbeat);
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
  }

  #open(): ReconnectingWebSocket {
    // The jitter keeps a room full of phones from all coming back in the same instant.
    const jitter = 0.5 + Math.random();
    const socket = new ReconnectingWebSocket(
      () => `${location.origin.replace('http', 'ws')}/api${this.#path()}`,
      null,
      {
        minReconnectionDelay: FIRST_RETRY * jitter,
        maxReconnectionDelay: LONGEST_RETRY * jitter,
        reconnectionDelayGrowFactor: 2,
        minUptime: STABLE,
        connectionTimeout: 2 * PING,
        // The caller resends what has had no answer, once the server has said who it is and what it missed.
        maxEnqueuedMessages: 0,
        shouldReconnectOnClose: ({ code, reason }) => code !== POLICY_VIOLATION || SESSION_ENDED.includes(reason),
      },
    );
    let isHeard = true;
    socket.onopen = () => {
      isHeard = true;
      this.#heartbeat = setInterval(() => {
        if (!isHeard) return socket.reconnect();
        isHeard = false;
        this.send({ type: 'ping' });
      }, PING);
    };
    socket.onmessage = ({ data }) => {
      const message: ServerMessage = JSON.parse(data);
      isHeard = true;
      if (message.type !== 'refused') this.connection.value = 'connected';
      this.#onMessage(message);
    };
    socket.onclose = () => {
      clearInterval(this.#heartbeat);
      this.connection.value = socket.shouldReconnect ? 'lost' : 'refused';
      if (!socket.shouldReconnect) this.close();
    };
    return socket;
  }
}
