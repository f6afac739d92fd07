import { describe, expect, test } from 'vitest';
import { readRecords } from '../../../src/records/index.ts';
import { PASSWORD } from '../client.ts';
import { databases, open } from '../databases.ts';
import { download, failure, members, promote, refusal, rowsOf, tournament } from '../helpers.ts';

const ratingsOf = async (client, game = 'chess') =>
  (await client.get(`/ratings?game=${game}`)).ratings.map(({ player, rating }) => [player.name, rating]);

describe.each(await databases())('on $name', ({ fresh }) => {
  test('a game with no wager is ranked by score, and a closed tournament’s winner follows a ruling', async () => {
    const { origin, club } = await open(await fresh());
    const [ann, bob, cy, dee, admin] = await members(origin, 'Ann', 'Bob', 'Cy', 'Dee', 'Admin');
    await promote(club, admin);
    const { path, gameOf, board } = await tournament([ann, bob, cy, dee]);
    const wins = [
      [ann, cy],
      [cy, ann],
      [ann, dee],
      [dee, ann],
      [bob, cy],
    ].map(([a, b]) => `${a.id},${b.id}`);
    for (const { id, players } of (await ann.get(path)).matches)
      await ann.ok('PUT', `${path}/results/${id}`, { winner: wins.includes(String(players)) ? 'White' : null });
    await ann.post(`${path}/close`);
    expect(await board()).toEqual([
      [1, 'Bob', 6, 1, 3.5],
      [2, 'Ann', 6, 2, 3],
      [2, 'Dee', 6, 1, 3],
      [4, 'Cy', 6, 1, 2.5],
    ]);

    const winners = async () => (await cy.get(path)).winners.map(({ name }) => name);
    const game = await gameOf(ann, bob);
    expect(await failure(ann.call('PUT', `${path}/results/${game}`, { winner: 'White' }))).toEqual(
      refusal(409, 'closed'),
    );
    await admin.ok('PUT', `${path}/results/${game}`, { winner: 'White' });
    expect(await winners()).toEqual(['Ann']);
    const told = (await dee.get('/me/notices')).notices.filter(({ kind }) => kind === 'closed');
    expect(told).toMatchObject([{ winners: [{ name: 'Ann' }] }]);
    await admin.ok('DELETE', `/matches/${game}/result`);
    expect([await winners(), await gameOf(ann, bob)]).toEqual([['Bob', 'Dee'], undefined]);
    await admin.ok('PUT', `/matches/${game}/result`, { winner: null });
    expect([await winners(), await gameOf(ann, bob)]).toEqual([['Bob'], game]);
  });

  test('nobody overrules a played game of their own, by any route', async () => {
    const { origin, club } = await open(await fresh());
    const [ann, bob] = await members(origin, 'Ann', 'Bob');
    const { path, play } = await tournament([ann, bob]);
    const [mate, losing] = [await play(ann, bob, 'f3 e5 g4 Qh4'), await play(bob, ann, 'e4 f6 d4 g5')];
    await promote(club, ann);
    for (const game of [mate, losing])
      for (const route of [`${path}/results/${game}`, `/matches/${game}/result`]) {
        expect(await failure(ann.call('PUT', route, { winner: null }))).toEqual(refusal(403, 'they have played'));
        expect(await failure(ann.call('DELETE', route))).toEqual(refusal(403, 'they have played'));
      }
    for (const [method, route, body] of [
      ['DELETE', path],
      ['DELETE', `/players/${bob.id}`],
      ['PUT', `/players/${bob.id}/suspension`, { reason: 'Winning' }],
    ])
      expect(await failure(ann.call(method, route, body))).toEqual(refusal(403, 'a game that you are playing'));
    expect(await failure(ann.call('POST', `${path}/withdrawals`, { player: bob.id }))).toEqual(
      refusal(403, 'has beaten you'),
    );

    const other = await tournament([ann, bob]);
    await ann.ok('PUT', `${other.path}/results/${await other.gameOf(bob, ann)}`, { winner: 'Black' });
    const lost = await other.play(ann, bob, 'f3 e5 g4');
    expect(await failure(ann.call('POST', `${other.path}/close`, {}))).toEqual(
      refusal(403, 'a game that you are playing'),
    );
    await ann.post(`${other.path}/withdrawals`, { player: bob.id, forfeit: true });
    expect((await bob.move(lost, 3, 'Qh4')).status).toBe(200);
    await ann.post(`${other.path}/close`);
  });

  test('only a result that was reached at the table is rated, and a record says which it is', async () => {
    const { origin, club } = await open(await fresh());
    const [boss, ann, bob, cy] = await members(origin, 'Boss', 'Ann', 'Bob', 'Cy');
    const { path, play, gameOf } = await tournament([boss, ann, bob, cy]);
    const mate = await play(ann, bob, 'f3 e5 g4 Qh4');
    const played = await ratingsOf(boss);
    expect(played).toEqual([
      ['Bob', 1662],
      ['Ann', 1338],
    ]);
    await boss.ok('PUT', `${path}/results/${mate}`, { winner: 'White' });
    const offered = await play(bob, ann, 'e4 e5');
    await bob.act(offered, { type: 'offer', offer: 'draw', ply: 2 });
    await boss.ok('PUT', `${path}/results/${offered}`, { winner: null });
    await play(cy, ann, 'd4 d5');
    await boss.post(`${path}/withdrawals`, { player: cy.id });
    expect([await ratingsOf(boss), (await ann.view(mate)).ruled]).toEqual([[], true]);

    const records = [];
    for await (const { tags, outcome, plies, warnings } of readRecords(
      await (await download(boss, `${path}/records`)).text(),
    ))
      records.push([tags.Termination, outcome.winner, plies.length, ...warnings]);
    expect(records).toEqual([
      ['adjudication', 'White', 4],
      ['adjudication', null, 2],
      ['adjudication', 'Black', 2],
    ]);

    await boss.ok('PUT', `${path}/results/${mate}`, { winner: 'Black' });
    expect([await ratingsOf(boss), (await ann.view(mate)).ruled]).toEqual([played, false]);
    await promote(club, cy);
    await cy.ok('DELETE', `/matches/${mate}/result`);
    expect([await ratingsOf(boss), await gameOf(ann, bob)]).toEqual([[], expect.not.stringMatching(mate)]);
    expect(await failure(cy.call('PUT', `/matches/${mate}/result`, { winner: null }))).toEqual(
      refusal(409, 'another in its place'),
    );
    expect(await ann.view(mate)).toMatchObject({ phase: 'cancelled', moves: ['f3', 'e5', 'g4', 'Qh4#'] });
    expect((await ann.get('/me/matches')).matches).toContainEqual(expect.objectContaining({ id: mate, ply: 4 }));

    // To leave in a lost position saves no rating.
    await play(ann, bob, 'f3 e5 g4');
    await ann.post(`${path}/leave`);
    expect(await ratingsOf(boss)).toEqual(played);
  });

  test('an ending that is worth ¾ is rated as ¾', async () => {
    const { origin, club } = await open(await fresh());
    const [ann, bob] = await members(origin, 'Ann', 'Bob');
    const source = 'format: 1\nname: Quarters\nextends: chess\nend:\n  checkmate: { lose: checkmate, points: 0.75 }\n';
    const { id: game } = await ann.post('/games', { source });
    await (await tournament([ann, bob], { game })).play(ann, bob, 'f3 e5 g4 Qh4');
    expect(await rowsOf(club, 'rated_games')).toMatchObject([{ points: 0.25 }]);
    expect(await ratingsOf(ann, game)).toEqual([
      ['Bob', 1581],
      ['Ann', 1419],
    ]);
  });

  test('an organiser who deletes their account leaves no entrant untold', async () => {
    const { origin } = await open(await fresh());
    const [ann, bob] = await members(origin, 'Ann', 'Bob');
    const running = await tournament([ann, bob]);
    const { id } = await ann.post('/tournaments', { name: 'Later', game: 'chess' });
    await bob.post(`/tournaments/${id}/join`);
    await ann.ok('DELETE', '/me/account', { password: PASSWORD });
    const told = (await bob.get('/me/notices')).notices.map(({ kind, tournament }) => [kind, tournament.id]);
    expect(told.sort()).toEqual([
      ['deleted', id],
      ['organiser-left', running.id],
    ]);
  });

  test('a start or a close that a crash cut short is finished by the next server', async () => {
    const place = await fresh();
    let server = await open(place);
    const players = await members(server.origin, ...'ABC');
    const [{ id: by }, { id }] = [players[0], await players[0].post('/tournaments', { name: 'Cup', game: 'chess' })];
    for (const player of players) await player.post(`/tournaments/${id}/join`);
    for (const [task, phase, games] of [
      ['start', 'running', 6],
      ['close', 'closed', 0],
    ]) {
      const { app, club } = server;
      await club.tasks.stop();
      await club.store.write((tx) => club.tournaments[task](tx, id, by));
      await app.close();
      server = await open(place);
      const reader = players[1].at(server.origin);
      await expect
        .poll(() => reader.get('/me/notices'), { timeout: 30_000 })
        .toMatchObject({ notices: [{ kind: task === 'start' ? 'started' : 'closed' }] });
      expect(await reader.get(`/tournaments/${id}`)).toMatchObject({ phase, matches: { length: games } });
    }
  });
});
