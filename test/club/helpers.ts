import { expect, onTestFinished } from 'vitest';
import { MailServer } from '../support/mail.ts';
import { Client } from './client.ts';

export const SITE = 'https://boards.example.org';
export const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

export const members = (origin, ...names) => Promise.all(names.map((name) => Client.member(origin, name)));
export const failure = async (answer) => [(await answer).status, (await answer).body.message];
export const refusal = (status, words) => [status, expect.stringContaining(words)];

export async function mailServer() {
  const mail = await new MailServer().start();
  onTestFinished(() => mail.stop());
  return mail;
}

/** A running tournament, which the first of its players organises. */
export async function tournament(players, wish = {}) {
  const [organiser] = players;
  const { id } = await organiser.post('/tournaments', { name: 'Cup', game: 'chess', open: [], ...wish });
  const path = `/tournaments/${id}`;
  for (const player of players) await player.post(`${path}/join`);
  await organiser.post(`${path}/start`);
  const gameOf = async (first, second) =>
    (await organiser.get(path)).matches.find((match) => String(match.players) === `${first.id},${second.id}`)?.id;
  /** Both come to their game and play some moves, and then one may resign. */
  async function play(first, second, moves, loser) {
    const game = await gameOf(first, second);
    for (const player of [first, second]) await player.post(`/matches/${game}/join`);
    for (const [ply, move] of moves.split(' ').entries())
      expect((await [first, second][ply % 2].move(game, ply, move)).status).toBe(200);
    await loser?.act(game, { type: 'resign' });
    return game;
  }
  const board = async () =>
    (await organiser.get(path)).standings.map(({ rank, player, played, won, score }) => [
      rank,
      player.name,
      played,
      won,
      score,
    ]);
  return { id, path, gameOf, play, board };
}

export const download = (client, path) => fetch(`${client.origin}/api${path}`, { headers: client.headers });

/** The real time, which a test can put forward. */
export function fastClock() {
  let ahead = 0;
  return {
    now: () => Date.now() + ahead,
    jump(milliseconds) {
      ahead += milliseconds;
    },
  };
}

/** Puts a server's time forward by `jump`, with its heartbeat, so that it is not taken for an outage. */
export const passQuietly = ({ store, now }, milliseconds, jump) =>
  store.write(async ({ db }) => {
    await db
      .insertInto('processes')
      .values({ id: `ahead ${now()}`, alive_at: now() + milliseconds + MINUTE })
      .execute();
    jump();
  });

export const promote = ({ store }, { id }) =>
  store.write(({ db }) => db.updateTable('accounts').set({ is_admin: 1 }).where('player', '=', id).execute());

/** Opens the confirmation that an address has been sent. */
export async function confirm(mail, client, address) {
  await client.post('/links/confirm', { token: (await mail.next(address, 'Confirm your address')).token });
}

export const rowsOf = ({ store }, table) => store.db.selectFrom(table).selectAll().execute();

/** Waits until every letter has been sent or dropped. */
export const drained = (club) =>
  expect.poll(() => rowsOf(club, 'outbox'), { timeout: 30_000, interval: 20 }).toEqual([]);
