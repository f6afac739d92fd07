import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { createApp } from '../../src/server/app.ts';
import { open, scratch } from '../club/databases.ts';
import { serve } from '../support/server.ts';

const head = (request: string, ...lines: string[]) =>
  [`${request} HTTP/1.1`, 'Host: club', ...lines, '', ''].join('\r\n');

const JSON_TYPE = 'Content-Type: application/json';
const H2C = ['Connection: Upgrade, HTTP2-Settings', 'Upgrade: h2c', 'HTTP2-Settings: AAEAAEAA'];
const WEBSOCKET = ['Connection: Upgrade', 'Upgrade: websocket'];

/** What clients send before they fall silent. */
const STALLED = {
  nothing: '',
  'half a head': 'GET /healthz HTTP/1.1\r\nHo',
  'half a body': `${head('POST /api/guests', JSON_TYPE, 'Content-Length: 20')}{"name"`,
  'one whole request': head('GET /healthz'),
  'a WebSocket request that is refused': head('GET /%', ...WEBSOCKET),
};

/** A client that never hangs up. */
async function client(origin: string, text: string) {
  const socket = connect({ host: '127.0.0.1', port: Number(new URL(origin).port), allowHalfOpen: true });
  onTestFinished(() => void socket.destroy());
  await once(
    socket.on('error', () => {}),
    'connect',
  );
  socket.write(text);
  return socket;
}

/** Sends more, and gives the answer. */
async function ask(socket, text: string) {
  socket.write(text);
  let answer = '';
  while (!/\r\n\r\n./s.test(answer)) answer += (await once(socket, 'data'))[0];
  return answer;
}

test('an offer of h2c is served as plain HTTP/1.1, on a connection that stays usable', async () => {
  const socket = await client((await open({})).origin, '');
  const body = '{"name":"Java"}';
  const post = (...lines: string[]) => head('POST /api/guests', JSON_TYPE, ...lines);
  const guest = /^HTTP\/1.1 200 .*"name":"Java"/s;
  expect(await ask(socket, head('GET /api/me', ...H2C))).toMatch(/^HTTP\/1.1 200 .*"player":null/s);
  expect(await ask(socket, head('GET /chess/start.svg?size=64', ...H2C))).toMatch(/^HTTP\/1.1 200 .*<svg/s);
  const another = await client(`http://127.0.0.1:${socket.remotePort}`, '');
  expect(await ask(another, post(...H2C, 'Content-Length: 15') + body)).toMatch(guest);
  expect(await ask(another, `${post(...H2C, 'Transfer-Encoding: chunked')}f\r\n${body}\r\n0\r\n\r\n`)).toMatch(guest);
  expect(await ask(another, post(...WEBSOCKET, 'Content-Length: 15') + body)).toMatch(guest);
});

test('no client holds a connection for ever, but one may wait for as long as the server works', async () => {
  const app = await createApp({ log: 'silent' });
  onTestFinished(() => app.close());
  const { server } = app;
  for (const name of ['timeout', 'requestTimeout', 'headersTimeout', 'keepAliveTimeout', 'connectionsCheckingInterval'])
    server[name] /= 100;
  app.get('/large', { compress: false }, () => Buffer.alloc(32 << 20));
  app.get('/slow', () => setTimeout(3 * server.timeout, 'done'));
  const origin = await app.listen({ host: '127.0.0.1', port: 0 });
  let closed = 0;
  server.on('connection', (socket) => socket.once('close', () => closed++));

  const texts = [...Object.values(STALLED), head('GET /large')];
  for (const text of texts) await client(origin, text);
  const dripping = await client(origin, head('POST /api/guests', JSON_TYPE, 'Content-Length: 9999'));
  const drip = setInterval(() => dripping.write(' '), 50);
  onTestFinished(() => clearInterval(drip));
  expect(await ask(await client(origin, ''), head('GET /slow', 'Connection: close'))).toMatch(/done$/);
  await expect.poll(() => closed, { timeout: 30_000 }).toBe(texts.length + 2);
});

test('a server that is stopping finishes a request in hand, and exits whatever its other clients do', async () => {
  const server = await serve({ data: scratch() }, '--log', 'info');
  onTestFinished(() => void server.stop('SIGKILL'));
  const unread = head('GET /licences.txt').repeat(200);
  for (const text of [...Object.values(STALLED), unread]) await client(server.origin, text);
  const inHand = await client(
    server.origin,
    head('POST /api/guests', JSON_TYPE, 'Content-Length: 2', 'Expect: 100-continue'),
  );
  await once(inHand, 'data');
  const status = server.stop();
  await expect.poll(server.log, { timeout: 30_000 }).toContain('stopping');
  expect(await ask(inHand, '{}')).toMatch(/^HTTP\/1.1 200 /);
  expect(await status).toBe(0);
  expect(server.log()).not.toContain('stopped before everything had closed');
});
