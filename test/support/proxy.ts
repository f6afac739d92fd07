import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

interface Link {
  /** All that the client has sent. */
  sent: string;
  /** Whether the client has hung up. */
  isClosed: boolean;
  isSilent: boolean;
  readonly client: Socket;
}

/**
 * A TCP proxy on loopback, for one test, in front of a Unix socket. A link that is silenced passes nothing more in
 * either direction, not even a hang-up, as when the machine at its other end has vanished.
 */
export async function proxyTo(path: string) {
  const links: Link[] = [];
  const sockets: Socket[] = [];
  let isSilent = false;
  const server = createServer({ allowHalfOpen: true, noDelay: true }, (client) => {
    const link = { sent: '', isClosed: false, isSilent, client };
    const upstream = connect(path);
    links.push(link);
    sockets.push(client, upstream);
    client.on('data', (bytes) => (link.sent += bytes));
    for (const event of ['end', 'close']) client.on(event, () => (link.isClosed = true));
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ]) {
      from.on('data', (bytes) => link.isSilent || to.write(bytes)).on('error', () => {});
      for (const event of ['end', 'close']) from.on(event, () => link.isSilent || to.end());
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return {
    port: (server.address() as AddressInfo).port,
    links,
    /** Silences every link, and new ones too until `recover`. */
    silence() {
      isSilent = true;
      for (const link of links) link.isSilent = true;
    },
    recover() {
      isSilent = false;
    },
  };
}
