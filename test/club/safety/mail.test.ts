import { describe, expect, test } from 'vitest';
import { Client, PASSWORD } from '../client.ts';
import { databases, open } from '../databases.ts';
import {
  confirm,
  DAY,
  download,
  drained,
  failure,
  fastClock,
  HOUR,
  mailServer,
  members,
  refusal,
  rowsOf,
  SITE,
  tournament,
} from '../helpers.ts';

describe.each(await databases())('on $name', ({ fresh }) => {
  async function withMail(settings = {}) {
    const smtp = await mailServer();
    const server = await open(await fresh(), { smtpUrl: smtp.url, ...settings }, SITE);
    const subjectsTo = async (address) => {
      await drained(server.club);
      return smtp.letters.filter(({ recipients }) => recipients.includes(address)).map(({ subject }) => subject);
    };
    return { smtp, subjectsTo, ...server };
  }

  test('a stranger’s address gets a few confirmations and nothing else, and stays its owner’s to confirm', async () => {
    const { smtp, origin, subjectsTo } = await withMail();
    const email = 'victim@example.org';
    const [pest] = await members(origin, 'Pest');
    const puppet = await Client.member(origin, 'Buy my pills', { email });
    const { id } = await pest.post('/tournaments', { name: 'Cheap pills', game: 'chess' });
    for (let round = 0; round < 5; round++) {
      await pest.post(`/tournaments/${id}/invitations`, { name: 'Buy my pills' });
      await pest.post(`/tournaments/${id}/withdrawals`, { player: puppet.id });
    }
    await pest.post('/password-resets', { name: email });
    expect(await subjectsTo(email)).toEqual(['Confirm your address']);
    expect((await puppet.get('/me/notices')).notices).toEqual([{ kind: 'unconfirmed', email }]);

    for (let round = 0; round < 3; round++) await puppet.post('/confirmations').then(() => subjectsTo(email));
    expect(await failure(puppet.call('POST', '/confirmations', {}))).toEqual(refusal(429, 'confirmation'));
    await Client.member(origin, 'More pills', { email });
    await puppet.ok('DELETE', '/me/account', { password: PASSWORD });
    const owner = await Client.member(origin, 'Owner', { email });
    expect(await subjectsTo(email)).toEqual(Array(4).fill('Confirm your address'));
    for (const { raw, recipients } of smtp.letters)
      if (recipients.includes(email)) expect(raw).not.toMatch(/pills|Pest/);

    const { token } = await smtp.next(email, 'Confirm');
    expect(await owner.post('/links/look', { token })).toEqual({
      purpose: 'address',
      player: { id: owner.id, name: 'Owner' },
      email,
    });
    expect((await owner.get('/me')).account.emailConfirmed).toBe(false);
    await owner.post('/links/confirm', { token });
    expect([
      (await owner.get('/me')).account.emailConfirmed,
      (await owner.call('POST', '/links/confirm', { token })).status,
    ]).toEqual([true, 410]);
  });

  test('no answer shows whether an address is a member’s', async () => {
    const { smtp, origin } = await withMail({ limits: { signIns: 2 } });
    const [ann] = await members(origin, 'Ann');
    await confirm(smtp, ann, 'ann@example.org');
    const nobody = new Client(origin);
    const guess = (name, password = 'a wrong guess') => failure(nobody.call('POST', '/sessions', { name, password }));
    for (const _ of [1, 2]) await guess('Ann');
    const probe = async (email, name) => {
      const spy = await Client.member(origin, name, { email, password: 'the spy’s own' });
      const { emailConfirmed } = (await spy.get('/me')).account;
      return [
        emailConfirmed,
        await guess(email),
        await guess(email, 'the spy’s own'),
        await failure(spy.call('POST', '/password-resets', { name: email })),
        await failure(spy.call('POST', '/confirmations', {})),
        await failure(ann.call('POST', '/confirmations', { name: email })),
      ];
    };
    expect(await probe('ann@example.org', 'Spy 1')).toEqual(await probe('nobody@example.org', 'Spy 2'));
    expect((await nobody.post('/sessions', { name: 'ann@example.org', password: PASSWORD })).player.id).toBe(ann.id);
    const { token } = await smtp.next('ann@example.org', 'Confirm');
    expect(await failure(nobody.call('POST', '/links/confirm', { token }))).toEqual(refusal(409, 'another account'));
  });

  test('a change of address tells the old one, and notices can be turned off from the mail', async () => {
    const { smtp, origin, subjectsTo } = await withMail();
    const [ann, bob] = await members(origin, 'Ann', 'Bob');
    await confirm(smtp, bob, 'bob@example.org');
    const { account } = await bob.ok('PATCH', '/me/account', { email: 'new@example.org', password: PASSWORD });
    expect(account).toMatchObject({ email: 'new@example.org', emailConfirmed: false });
    expect((await smtp.next('bob@example.org', 'was changed')).text).not.toMatch(/Bob|new@/);
    await confirm(smtp, bob, 'new@example.org');

    const { id } = await ann.post('/tournaments', { name: 'Cup', game: 'chess' });
    for (let round = 0; round < 4; round++) {
      await ann.post(`/tournaments/${id}/invitations`, { name: 'Bob' });
      await ann.post(`/tournaments/${id}/withdrawals`, { player: bob.id });
    }
    const sent = ['Confirm your address', 'An invitation to Cup', 'An invitation to Cup'];
    expect(await subjectsTo('new@example.org')).toEqual(sent);
    const { raw, text } = await smtp.next('new@example.org', 'invitation');
    const [, path, token] = /^List-Unsubscribe: <https:[^>]*?(\/api\/links\/unsubscribe\/(.+))>/m.exec(raw);
    expect([raw, text]).toEqual([
      expect.stringContaining('List-Unsubscribe=One-Click'),
      expect.stringContaining(`/confirm#${token}`),
    ]);
    expect((await fetch(origin + path, { redirect: 'manual' })).headers.get('location')).toBe(
      `${SITE}/confirm#${token}`,
    );
    expect((await bob.get('/me')).account.mailNotices).toBe(true);
    const click = {
      method: 'POST',
      body: new URLSearchParams('List-Unsubscribe=One-Click'),
      headers: { origin: 'null' },
    };
    for (const _ of [1, 2]) expect((await fetch(origin + path, click)).status).toBe(200);

    await tournament([ann, bob]);
    await bob.post('/password-resets', { name: 'Bob' });
    expect(await subjectsTo('new@example.org')).toEqual([...sent, 'Choose a new password']);
    expect((await bob.get('/me/notices')).notices).toMatchObject([{ kind: 'started' }]);
  });

  test('neither rulings nor changes of name make a flood of mail', async () => {
    const { smtp, origin, club, subjectsTo } = await withMail();
    const [ann, bob, cy] = await members(origin, 'Ann', 'Bob', 'Cy');
    for (const name of ['bob', 'cy']) await confirm(smtp, ann, `${name}@example.org`);
    const { path, gameOf } = await tournament([ann, bob, cy]);
    await cy.ok('PUT', `/me/restrictions/${ann.id}`, { restriction: 'blocked' });
    await club.rates.notices.count(`${ann.id} ${bob.id}`, undefined, 29);
    for (const winner of ['White', 'Black', 'White'])
      await ann.ok('PUT', `${path}/results/${await gameOf(bob, cy)}`, { winner });
    await club.rates.resetMails.count(cy.id, undefined, 4);
    for (const name of ['Cy 1', 'Cy 2'])
      await cy.ok('PATCH', '/me', { name }).then(() => cy.post('/password-resets', { name }));
    expect([(await subjectsTo('bob@example.org')).slice(2), (await subjectsTo('cy@example.org')).slice(2)]).toEqual([
      ['A ruling in Cup'],
      ['Choose a new password'],
    ]);
  });

  test('a wrong password pauses the outbox, and an address that is refused for good loses only its own letter', async () => {
    const [smtp, time] = [await mailServer(), fastClock()];
    smtp.password = 'changed';
    const { origin, club } = await open(await fresh(), {
      smtpUrl: smtp.url.replace('//', '//club:right@'),
      now: time.now,
    });
    const [ann] = await members(origin, 'Ann');
    const waiting = async () => (await rowsOf(club, 'outbox')).filter(({ held_until }) => held_until === 0).length;
    await expect.poll(async () => [smtp.wrongPasswords, await waiting()], { timeout: 30_000 }).toEqual([1, 1]);
    await members(origin, 'Bob', 'Cy');
    expect([smtp.wrongPasswords, await waiting()]).toEqual([1, 3]);

    smtp.password = 'right';
    smtp.refused.set('bob@example.org', 550);
    time.jump(HOUR);
    await drained(club);
    expect([smtp.wrongPasswords, smtp.refusals, smtp.letters.length]).toEqual([1, 1, 2]);
    await confirm(smtp, ann, 'ann@example.org');
  });

  test('to decline a second time leaves the first agreed, in the mail too, and the download is the same event', async () => {
    const { smtp, origin, subjectsTo } = await withMail();
    const [ann, bob] = await members(origin, 'Ann', 'Bob');
    await confirm(smtp, ann, 'ann@example.org');
    const path = `/matches/${await (await tournament([ann, bob])).gameOf(ann, bob)}/time`;
    const time = Date.now() + DAY;
    await bob.post(`${path}/accept`, { suggestion: (await ann.post(path, { time })).suggestion.id });
    const { suggestion } = await ann.post(path, { time: time + DAY });
    for (const _ of [1, 2])
      expect(await bob.ok('DELETE', path, { suggestion: suggestion.id })).toMatchObject({
        agreed: time,
        suggestion: null,
      });
    expect((await subjectsTo('ann@example.org')).slice(1)).toEqual([
      'A time is agreed with Bob',
      'A suggestion is dropped by Bob',
    ]);
    expect(await smtp.next('ann@example.org', 'dropped')).toMatchObject({
      text: expect.stringContaining('The agreed time stands'),
      calendar: undefined,
    });

    const linesOf = (text) =>
      text
        .replace(/\r?\n /g, '')
        .trim()
        .split(/\r?\n/)
        .filter((line) => !line.startsWith('DTSTAMP'));
    const downloaded = linesOf(await (await download(ann, `${path}.ics`)).text());
    expect(downloaded).toEqual(linesOf((await smtp.next('ann@example.org', 'agreed')).calendar));
    expect(downloaded).toEqual(expect.arrayContaining(['METHOD:REQUEST', expect.stringMatching(/^ORGANIZER/)]));
  });
});
