import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { Refusal } from '../../src/club/refusal.ts';
import { award } from '../../src/club/rulings.ts';
import { SHIPPED_JSON } from '../../src/game/shipped-json.generated.ts';
import { backUp, restore } from '../../src/server/store/backup.ts';
import { tryWriting } from '../../src/server/store/health.ts';
import { openStore } from '../../src/server/store/open.ts';
import { findPostgres } from '../support/postgres.ts';
import { Client, pair } from './client.ts';
import { databases, open, ownCluster, scratch } from './databases.ts';

const kinds = await databases();
const CLOCK = { kind: 'increment', seconds: 60, increment: 0 };

const healthOf = async (origin: string) => (await fetch(`${origin}/healthz`)).status;

/** Time that a test moves by hand. */
function timepiece() {
  let time = Date.now();
  return {
    now: () => time,
    jump(milliseconds) {
      time += milliseconds;
    },
  };
}

describe.each(kinds)('on $name', ({ fresh }) => {
  test('work is stored whole or not at all, apart from the work beside it', async () => {
    const { store, players } = (await open(await fresh())).club;
    const heard = [];
    store.pubsub.on('topic', (number) => heard.push(number));
    const write = (number) =>
      store.write(async (tx) => {
        const { id } = await players.create(tx, `Player ${number}`);
        tx.announce('topic', number);
        if (number === 2) await tx.db.insertInto('players').values({ id, name: '', created_at: 0 }).execute();
      });
    const answers = await Promise.allSettled([1, 2, 3].map(write));
    expect(answers.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
    await write(4);
    const rows = await store.db.selectFrom('players').selectAll().where(sql.val(true)).orderBy('name').execute();
    expect(rows).toMatchObject([1, 3, 4].map((n) => ({ name: `Player ${n}`, created_at: expect.any(Number) })));
    await expect.poll(() => heard.toSorted(), { timeout: 30_000 }).toEqual([1, 3, 4]);
  });

  test('after a restart, position and clocks arrive unasked, and a repeated move counts once', async () => {
    const [place, time] = [await fresh(), timepiece()];
    const before = await open(place, { now: time.now });
    const { id, first, second, play } = await pair(before.origin, { clock: CLOCK });
    await play('e4 e5');
    const dropped = second.follow(id);
    const { number } = (await dropped.next('hello')).match;
    dropped.ws.terminate();
    const receipt = (await first.move(id, 2, 'Nf3', 'once')).body;
    expect(await second.follow(id, number).next('hello')).toMatchObject({ events: [{ text: 'Nf3' }] });
    time.jump(1500);
    const staying = first.follow(id);
    await staying.next('hello');
    await before.app.close();
    expect(await staying.closed).toBe(1001);

    time.jump(3_600_000);
    const { origin } = await open(place, { now: time.now });
    expect((await first.at(origin).move(id, 2, 'Nf3', 'once')).body).toEqual(receipt);
    expect((await first.at(origin).move(id, 2, 'd4', 'once')).body.error).toBe('reused-request-id');
    expect(await second.at(origin).follow(id, number).next('hello')).toMatchObject({
      match: {
        moves: ['e4', 'e5', 'Nf3'],
        clock: { remaining: [60_000, 58_500], running: 1 },
        players: [{ present: false }, {}],
      },
      events: [{ text: 'Nf3' }, { type: 'resumed' }],
    });
    expect((await second.at(origin).move(id, 3, 'Nc6', 'once')).status).toBe(200);
  });

  test('with 100 ms left, a move at 99 ms stands, and at 101 ms the flag, for everyone', async () => {
    for (const [wait, status, ply, result] of [
      [99, 200, 3, null],
      [101, 409, 2, { winner: 'Black', reason: 'timeout' }],
    ]) {
      const time = timepiece();
      const { origin } = await open(await fresh(), { now: time.now });
      const { id, first, second, play } = await pair(origin, { clock: { ...CLOCK, seconds: 1 } });
      await play('e4 e5');
      time.jump(900 + wait);
      expect((await first.move(id, 2, 'Nf3')).status).toBe(status);
      for (const each of [first, second, new Client(origin)])
        expect(await each.view(id)).toMatchObject({ ply, result });
    }
  });

  test('a flag falls with nobody asking', async () => {
    const { origin } = await open(await fresh(), { limits: { lagMilliseconds: 0 } });
    const { first, play } = await pair(origin, { clock: { ...CLOCK, seconds: 1 } });
    await play('e4 e5');
    const result = async () => (await first.get('/me/matches')).matches[0].result;
    await expect.poll(result, { timeout: 50_000, interval: 200 }).toEqual({ winner: 'Black', reason: 'timeout' });
  });

  test('a write that fails is refused, is told to nobody, and can be sent again', async () => {
    const { origin, club } = await open(await fresh());
    const { id, first, second } = await pair(origin);
    const socket = second.follow(id);
    await socket.next('hello');
    const rename = (from, to) => club.store.write(({ db }) => db.schema.alterTable(from).renameTo(to).execute());
    await rename('matches', 'mislaid');
    expect(await first.move(id, 0, 'e4', 'again')).toMatchObject({ status: 503, body: { error: 'unavailable' } });
    await rename('mislaid', 'matches');
    expect((await second.view(id)).moves).toEqual([]);
    expect((await first.move(id, 0, 'd4', 'again')).status).toBe(200);
    expect((await socket.event('moved')).text).toBe('d4');
  });

  test('/healthz says 503 while the database is read-only, and not for a write that is itself at fault', async () => {
    const { origin, club } = await open(await fresh());
    const { store } = club;
    const { id, first } = await pair(origin);
    const duplicate = { id: first.id, name: '', created_at: 0 };
    await expect(store.write(({ db }) => db.insertInto('players').values(duplicate).execute())).rejects.toThrow();
    await expect(store.write(() => Promise.reject(new Refusal('taken', 'No.')))).rejects.toThrow('No.');
    expect([(await first.move(id, 0, 'e5')).status, await healthOf(origin)]).toEqual([422, 200]);

    const setReadOnly = async (isOn: boolean) => {
      if (store.kind === 'sqlite') return sql`pragma query_only = ${sql.lit(isOn)}`.execute(store.db);
      const [{ name }] = (await sql`select current_database() as name`.execute(store.maintenance)).rows;
      await sql`begin read write; alter database ${sql.id(name)} set default_transaction_read_only = ${sql.lit(isOn)}; commit;
        select pg_terminate_backend(pid) from pg_stat_activity
        where datname = current_database() and pid != pg_backend_pid()`.execute(store.maintenance);
    };
    await setReadOnly(true);
    try {
      await expect.poll(() => tryWriting(store).catch(String), { timeout: 30_000 }).toMatch(/read-?only/);
      expect([(await first.move(id, 0, 'e4')).status, await healthOf(origin)]).toEqual([503, 503]);
    } finally {
      await setReadOnly(false);
    }
    await expect.poll(() => healthOf(origin), { timeout: 30_000 }).toBe(200);
  });

  test('a match with both seats kept waits for both, under its own game file', async () => {
    const { origin, club } = await open(await fresh());
    const [first, second, third] = await Promise.all([0, 1, 2].map(() => Client.guest(origin)));
    const file = { ...JSON.parse(SHIPPED_JSON.chess), start: { position: '4k3/8/8/8/8/8/8/R3K3' } };
    const definition = await club.definitions.save({ game: 'chess', file });
    const terms = { ...(await club.matches.terms({ game: 'chess' })), definition, tournament: 'cup' };
    const plans = Array.from({ length: 600 }, () => ({ terms, seats: [first.id, second.id], arrived: [] }));
    const [id, unplayed] = await club.store.write((tx) => club.matches.create(tx, plans));
    expect((await third.act(id, { type: 'join' })).status).toBe(409);
    await second.act(id, { type: 'join' });
    expect(await first.view(id)).toMatchObject({ phase: 'waiting', awaited: [0] });
    await first.act(id, { type: 'join' });
    expect((await first.move(id, 0, 'Ra8')).status).toBe(200);

    const results = [];
    club.matches.onResult(async (_tx, { before, after }) => void results.push([before.result, after.result.winner]));
    for (const winner of [1, null])
      await club.store.write((tx) => club.matches.applyRuling(tx, [{ id: unplayed }], award(winner)));
    expect(results).toMatchObject([
      [null, 'Black'],
      [{ winner: 'Black' }, null],
    ]);
  });

  test('a backup taken during play restores to each kind of database', async () => {
    const place = await fresh();
    const { origin } = await open(place);
    const { id, first, play } = await pair(origin, { clock: { kind: 'days', days: 1 } });
    await play('e4 e5');
    const file = join(scratch(), 'backup.db');
    await Promise.all([backUp(place, file), play('Nf3 Nc6 Bb5 a6', 2)]);
    expect(readdirSync(join(file, '..'))).toEqual(['backup.db']);
    await expect(backUp(place, file)).rejects.toThrow('exists already');
    await expect(restore(file, place)).rejects.toThrow('in use already');

    const played = (await first.view(id)).moves;
    for (const kind of kinds) {
      const target = await kind.fresh();
      await restore(file, target);
      const again = first.at((await open(target)).origin);
      const { moves, ply, you } = await again.view(id);
      expect([moves, you]).toEqual([played.slice(0, Math.max(2, ply)), 0]);
      expect((await again.get('/me/matches')).matches).toMatchObject([{ id, ply }]);
      expect((await again.act(id, { type: 'resign' })).status).toBe(200);
    }
  });

  /** Serves a copy of a stored database, and gives what was noted beside it. */
  async function openFixture(schema: string) {
    const [place, path] = [await fresh(), `test/data/club-${schema}`];
    if (place.databaseUrl) await restore(`${path}.db`, place);
    else writeFileSync(join(place.data, 'club.db'), readFileSync(`${path}.db`));
    const notes = JSON.parse(readFileSync(`${path}.json`, 'utf8'));
    return { origin: (await open(place, { now: () => notes.takenAt ?? Date.now() })).origin, ...notes };
  }

  test('a database with accounts, a tournament and a published game opens, and answers as it did', async () => {
    const { origin, name, password, answers } = await openFixture('003');
    const { token } = await new Client(origin).ok('POST', '/sessions', { name, password });
    for (const [path, answer] of Object.entries(answers))
      expect(await new Client(origin, token).get(path)).toMatchObject(answer);
  });

  test('a database of the first schema opens, with every match as it was', async () => {
    const { origin, token, matches } = await openFixture('001');
    const player = new Client(origin, token);
    for (const match of matches) expect(await player.view(match.id)).toMatchObject(match);
    expect((await player.move(matches[0].id, matches[0].ply, 'Bb5')).status).toBe(200);
  });

  test('a database from a newer version is refused', async () => {
    const place = await fresh();
    const store = await openStore(place);
    await sql`insert into kysely_migration values ('999-future', '2999-01-01T00:00:00.000Z')`.execute(store.db);
    await store.close();
    await expect(openStore(place)).rejects.toThrow('a newer version of Boardwright');
  });
});

test('on SQLite, a full disk refuses the move, and play goes on once there is room', async () => {
  const { origin, club } = await open({ data: scratch() });
  const { id, first } = await pair(origin);
  await sql`pragma max_page_count = 1`.execute(club.store.db);
  let stored = 0;
  const say = () => first.act(id, { type: 'say', text: 'x'.repeat(500), requestId: `say${stored}` });
  while (stored < 100 && (await say()).status === 200) stored++;
  expect([(await say()).status, (await first.view(id)).chat.length]).toEqual([503, stored]);
  // The heartbeat's row is rewritten in place, which needs no room.
  await club.store.write(({ db }) => db.updateTable('processes').set({ alive_at: Date.now() }).execute());
  await expect(tryWriting(club.store)).rejects.toThrow('full');
  expect(await healthOf(origin)).toBe(503);
  await sql`pragma max_page_count = 100000`.execute(club.store.db);
  await expect.poll(() => healthOf(origin), { timeout: 30_000 }).toBe(200);
  expect([(await say()).status, (await first.view(id)).chat.length]).toEqual([200, stored + 1]);
});

test.runIf(kinds[1])('on PostgreSQL, two servers take one of two rival actions, and count a result once', async () => {
  const place = await kinds[1].fresh();
  const servers = [await open(place), await open(place)];
  for (const { club } of servers)
    club.matches.onResult(async (tx, { id }) => void (await club.players.create(tx, `counted ${id}`)));
  const { id, first, second } = await pair(servers[0].origin, {}, servers[1].origin);
  const onBoth = (client, request) => Promise.all(servers.map(({ origin }, at) => request(client.at(origin), at)));
  const statuses = (answers) => answers.map(({ status }) => status).sort();

  expect(statuses(await onBoth(first, (client, at) => client.move(id, 0, ['e4', 'd4'][at])))).toEqual([200, 409]);
  const [one, other] = await onBoth(second, (client) => client.move(id, 1, 'e6', 'same'));
  expect([one.status, one.body]).toEqual([200, other.body]);
  const resignations = await Promise.all([first, second].map((client) => client.act(id, { type: 'resign' })));
  expect(statuses(resignations)).toEqual([200, 409]);
  const counted = servers[0].club.store.db.selectFrom('players').selectAll().where('name', 'like', 'counted%');
  expect(await counted.execute()).toHaveLength(1);
});

test.runIf(kinds[1])('on PostgreSQL, players on two servers see each other, also after it restarts', async () => {
  const { cluster, place } = await ownCluster();
  const [here, there] = await Promise.all([open(place), open(place)]);
  const { id, first, second, play } = await pair(here.origin, { clock: CLOCK }, there.origin);
  const [mine, theirs] = [first.follow(id), second.follow(id)];
  await theirs.next('players', ({ players }) => players[0].present);
  await play('e4 e5');

  await cluster.crash();
  expect((await first.move(id, 2, 'Nf3', 'held')).status).toBe(503);
  await expect.poll(() => healthOf(here.origin), { timeout: 30_000 }).toBe(503);
  await cluster.start();
  await expect.poll(async () => (await first.move(id, 2, 'Nf3', 'held')).status, { timeout: 30_000 }).toBe(200);
  await theirs.next('events', ({ events }) => events.some(({ text }) => text === 'Nf3'));
  mine.ws.close();
  await theirs.next('players', ({ players }) => !players[0].present);
});

test('a missing PostgreSQL fails on CI', () => {
  expect(() => findPostgres({ CI: 'true' }, '/nowhere')).toThrow('apt install postgresql');
});
