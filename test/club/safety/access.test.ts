import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { MAIN } from '../../support/cli.ts';
import { Client, PASSWORD } from '../client.ts';
import { databases, open, openTwo } from '../databases.ts';
import { DAY, download, failure, fastClock, members, promote, refusal, rowsOf, tournament } from '../helpers.ts';

const signIn = async (origin, name) =>
  new Client(origin, (await new Client(origin).post('/sessions', { name, password: PASSWORD })).token);

describe.each(await databases())('on $name', ({ fresh }) => {
  test('a socket ends with its session, on any process, and says why', async () => {
    const place = await fresh();
    const [here, there] = await openTwo(place);
    const [admin, rival] = await members(here.origin, 'Admin', 'Rival');
    await promote(here.club, admin);
    const env = { ...process.env, DATABASE_URL: place.databaseUrl ?? '' };
    const causes = {
      'have signed out': (_owner, old) => old.at(here.origin).ok('DELETE', '/sessions/current'),
      'password was changed': (owner) =>
        owner.ok('PATCH', '/me/account', { password: PASSWORD, newPassword: 'another one' }),
      'Sign in with the new one': (_owner, _old, name) =>
        promisify(execFile)(process.execPath, [MAIN, 'accounts', 'reset-password', name, '--data', place.data], {
          env,
        }),
      'account was deleted': (owner) => owner.ok('DELETE', '/me/account', { password: PASSWORD }),
      'has removed you': (owner) => admin.ok('DELETE', `/players/${owner.id}`),
      'has suspended you': (owner) => admin.ok('PUT', `/players/${owner.id}/suspension`, { reason: 'Spam' }),
    };
    await Promise.all(
      Object.entries(causes).map(async ([why, cause], index) => {
        const name = `Player ${index}`;
        const [owner] = await members(here.origin, name);
        const old = await signIn(there.origin, name);
        const { id } = await owner.post('/matches', { game: 'chess' });
        await rival.post(`/matches/${id}/join`);
        const sockets = [old.follow(id), old.socket('/socket?topics=me')];
        await Promise.all([sockets[0].next('hello'), sockets[1].next('changed')]);

        await cause(owner, old, name);
        for (const socket of sockets) {
          expect((await socket.next('refused')).message).toContain(why);
          expect(await socket.closed).toBe(1008);
        }
        await rival.act(id, { type: 'say', text: 'A secret' });
        expect((await old.act(id, { type: 'resign' })).body.message).toContain(why);
        expect((await old.get('/me')).refused.message).toContain(why);
        expect(await old.follow(id).next('hello')).toMatchObject({ match: { you: null, chat: [] } });
      }),
    );
  });

  test('a new password leaves the socket of the device that set it', async () => {
    const { origin } = await open(await fresh());
    const [ann] = await members(origin, 'Ann');
    const [own, other] = [ann, await signIn(origin, 'Ann')].map((each) => each.socket('/socket?topics=me'));
    await Promise.all([own.next('changed'), other.next('changed')]);
    await ann.ok('PATCH', '/me/account', { password: PASSWORD, newPassword: 'another one' });
    await other.closed;
    own.send({ type: 'ping' });
    await own.next('pong');
  });

  test('a browser that signs in again ends the session whose cookie it loses', async () => {
    const { origin } = await open(await fresh());
    const [ann] = await members(origin, 'Ann', 'Bob');
    const socket = ann.socket('/socket?topics=me');
    await socket.next('changed');
    const browser = { cookie: `boardwright=${ann.token}`, origin };
    await new Client(origin).call('POST', '/sessions', { name: 'Bob', password: PASSWORD }, browser);
    expect((await socket.next('refused')).message).toContain('signed in again');
  });

  test('a session expires when it is unused, and is renewed by a request or an open socket', async () => {
    const time = fastClock();
    const { origin, club } = await open(await fresh(), { now: time.now });
    const [idle, active, watching] = await members(origin, 'Idle', 'Active', 'Watching');
    const guest = await Client.guest(origin);
    await guest.post('/matches', { game: 'chess' });
    const { key } = await guest.post('/me/key');
    const socket = watching.socket('/socket?topics=me');
    await socket.next('changed');

    time.jump(60 * DAY);
    const { headers } = await new Client(origin).call('GET', '/me', undefined, {
      cookie: `boardwright=${active.token}`,
    });
    expect(headers.get('set-cookie')).toContain(`${active.token}; Max-Age=`);
    const usedAt = async () => (await rowsOf(club, 'tokens')).find(({ player }) => player === watching.id).used_at;
    await expect.poll(usedAt, { timeout: 30_000 }).toBeGreaterThan(time.now() - DAY);
    time.jump(31 * DAY);
    expect(await failure(idle.call('GET', '/me/matches'))).toEqual(refusal(401, 'not used for 90 days'));
    for (const each of [active, watching, guest]) expect((await each.get('/me')).player.id).toBe(each.id);

    time.jump(181 * DAY);
    expect((await socket.next('refused')).error).toBe('signed-out');
    expect([(await guest.get('/me')).player, (await guest.call('POST', '/sessions/from-key', { key })).status]).toEqual(
      [null, 401],
    );
  });

  test('a private link is a guest’s alone, and its devices are signed out when the guest registers', async () => {
    const { origin } = await open(await fresh());
    const guest = await Client.guest(origin);
    const key = await guest.post('/me/key');
    const phone = new Client(origin, (await new Client(origin).post('/sessions/from-key', key)).token);
    const socket = phone.socket('/socket?topics=me');
    await socket.next('changed');
    const { token } = await guest.post('/players', { name: 'Ann', password: PASSWORD });
    expect((await socket.next('refused')).message).toContain('has registered');
    expect([(await phone.get('/me')).player, token]).toEqual([null, guest.token]);
    expect((await phone.call('POST', '/sessions/from-key', key)).status).toBe(401);
    expect(await failure(guest.call('POST', '/me/key', {}))).toEqual(refusal(403, 'no private link'));
  });

  test('a guest cannot take a member’s name, and is marked wherever others see them', async () => {
    const { origin } = await open(await fresh());
    const [ann] = await members(origin, 'Ann');
    const guest = await Client.guest(origin, 'Bob');
    for (const name of ['Ann', 'ａＮＮ\u200b', 'former  PLAYER']) {
      expect(await failure(ann.call('POST', '/guests', { name }))).toEqual(refusal(409, 'is taken'));
      expect(await failure(guest.call('PATCH', '/me', { name }))).toEqual(refusal(409, 'is taken'));
    }
    const [bob] = await members(origin, 'Bob');
    const { id } = await guest.post('/matches', { game: 'chess', listed: true });
    await bob.post(`/matches/${id}/join`);
    const players = [
      { name: 'Bob', isGuest: true },
      { name: 'Bob', isGuest: false },
    ];
    expect([await ann.view(id), ...(await ann.get('/matches')).matches]).toMatchObject([{ players }, { players }]);
  });

  test('a game made for a friend is in no list but its players’', async () => {
    const { origin } = await open(await fresh());
    const [ann, bob, eve] = await members(origin, 'Ann', 'Bob', 'Eve');
    const ids = {};
    for (const listed of [true, false]) {
      ids[listed] = (await ann.post('/matches', { game: 'chess', listed })).id;
      await bob.post(`/matches/${ids[listed]}/join`);
    }
    const game = await (await tournament([ann, bob])).play(ann, bob, 'e4');
    const listed = async (client, path) => (await client.get(path)).matches.map(({ id }) => id).sort();
    for (const path of ['/matches', `/players/${ann.id}/matches`])
      for (const client of [eve, new Client(origin)])
        expect(await listed(client, path)).toEqual([ids.true, game].sort());
    expect(await listed(bob, `/players/${ann.id}/matches`)).toContain(ids.false);

    await ann.act(ids.false, { type: 'resign' });
    const records = async (client) => (await download(client, `/players/${ann.id}/records`)).text();
    expect([await records(eve), await records(ann)]).toEqual(['', expect.stringContaining('0-1')]);
  });
});
