// The longest that the costliest requests hold a server's event loop, and keep a move in another game waiting.
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { generateSudoku } from '../src/sudoku/index.ts';
import { MAX_IN_URL } from '../src/sudoku/url.ts';
import { Client, pair } from '../test/club/client.ts';
import { MAIN } from '../test/support/cli.ts';
import { launch, type Running } from '../test/support/server.ts';
import { onEachDatabase, type Place } from './databases.ts';
import { printTable, whole } from './timing.ts';

const PLAYERS = 200;
const LONG_GAME = 20_000;
const MONITOR = new URL('hold-monitor.js', import.meta.url).href;
const LIMITS = ['requests', 'letters', 'storedMegabytes'].flatMap((name) => ['--limit', `${name}=1000000`]);

/** A Jetan that nothing draws, in which two Panthans step to and fro. */
const ENDLESS = { game: 'jetan', options: { houseDraws: false }, open: [] };
const SHUFFLE = ['B2B3', 'B9B8', 'B3C3', 'B8C8', 'C3B3', 'C8B8'];
const shuffleAt = (ply: number): string => SHUFFLE[ply < 2 ? ply : 2 + ((ply - 2) % 4)]!;

const expertSudoku = (seed: number): string => generateSudoku({ difficulty: 'expert', seed });

type Figures = Map<string, [took: number, hold: number, move: number]>;

const start = ({ data, databaseUrl }: Place): Promise<Running> =>
  launch(['--import', MONITOR, MAIN, 'serve', '--port', '0', '--data', data, ...LIMITS], { DATABASE_URL: databaseUrl });

async function longestHold({ child }: Running): Promise<number> {
  child.kill('SIGUSR2');
  return Number((await once(child.stdout!, 'data'))[0]);
}

/** Gives the function that times some work, while a bystander moves 50 times a second. */
async function watch(server: Running, figures: Figures) {
  const { play } = await pair(server.origin, ENDLESS);
  let ply = 0;
  await play(shuffleAt(ply), ply++);
  return async (name: string, work: () => Promise<unknown>): Promise<void> => {
    await longestHold(server);
    let [isDone, slowest] = [false, 0];
    const moving = (async () => {
      for (; !isDone; await setTimeout(20)) {
        const sent = performance.now();
        await play(shuffleAt(ply), ply++);
        slowest = Math.max(slowest, performance.now() - sent);
      }
    })();
    const began = performance.now();
    await work().finally(() => (isDone = true));
    const took = performance.now() - began;
    await moving;
    figures.set(name, [took, await longestHold(server), slowest]);
  };
}

/** Fetches without parsing, which would hold up the bystander in this process. */
async function fetchAll({ origin, headers }: Client, path: string): Promise<void> {
  const response = await fetch(origin + path, { headers });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  await response.arrayBuffer();
}

async function tournament(server: Running, figures: Figures): Promise<void> {
  const timed = await watch(server, figures);
  const players: Client[] = [];
  for (let count = 0; count < PLAYERS; count++) players.push(await Client.member(server.origin, `Player ${count}`));
  const [organiser, latecomer, ...rest] = players as [Client, Client, ...Client[]];
  const path = `/tournaments/${(await organiser.post('/tournaments', { name: 'Open', game: 'jetan' })).id}`;
  for (const player of [organiser, ...rest]) await player.post(`${path}/join`);
  await timed(`Start a tournament of ${PLAYERS}`, () => organiser.post(`${path}/start`));
  await timed('Join it late', () => latecomer.post(`${path}/join`));
  await timed('Withdraw ten, with forfeits', async () => {
    for (const { id } of rest.slice(0, 10)) await organiser.post(`${path}/withdrawals`, { player: id, forfeit: true });
  });
  await timed('Read it', () => fetchAll(organiser, `/api${path}`));
  await timed('Export its games', () => fetchAll(organiser, `/api${path}/records`));
  await timed('Close it', () => organiser.post(`${path}/close`));
}

async function playLongGame({ origin }: Running): Promise<{ id: string; player: Client }> {
  const [player, opponent] = [await Client.member(origin, 'Long 1'), await Client.member(origin, 'Long 2')];
  const { id } = await player.post('/matches', ENDLESS);
  await opponent.post(`/matches/${id}/join`);
  for (let ply = 0; ply < LONG_GAME; ply++) await (ply % 2 ? opponent : player).move(id, ply, shuffleAt(ply));
  return { id, player };
}

async function longGame(server: Running, figures: Figures, id: string, player: Client): Promise<void> {
  const timed = await watch(server, figures);
  await timed(`Open a match of ${whole(LONG_GAME)} plies`, () => fetchAll(player, `/api/matches/${id}`));
  await timed('Read its log', () => fetchAll(player, `/api/matches/${id}/events`));
  await player.act(id, { type: 'resign' });
  await timed('Export it', () => fetchAll(player, `/api/players/${player.id}/records`));
  await timed('Describe the API', () => fetchAll(player, '/api/openapi.json'));
  await timed('Print Jetan', () => fetchAll(player, '/print/jetan.pdf'));
  const sudokus = Array.from({ length: MAX_IN_URL }, (_, seed) => `puzzle=${expertSudoku(seed)}`).join('&');
  await timed(`Print ${MAX_IN_URL} expert Sudokus`, () => fetchAll(player, `/print/sudoku.pdf?solutions&${sudokus}`));
}

async function measure(place: Place): Promise<Figures> {
  const figures: Figures = new Map();
  const first = await start(place);
  const { id, player } = await tournament(first, figures)
    .then(() => playLongGame(first))
    .finally(first.stop);
  // A new process has to read the match from its log.
  const second = await start(place);
  await longGame(second, figures, id, player.at(second.origin)).finally(second.stop);
  return figures;
}

export async function benchHolds(): Promise<void> {
  for (const [name, figures] of await onEachDatabase(measure))
    printTable(
      `The costliest requests on ${name}, in milliseconds`,
      ['Request', 'It takes', 'Longest hold of the event loop', 'Slowest move in another game'],
      [...figures].map(([request, times]) => [request, ...times.map(whole)]),
    );
}
