import { connect } from 'node:net';

/**
 * Asks for paths over one connection to this machine, each after the last is answered, until `next` gives none.
 * Node's own client would cost more than the server does, and hide the difference that is being measured.
 */
function converse(port: number, next: () => string | undefined, headers = ''): Promise<number> {
  return new Promise((resolve, reject) => {
    let answered = 0;
    let head = '';
    let awaited: number | undefined;
    const ask = (): void => {
      const path = next();
      if (path !== undefined) return void socket.write(`GET ${path} HTTP/1.1\r\nhost: localhost\r\n${headers}\r\n`);
      socket.end();
      resolve(answered);
    };
    const buffer = Buffer.alloc(256 * 1024);
    const callback = (length: number): boolean => {
      if (awaited === undefined) {
        const earlier = head.length;
        head += buffer.toString('latin1', 0, Math.min(length, 2048));
        const end = head.indexOf('\r\n\r\n');
        if (end < 0) return true;
        if (!head.startsWith('HTTP/1.1 200')) socket.destroy(new Error(`The server answered ${head}`));
        const size = /content-length: (\d+)/i.exec(head.slice(0, end))?.[1];
        awaited = size === undefined ? Infinity : end + 4 + Number(size) - earlier;
      }
      awaited -= length;
      const hasLastChunk = awaited === Infinity && buffer.toString('latin1', length - 5, length) === '0\r\n\r\n';
      if (awaited > 0 && !hasLastChunk) return true;
      [head, awaited] = ['', undefined];
      answered++;
      ask();
      return true;
    };
    const socket = connect({ host: '127.0.0.1', port, noDelay: true, onread: { buffer, callback } }, ask);
    socket.setTimeout(30_000, () => socket.destroy(new Error('The server did not answer.'))).on('error', reject);
  });
}

/** Keeps some connections busy for a time, and counts the answers. */
export async function load(
  port: number,
  path: () => string,
  { connections, milliseconds, headers }: { connections: number; milliseconds: number; headers?: string },
): Promise<{ work: number; milliseconds: number }> {
  const start = performance.now();
  const next = (): string | undefined => (performance.now() - start < milliseconds ? path() : undefined);
  const counts = await Promise.all(Array.from({ length: connections }, () => converse(port, next, headers)));
  return { work: counts.reduce((sum, count) => sum + count), milliseconds: performance.now() - start };
}
