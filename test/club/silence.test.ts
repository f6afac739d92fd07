import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { PostgresStore } from '../../src/server/store/postgres.ts';
import { DEADLINES } from '../../src/server/store/postgres-pool.ts';
import { proxyTo } from '../support/proxy.ts';
import { addressOf } from '../support/services.ts';
import { pair } from './client.ts';
import { databases, open } from './databases.ts';

const [, postgres] = await databases();
const SOON = { timeout: 30_000 };
/** Longer than a test may take. */
const NEVER = 600_000;

const isListener = ({ sent }) => sent.includes('listen boardwright');

async function behindProxy() {
  const { databaseUrl: direct } = await postgres.fresh();
  const proxy = await proxyTo(`${await addressOf('postgres')}/.s.PGSQL.5432`);
  const [, name] = /\/(\w+)\?/.exec(direct);
  return { proxy, direct, databaseUrl: `postgres://club@127.0.0.1:${proxy.port}/${name}` };
}

/** A store in which only the deadlines that are named can pass. */
async function storeAt(url: string, deadlines = {}) {
  const logged = [];
  const note = (_details, message) => logged.push(message);
  const never = Object.fromEntries(Object.keys(DEADLINES).map((name) => [name, NEVER]));
  const store = new PostgresStore(url, { info: note, warn: note, error: note }, { ...never, close: 100, ...deadlines });
  onTestFinished(() => store.close());
  await store.listen();
  return { store, logged };
}

const takeLock = (db) => sql`select pg_advisory_xact_lock(1)`.execute(db);

describe.runIf(postgres)('when PostgreSQL goes silent', () => {
  test('a timed move is refused, /healthz says so, and play resumes', async () => {
    const { proxy, databaseUrl } = await behindProxy();
    const { origin } = await open({ databaseUrl });
    const { id, first, second, play } = await pair(origin, { clock: { kind: 'increment', seconds: 60, increment: 0 } });
    const health = async () => (await fetch(`${origin}/healthz`)).status;
    const socket = second.follow(id);
    await socket.next('hello');
    await play('e4 e5');

    proxy.silence();
    const moves = Array.from({ length: 30 }, async () => (await first.move(id, 2, 'Nf3', 'held')).status);
    expect(new Set(await Promise.all(moves))).toEqual(new Set([503]));
    proxy.recover();
    await expect.poll(health, SOON).toBe(503);
    // The attempt to connect that began in the silence need not be waited out here.
    for (const { client, isSilent, sent } of proxy.links) if (isSilent && !sent.includes('select')) client.destroy();
    await expect.poll(async () => (await first.move(id, 2, 'Nf3', 'held')).status, SOON).toBe(200);
    await socket.next('events', ({ events }) => events.some(({ text }) => text === 'Nf3'));
    expect(socket.messages.flatMap(({ events = [] }) => events).map(({ type }) => type)).toContain('resumed');
    await expect.poll(health, SOON).toBe(200);
  });

  test('a mover is not charged for a silence of the old connections alone, which the heartbeat gets round', async () => {
    const { proxy, databaseUrl } = await behindProxy();
    const { origin, club } = await open({ databaseUrl });
    const { id, first, play } = await pair(origin, { clock: { kind: 'increment', seconds: 60, increment: 0 } });
    await play('e4 e5');
    const silence = () => {
      for (const link of proxy.links.filter(({ sent }) => sent.includes('Nf3'))) link.isSilent = true;
    };
    club.matches.onChange(async () => silence());
    expect((await first.move(id, 2, 'Nf3', 'held')).status).toBe(503);
    const { events } = await first.get(`/matches/${id}/events`).catch(() => first.get(`/matches/${id}/events`));
    expect(
      events.filter(({ type, at, downSince }) => type === 'resumed' && at - downSince >= DEADLINES.answer),
    ).not.toEqual([]);
  });

  test('a query fails, its connection and the idle ones are replaced, and its locks are freed', async () => {
    const { proxy, databaseUrl } = await behindProxy();
    const { store, logged } = await storeAt(databaseUrl, { answer: 700, heartbeat: 500 });
    await Promise.all([1, 2, 3].map(() => sql`select 1`.execute(store.db)));
    const pooled = proxy.links.filter((link) => !isListener(link));
    const writing = store.write(async ({ db }) => {
      await takeLock(db);
      for (const link of pooled) link.isSilent = true;
      await sql`select 1`.execute(db);
    });
    await expect(writing).rejects.toThrow('PostgreSQL did not answer within 0.7 s');
    expect(logged).toContain('a connection to PostgreSQL went silent, and is being replaced');
    await expect.poll(() => pooled.map(({ isClosed }) => isClosed), SOON).toEqual([true, true, true]);
    await expect.poll(() => store.write(({ db }) => takeLock(db)).then(() => 'taken', String), SOON).toBe('taken');
  });

  test('the database itself frees the locks of a process that never comes back', async () => {
    const { proxy, direct, databaseUrl } = await behindProxy();
    const [lost, other] = [await storeAt(databaseUrl, { idleTransaction: 300 }), await storeAt(direct)];
    const { promise: locked, resolve } = deferred();
    const writing = lost.store.write(async ({ db }) => {
      await takeLock(db);
      resolve(proxy.silence());
    });
    const failure = writing.catch(String);
    await locked;
    await other.store.write(({ db }) => takeLock(db));
    await lost.store.close();
    expect(await failure).toContain('has been closed');
  });

  test('a listener that alone is silent is replaced, and what it missed is made up for', async () => {
    const { proxy, databaseUrl } = await behindProxy();
    const { store, logged } = await storeAt(databaseUrl, { heartbeat: 200 });
    const heard = [];
    store.pubsub.on('topic', (number) => heard.push(number));
    for (const link of proxy.links.filter(isListener)) link.isSilent = true;
    await expect.poll(() => logged, SOON).toContain('connected to PostgreSQL again');
    expect([logged[1], heard[0], heard.length > 0]).toEqual(['lost the connection to PostgreSQL', undefined, true]);
    const announce = () => store.write(async (tx) => tx.announce('topic', 7)).catch(() => {});
    await expect.poll(() => announce().then(() => heard), SOON).toContain(7);
  });

  test('connecting, and waiting for a connection, both end', async () => {
    const { proxy, databaseUrl } = await behindProxy();
    const { store } = await storeAt(databaseUrl);
    proxy.silence();
    await expect(storeAt(databaseUrl, { answer: 200 })).rejects.toThrow('did not answer within 0.2 s');
    const hasty = new PostgresStore(databaseUrl, console, { ...DEADLINES, answer: 200, close: 100 });
    const answers = await Promise.all(Array.from({ length: 30 }, () => sql`select 1`.execute(hasty.db).catch(String)));
    expect(answers.at(-1)).toContain('no connection to PostgreSQL came free within 0.2 s');
    await Promise.all([hasty.close(), store.close()]);
  });
});

describe.runIf(postgres)('PostgreSQL is not taken for silent', () => {
  test('when this process is too busy to read its answer, or during maintenance, or behind a lock', async () => {
    const { databaseUrl } = await postgres.fresh();
    const { store, logged } = await storeAt(databaseUrl, { answer: 700, lock: 100 });
    const { promise: locked, resolve } = deferred();
    const long = store.maintenance.transaction().execute(async (db) => {
      resolve(await takeLock(db));
      await sql`select pg_sleep(2)`.execute(db);
    });
    await locked;
    const patient = takeLock(store.maintenance);
    await expect(store.write(({ db }) => takeLock(db))).rejects.toThrow('lock timeout');

    await store.write(async ({ db }) => {
      setImmediate(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 900));
      await sql`select pg_sleep(0.05)`.execute(db);
    });
    await Promise.all([long, patient]);
    expect([logged, store.health.isWritable]).toEqual([[], true]);
  });
});

function deferred() {
  let resolve: (value?: unknown) => void;
  return { promise: new Promise((given) => (resolve = given)), resolve };
}
