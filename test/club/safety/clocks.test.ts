import { describe, expect, test } from 'vitest';
import { pair } from '../client.ts';
import { databases, open } from '../databases.ts';
import { failure, MINUTE, members, passQuietly, refusal, tournament } from '../helpers.ts';

const clock = { kind: 'increment', seconds: 300, increment: 0 };

describe.each(await databases())('on $name', ({ fresh }) => {
  /** A server whose time passes only in steps that are too short to be taken for outages. */
  async function withTime() {
    let time = Date.now();
    const server = await open(await fresh(), { now: () => time });
    const pass = (milliseconds) => passQuietly(server.club, milliseconds, () => (time += milliseconds));
    return { ...server, pass, now: () => time };
  }

  test('a tournament game is lost by a side that makes no first move, and starts only while both are there', async () => {
    const { origin, pass, now } = await withTime();
    const [ann, bob] = await members(origin, 'Ann', 'Bob');
    const { gameOf, play } = await tournament([ann, bob], { clock });
    const game = await gameOf(ann, bob);
    await ann.post(`/matches/${game}/join`);
    await pass(60 * MINUTE);
    await bob.post(`/matches/${game}/join`);
    expect(await bob.view(game)).toMatchObject({ phase: 'waiting', awaited: [0], deadline: null });
    await ann.post(`/matches/${game}/join`);
    expect(await bob.view(game)).toMatchObject({ phase: 'playing', deadline: now() + MINUTE });

    const [reply, begun] = [await play(bob, ann, 'e4'), await pair(origin, { clock })];
    await pass(MINUTE + 1000);
    const results = async () => (await ann.get('/me/matches')).matches.map(({ id, result }) => [id, result]).sort();
    const lost = [
      [game, { winner: 'Black', reason: 'forfeit' }],
      [reply, { winner: 'White', reason: 'forfeit' }],
    ];
    await expect.poll(results, { timeout: 30_000 }).toEqual(lost.sort());
    expect([(await ann.view(game)).ruled, (await ann.view(begun.id)).phase]).toEqual([false, 'playing']);
  });

  test('a timed game can be claimed once its opponent has been gone for a minute, and not before', async () => {
    const { origin, pass } = await withTime();
    const { id, first, second, play } = await pair(origin, { clock });
    await play('e4 e5 Nf3');
    const claim = () => failure(first.act(id, { type: 'claim' }));
    await pass(2 * MINUTE);
    // One who has never had a socket is a program, and may be thinking.
    expect(await claim()).toEqual(refusal(409, 'can be claimed only'));

    const [mine, theirs] = [first.follow(id), second.follow(id)];
    await mine.next('players', ({ players }) => players[1].present);
    theirs.ws.close();
    await mine.next('players', ({ players }) => players[1].leftAt);
    await pass(MINUTE / 2);
    expect(await claim()).toEqual(refusal(409, '30 s more'));
    await pass(MINUTE / 2);
    expect(await failure(second.act(id, { type: 'claim' }))).toEqual(refusal(409, 'can be claimed only'));
    await first.act(id, { type: 'claim' });
    expect((await first.view(id)).result).toEqual({ winner: 'White', reason: 'forfeit' });
  });

  test('while another process is out of touch, no clock is charged', async () => {
    const { origin, club, now, pass } = await withTime();
    const { id, first, play } = await pair(origin, { clock });
    await play('e4 e5');
    await club.store.write(({ db }) => db.insertInto('processes').values({ id: 'silent', alive_at: now() }).execute());
    await pass(5000);
    await expect
      .poll(async () => (await first.view(id)).clock.remaining, { timeout: 30_000 })
      .toEqual([300_000, 300_000]);
  });

  test('neither a stall of the process nor a slow write is charged to a clock', async () => {
    const { origin, club } = await open(await fresh());
    const { id, first, second, play } = await pair(origin, { clock });
    await play('e4 e5');
    const excused = async (after) =>
      (await first.get(`/matches/${id}/events?after=${after}`)).events
        .filter(({ type }) => type === 'resumed')
        .reduce((sum, { at, downSince }) => sum + at - downSince, 0);
    const { number } = await first.view(id);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 400);
    expect(await excused(number)).toBeGreaterThanOrEqual(390);

    club.matches.onChange(async (_tx, { before, after }) => {
      if (after.ply > before.ply) await new Promise((resolve) => setTimeout(resolve, 400));
    });
    const { body } = await first.move(id, 2, 'Nf3');
    expect(await excused(body.number)).toBeGreaterThanOrEqual(390);
    expect((await second.view(id)).clock.running).toBe(1);
  });
});
