import { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import type { FastifyInstance } from 'fastify';

/** Room for the longest position text with every character escaped, and for ordinary headers. */
export const MAX_HEADER_BYTES = 64 * 1024;

/** How long the requests in hand have to finish, once the server is stopping. */
const GRACE_MILLISECONDS = 3000;
const SWEEP_MILLISECONDS = 50;

/**
 * Node hands every request that offers an upgrade to the WebSocket plugin, with its body unread, and Node 20 has no
 * setting for that. It decides by this property, so any other offer, such as `h2c`, is ignored, as RFC 9110 allows.
 */
class Request extends IncomingMessage {
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    if (!this.offersUpgrade) return false;
    return this.method === 'CONNECT' || (this.method === 'GET' && this.headers.upgrade?.toLowerCase() === 'websocket');
  }

  set upgrade(isOffered: boolean) {
    this.offersUpgrade = isOffered;
  }
}

/** A silent connection is dropped, unless the silence is the server's own: it has the whole request, and is at work. */
class Response<In extends IncomingMessage> extends ServerResponse<In> {
  override assignSocket(socket: Socket): void {
    super.assignSocket(socket);
    this.on('timeout', () => (this.headersSent || !this.req.complete) && socket.destroy());
  }
}

/** Fastify's options, under which no client can hold a connection for ever. Times are in milliseconds. */
export const CONNECTION_OPTIONS = {
  requestTimeout: 60_000,
  connectionTimeout: 30_000,
  // Longer than a load balancer's usual minute, so that it is the one that hangs up.
  keepAliveTimeout: 72_000,
  http: {
    headersTimeout: 20_000,
    connectionsCheckingInterval: 2000,
    maxHeaderSize: MAX_HEADER_BYTES,
    IncomingMessage: Request as typeof IncomingMessage,
    ServerResponse: Response as typeof ServerResponse,
  },
};

/** Node stops timing a connection that asks for a WebSocket, though it may be refused one. `ws` times those it takes. */
export function timeUpgrades({ server }: FastifyInstance): void {
  server.on('upgrade', (_request, socket: Duplex) => socket.on('timeout', () => socket.destroy()));
}

/** Makes `close` end whatever clients do. Each connection goes once it is idle, or else when the grace is over. */
export function drainOnClose(app: FastifyInstance): void {
  const sockets = new Set<Socket>();
  app.server.on('connection', (socket) => {
    sockets.add(socket.once('close', () => sockets.delete(socket)));
  });
  app.addHook('preClose', async () => {
    const end = performance.now() + GRACE_MILLISECONDS;
    const sweep = setInterval(() => {
      app.server.closeIdleConnections();
      // A browser opens connections before it needs them, and Node does not count those as idle.
      for (const socket of sockets) if (socket.bytesRead === 0 || performance.now() > end) socket.destroy();
    }, SWEEP_MILLISECONDS).unref();
    app.server.once('close', () => clearInterval(sweep));
  });
}
