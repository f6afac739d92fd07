import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { loadGame } from 'boardwright';
import { pick, seeded } from '../test/support/random.ts';
import { load } from './requests.ts';
import { median, printTable, racePair, ratio, whole } from './timing.ts';

const POSITIONS = 20_000;
const ROUNDS = 7;
const ROUND = { connections: 16, milliseconds: 500 } as const;
const COSTLY = { connections: 8, milliseconds: 3000 } as const;

const CLIENTS = { 'Not compressed': '', 'Compressed for a browser': 'accept-encoding: gzip, deflate, br\r\n' };

/** Headers that Node adds itself. */
const AUTOMATIC = ['connection', 'content-length', 'date', 'keep-alive'];

/** Whole FENs, all with different boards, from the first 60 plies of random games. */
async function distinctPositions(): Promise<string[]> {
  const game = await loadGame('chess');
  const random = seeded(1);
  const fens = new Map<string, string>();
  while (fens.size < POSITIONS) {
    let position = game.start();
    for (let ply = 0; ply < 60 && position.moves().length > 0; ply++) {
      position = position.play(pick(position.moves(), random));
      fens.set(String(position).split(' ')[0]!, String(position).replaceAll(' ', '_'));
    }
  }
  return [...fens.values()];
}

/** One of the diagrams, of the median size, with its headers. */
async function typicalAnswer(origin: string, path: () => string): Promise<{ body: string; headers: object }> {
  const answers = [];
  for (let count = 0; count < 121; count++) {
    const response = await fetch(origin + path(), { headers: { 'accept-encoding': 'identity' } });
    const headers = Object.fromEntries([...response.headers].filter(([name]) => !AUTOMATIC.includes(name)));
    answers.push({ body: await response.text(), headers });
  }
  return answers.sort((one, other) => one.body.length - other.body.length)[60]!;
}

/** Jetan under a new pair of forces each time. */
async function newForces(): Promise<() => string> {
  const random = seeded(1);
  const { choices } = await loadGame('jetan');
  const forces = choices.filter((choice) => choice.kind === 'force');
  return () => {
    const drawn = forces.map(({ name, slots }) => [
      name,
      slots.map(({ variants }) => pick(variants, random).code).join(),
    ]);
    return `/jetan/start.svg?${new URLSearchParams(drawn)}`;
  };
}

/** The rate of some costly requests, and how long `/healthz` waits meanwhile. */
async function healthBeside(origin: string, port: number, path: () => string): Promise<string[]> {
  let isBusy = true;
  const costly = load(port, path, COSTLY).finally(() => {
    isBusy = false;
  });
  const waits: number[] = [];
  while (isBusy) {
    const start = performance.now();
    await (await fetch(`${origin}/healthz`)).text();
    waits.push(performance.now() - start);
    await setTimeout(10);
  }
  const { work, milliseconds } = await costly;
  return [whole((1000 * work) / milliseconds), median(waits).toFixed(1), Math.max(...waits).toFixed(1)];
}

export async function benchDiagrams(): Promise<void> {
  const fens = await distinctPositions();
  let asked = 0;
  const diagram = (suffix: string) => () => `/chess/${fens[asked++ % fens.length]}${suffix}`;

  const server = fork(new URL('diagram-server.js', import.meta.url), { execArgv: [] });
  try {
    const [{ origin }] = await once(server, 'message', { signal: AbortSignal.timeout(30_000) });
    const port = Number(new URL(origin).port);
    const fixed = await typicalAnswer(origin, diagram('.svg'));
    server.send(fixed);
    await once(server, 'message');

    const rows: string[][] = [];
    for (const [client, headers] of Object.entries(CLIENTS)) {
      const [string, diagrams] = await racePair(
        () => load(port, () => '/fixed', { ...ROUND, headers }),
        () => load(port, diagram('.svg'), { ...ROUND, headers }),
        ROUNDS,
      );
      rows.push([client, whole(diagrams.rate), whole(string.rate), ratio(diagrams, string).toFixed(2)]);
    }
    printTable(
      `Distinct chess diagrams, against a fixed string of their ${whole(fixed.body.length)} bytes`,
      ['Answers', 'Diagrams a second', 'Fixed strings a second', 'Ratio'],
      rows,
    );
    printTable(
      '`/healthz` beside costly requests',
      ['Requests', 'Answered a second', 'Median wait, ms', 'Longest wait, ms'],
      [
        ['PNGs of 1,024 pixels', ...(await healthBeside(origin, port, diagram('.png?size=1024')))],
        ['Jetan under new forces', ...(await healthBeside(origin, port, await newForces()))],
      ],
    );
  } finally {
    server.kill();
  }
}
