import { describe, expect, test } from 'vitest';
import { cleanUp } from '../../../src/server/club/cleanup.ts';
import { Client, PASSWORD, pair } from '../client.ts';
import { databases, open, openTwo } from '../databases.ts';
import { DAY, failure, fastClock, members, refusal, rowsOf } from '../helpers.ts';

describe.each(await databases())('on $name', ({ fresh }) => {
  test('a stranger’s wrong passwords behind an unknown proxy are limited, and the owner still gets in', async () => {
    const servers = await openTwo(await fresh(), { limits: { signIns: 1 } });
    const nobody = new Client(servers[0].origin);
    const registered = await nobody.call('POST', '/players', { name: 'Ann', password: PASSWORD });
    const cookie = registered.headers.getSetCookie()[1].split(';')[0];
    let turn = 0;
    const attempt = async (password, headers = {}) =>
      (await nobody.at(servers[turn++ % 2].origin).call('POST', '/sessions', { name: 'Ann', password }, headers))
        .status;
    const from = (address) => ({ 'x-forwarded-for': `192.0.2.200, ${address}` });

    for (const status of [401, ...Array(12).fill(429)])
      expect(await attempt('a guess', from('192.0.2.1'))).toBe(status);
    expect([await attempt(PASSWORD, from('192.0.2.1')), await attempt(PASSWORD, from('192.0.2.2'))]).toEqual([
      429, 200,
    ]);

    const browser = (name) => ({ 'user-agent': name });
    expect([
      await attempt('a guess', browser('A')),
      await attempt(PASSWORD, browser('A')),
      await attempt(PASSWORD, browser('B')),
    ]).toEqual([401, 429, 200]);

    // One who forges the header gets no more guesses than many addresses would.
    const forged = [];
    for (let count = 10; count < 22; count++) forged.push(await attempt('a guess', from(`192.0.2.${count}`)));
    expect(forged).toEqual([...Array(8).fill(401), ...Array(4).fill(429)]);
    expect([await attempt(PASSWORD), await attempt(PASSWORD, { cookie })]).toEqual([429, 200]);
    const owner = new Client(servers[0].origin, registered.body.token);
    await owner.ok('PATCH', '/me/account', { password: PASSWORD, newPassword: 'another one' });
    expect(await attempt('another one')).toBe(200);
  });

  test('limits hold across processes', async () => {
    const [here, there] = await openTwo(await fresh(), { limits: { guests: 2, requests: 20 } });
    const guest = await Client.guest(here.origin);
    await Client.guest(there.origin);
    expect(await failure(new Client(here.origin).call('POST', '/guests', {}))).toEqual(refusal(429, 'new guests'));
    const statuses = [];
    for (let turn = 0; turn < 36; turn++)
      statuses.push((await guest.at([here, there][turn % 2].origin).call('GET', '/me')).status);
    expect(new Set(statuses.slice(0, 20))).toEqual(new Set([200]));
    expect(statuses.slice(-2)).toEqual([429, 429]);
  });

  test('one address can store only so much, whoever it calls itself, and its games in play go on', async () => {
    const { origin, club } = await open(await fresh(), { limits: { publishedMegabytes: 1, storedMegabytes: 1 } });
    const { id, first, play } = await pair(origin);
    const publish = (client, name, length) =>
      client.call('POST', '/games', { source: `format: 1\nname: ${name}\nextends: pretwa\n#${'x'.repeat(length)}\n` });
    await club.rates.published.count('127.0.0.1', undefined, 700_000);
    expect((await publish(first, 'One', 200_000)).status).toBe(200);
    expect(await failure(publish(await Client.guest(origin), 'Two', 200_000))).toEqual(refusal(429, '1 MB in 7 days'));
    expect(Object.keys((await rowsOf(club, 'publications'))[0])).not.toContain('source');

    await club.rates.stored.count('127.0.0.1', 999_000);
    for (const answer of [
      first.call('POST', '/guests', {}),
      first.call('POST', '/matches', { game: 'chess' }),
      first.act(id, { type: 'say', text: 'Hello' }),
    ])
      expect(await failure(answer)).toEqual(refusal(429, 'Too much is stored'));
    await play('e4 e5');
    expect((await first.act(id, { type: 'resign' })).status).toBe(200);
  });

  test('unused guests, sessions and invitations are swept away, and nothing that was played', async () => {
    const time = fastClock();
    const { origin, club } = await open(await fresh(), { now: time.now });
    const played = await pair(origin);
    await played.play('e4 e5');
    const [idle, host, active] = [await Client.guest(origin), await Client.guest(origin), await Client.guest(origin)];
    const [ann] = await members(origin, 'Ann');
    const { id } = await host.post('/matches', { game: 'chess', listed: true });
    const playersAfter = async (days) => {
      time.jump(days * DAY);
      await active.get('/me');
      await cleanUp(club, club.matches);
      return (await rowsOf(club, 'players')).map((player) => player.id).sort();
    };
    const kept = [played.first.id, played.second.id, active.id, ann.id];

    expect(await playersAfter(29)).toEqual([...kept, host.id, idle.id].sort());
    expect([await playersAfter(2), (await active.get('/challenges')).matches]).toEqual([[...kept, host.id].sort(), []]);
    expect((await active.view(id)).phase).toBe('cancelled');
    expect([await playersAfter(2), (await rowsOf(club, 'matches')).length]).toEqual([kept.sort(), 1]);
    await playersAfter(160);
    expect((await rowsOf(club, 'tokens')).map(({ player }) => player)).toEqual([active.id]);
    expect([await rowsOf(club, 'rate_limits'), (await active.view(played.id)).moves]).toEqual([[], ['e4', 'e5']]);
  });
});
