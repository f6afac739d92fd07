import type { WebSocket } from '@fastify/websocket';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Refusal } from '../../club/refusal.ts';
import type { ServerMessage } from '../../club/schemas/responses.ts';
import type { Club } from '../club/club.ts';
import { SerialQueue } from '../serial-queue.ts';
import { addressOf } from './address.ts';
import { clientOf } from './identity.ts';
import { malformed, refusedFor } from './refusals.ts';

/** Close codes, from RFC 6455 and its registry. */
const POLICY_VIOLATION = 1008;
const TRY_AGAIN_LATER = 1013;

type Message = Readonly<Record<string, unknown>>;

function parse(text: string): Message {
  try {
    const message: unknown = JSON.parse(text);
    if (typeof message === 'object' && message !== null) return message as Message;
  } catch {}
  throw malformed('', 'A message is a JSON object.');
}

/** The library has already closed the socket, with the code for a message that is too large or is not text. */
const ignoreError = (): void => {};

/** The last hook of a socket's route. A response that is never sent would keep the whole request alive. */
export async function detachResponse({ ws, raw }: FastifyRequest, reply: FastifyReply): Promise<void> {
  if (ws) reply.raw.detachSocket(raw.socket);
}

/** One client's socket, kept within the limits whatever the client does. */
export class ClientSocket {
  /** The last round trip, in milliseconds. */
  lag = 0;
  /** Given each message but `ping`. What it throws is sent back as a refusal. */
  onMessage: (message: Message) => Promise<void> = async () => {
    throw malformed('type', 'this socket takes only `ping`');
  };
  readonly #socket: WebSocket;
  readonly #club: Club;
  readonly #clientKey: string;
  readonly #queue = new SerialQueue();
  #cleanups: (() => void)[] | undefined = [];
  #pingedAt: number | undefined;

  constructor(socket: WebSocket, client: string, club: Club) {
    this.#socket = socket;
    this.#club = club;
    this.#clientKey = client;
    // The plugin's own listener would keep the request alive.
    socket.removeAllListeners('error').on('error', ignoreError);
    socket.on('message', (data) => void this.#receive(String(data)));
    socket.on('ping', async () => (await this.#checkRate()) && this.#checkBacklog());
    socket.on('pong', () => {
      if (this.#pingedAt === undefined) return void this.#checkRate();
      this.lag = performance.now() - this.#pingedAt;
      this.#pingedAt = undefined;
    });
    socket.once('close', () => {
      for (const cleanup of this.#cleanups ?? []) cleanup();
      this.#cleanups = undefined;
    });
  }

  /** Runs at once if it has closed already. */
  onClose(cleanup: () => void): void {
    if (this.#cleanups) this.#cleanups.push(cleanup);
    else cleanup();
  }

  send(message: ServerMessage): void {
    if (this.#checkBacklog()) this.#socket.send(JSON.stringify(message));
  }

  /** Measures the lag, and drops a client that never answered the last time. */
  ping(): void {
    if (this.#pingedAt === undefined) this.#socket.ping();
    else this.#socket.terminate();
    this.#pingedAt = performance.now();
  }

  /** Says why, and hangs up. */
  fail(error: unknown): void {
    const refused = refusedFor(this.#club, error);
    this.send({ type: 'refused', ...refused });
    this.#socket.close(
      ['unavailable', 'too-fast'].includes(refused.error) ? TRY_AGAIN_LATER : POLICY_VIOLATION,
      refused.error,
    );
  }

  /** A client that stops reading is dropped. It loses nothing, since it can ask again for what it missed. */
  #checkBacklog(): boolean {
    if (this.#socket.bufferedAmount > this.#club.limits.backlogBytes) this.#socket.terminate();
    return this.#isOpen;
  }

  get #isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  async #checkRate(): Promise<boolean> {
    try {
      await this.#club.rates.requests.count(this.#clientKey);
      return this.#isOpen;
    } catch (error) {
      this.fail(error);
      // Whatever else it has sent is left unread, until the closing handshake times out.
      this.#socket.pause();
      return false;
    }
  }

  async #receive(text: string): Promise<void> {
    if (!this.#isOpen || !(await this.#checkRate())) return;
    let requestId: unknown;
    try {
      const message = parse(text);
      ({ requestId } = message);
      if (message.type === 'ping') this.send({ type: 'pong', now: this.#club.now() });
      else await this.#queue.runExclusive(() => this.onMessage(message));
    } catch (error) {
      this.send({
        type: 'refused',
        ...(typeof requestId === 'string' && { requestId }),
        ...refusedFor(this.#club, error),
      });
    }
  }
}

const PING_MILLISECONDS = 10_000;

/** Counts the sockets that are open, and looks after each. */
export class ClientSockets {
  readonly #club: Club;
  readonly #byAddress = new Map<string, number>();
  #count = 0;

  constructor(club: Club) {
    this.#club = club;
  }

  /** Hands a new socket to `serve`, unless there are too many. */
  accept(socket: WebSocket, request: FastifyRequest, serve: (client: ClientSocket) => Promise<void>): void {
    const { sockets, socketsPerAddress } = this.#club.limits;
    const [ip, { player, session }] = [addressOf(request), request];
    const client = new ClientSocket(socket, clientOf(request), this.#club);
    if (this.#count >= sockets || (this.#byAddress.get(ip) ?? 0) >= socketsPerAddress) {
      client.fail(new Refusal('too-fast', 'Too many sockets are open. Close one, or try again later.'));
      return;
    }

    this.#adjustCount(ip, 1);
    const timer = setInterval(() => client.ping(), PING_MILLISECONDS);
    client.onClose(() => {
      clearInterval(timer);
      this.#adjustCount(ip, -1);
    });
    if (player && session) client.onClose(this.#club.sessions.watch(session, (refusal) => client.fail(refusal)));
    client.ping();
    serve(client).catch((error: unknown) => client.fail(error));
  }

  #adjustCount(address: string, change: number): void {
    const count = (this.#byAddress.get(address) ?? 0) + change;
    this.#count += change;
    if (count > 0) this.#byAddress.set(address, count);
    else this.#byAddress.delete(address);
  }
}
