import { Client } from '../test/club/client.ts';
import { serve } from '../test/support/server.ts';
import { onEachDatabase } from './databases.ts';
import { median, printTable, whole } from './timing.ts';

const PLAYERS = 100;
const ROUNDS = 21;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const spread = (times: number[]): string => `${whole(median(times))} (${whole(Math.max(...times))})`;

/** A Jetan tournament, made and read through the API of a server in another process. It gives a row of figures. */
async function measure(origin: string): Promise<string[]> {
  const players: Client[] = [];
  for (let count = 0; count < PLAYERS; count++) players.push(await Client.member(origin, `Player ${count}`));
  const organiser = players[0] as Client;
  const path = `/tournaments/${(await organiser.post('/tournaments', { name: 'Open', game: 'jetan' })).id}`;
  for (const player of players) await player.post(`${path}/join`);
  const starting = await timed(() => organiser.post(`${path}/start`));
  const ids: string[] = (await organiser.get(path)).matches.map(({ id }: { id: string }) => id);
  if (ids.length !== PLAYERS * (PLAYERS - 1)) throw new Error(`The tournament has ${ids.length} games.`);
  const rule = (id: string | undefined, turn: number) =>
    organiser.ok('PUT', `${path}/results/${id}`, { winner: ['Black', 'Orange', null][turn % 3] });

  /** The page's request, compressed, read and parsed. A result changes before each, so no answer is the last one's. */
  async function page(): Promise<string> {
    const times: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      await rule(ids[0], round);
      times.push(await timed(() => organiser.get(path)));
    }
    return spread(times);
  }

  const unplayed = await page();
  // The quickest way to a result in every game: each player in turn forfeits those that they have left, and comes back.
  for (const [count, player] of players.entries()) {
    await organiser.post(`${path}/withdrawals`, { player: player.id, forfeit: true });
    await organiser.post(`${path}/invitations`, { name: `Player ${count}` });
    await player.post(`${path}/join`);
  }
  const { standings } = await organiser.get(path);
  if (standings.some(({ played }: { played: number }) => played !== 2 * (PLAYERS - 1)))
    throw new Error('A result was lost.');
  const finished = await page();
  // News reaches a minute back, and all of these results are newer, so it is asked for as it will be once they are old.
  const news: number[] = [];
  for (let round = 0; round < ROUNDS; round++)
    news.push(await timed(() => organiser.get(`${path}/news?since=${Date.now() + 120_000}`)));
  return [whole(starting), unplayed, finished, spread(news)];
}

export async function benchTournament(): Promise<void> {
  const results = await onEachDatabase(async (place) => {
    const server = await serve(place, '--limit', 'requests=1000000');
    return measure(server.origin).finally(server.stop);
  });
  const rows = results.map(([name, figures]) => [name, ...figures]);
  printTable(
    `A tournament of ${PLAYERS} players: milliseconds, as the median (and the slowest) of ${ROUNDS}`,
    ['Database', 'Starting it', 'Its page, unplayed', 'Its page, with every result', 'Its news, with no game changed'],
    rows,
  );
}
