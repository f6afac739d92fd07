import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { loadGame } from 'boardwright';
import { type Job, median, printTable, race, racePair, ratio, whole } from './timing.ts';
import { findEngine, nativePerft } from './uci.ts';

const KIWIPETE = 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1';
/** Our count is repeated up to so many lines, so that our round is not over in a blink beside the peer's. */
const LINES_A_ROUND = 15e6;

const CASES = [
  { name: 'Chess, start', id: 'chess', depth: 5 },
  { name: 'Chess, Kiwipete', id: 'chess', fen: KIWIPETE, depth: 4 },
  { name: 'Capablanca', id: 'capablanca', depth: 5 },
  { name: 'Xiangqi', id: 'xiangqi', depth: 4 },
];

/** The rounds against each peer. The closest race needs the most. */
const ROUNDS: Readonly<Record<string, number>> = { chessops: 21, 'chess.js': 3, 'Fairy-Stockfish': 5, Stockfish: 3 };
const PEERS = Object.keys(ROUNDS);

const [FAIRY, STOCKFISH] = ['fairy-stockfish', 'stockfish'].map(findEngine);

async function rowOf(counter: ChildProcess, { name, id, fen, depth }: (typeof CASES)[number]): Promise<string[]> {
  const game = await loadGame(id);
  const position = fen ? game.position(fen) : game.start();
  const lines = position.perft(depth);
  const counting =
    (library: string, plies: number, times = 1): Job =>
    async () => {
      counter.send({ library, times, id, fen: String(position), depth: plies });
      return (await once(counter, 'message', { signal: AbortSignal.timeout(60_000) }))[0];
    };

  const peers = new Map<string, [job: Job, lines: number]>();
  if (id === 'chess') {
    peers.set('chessops', [counting('chessops', depth), lines]);
    // One ply less, or it would take most of the run.
    peers.set('chess.js', [counting('chess.js', depth - 1), position.perft(depth - 1)]);
    if (STOCKFISH) peers.set('Stockfish', [() => nativePerft(STOCKFISH, id, fen, depth), lines]);
  }
  if (FAIRY) peers.set('Fairy-Stockfish', [() => nativePerft(FAIRY, id, fen, depth), lines]);

  const ours = counting('Boardwright', depth, Math.ceil(LINES_A_ROUND / lines));
  const rates = [...(await race(new Map([['ours', ours]]), 1)).values()].map(({ rate }) => rate);
  const cells = PEERS.map(() => '');
  for (const [peer, [job, expected]] of peers) {
    const [own, theirs] = await racePair(ours, job, ROUNDS[peer]!);
    if (theirs.work !== expected)
      throw new Error(`${name}: ${peer} counts ${theirs.work}, and Boardwright ${expected}`);
    const times = ratio(own, theirs);
    cells[PEERS.indexOf(peer)] = `${(theirs.rate / 1e6).toFixed(1)} (**${times.toFixed(times < 1 ? 2 : 1)}×**)`;
    rates.push(...own.rates);
  }
  return [name, String(depth), whole(lines), (median(rates) / 1e6).toFixed(1), ...cells];
}

export async function benchPerft(): Promise<void> {
  if (!FAIRY || !STOCKFISH) console.log('\nFor the native peers: apt-get install stockfish fairy-stockfish');
  const counter = fork(new URL('perft-counter.js', import.meta.url), { execArgv: [] });
  const rows: string[][] = [];
  try {
    for (const each of CASES) rows.push(await rowOf(counter, each));
  } finally {
    counter.kill();
  }
  printTable(
    'Perft on one thread with no cache: millions of lines a second (and our ratio to each peer)',
    ['Position', 'Depth', 'Lines', 'Boardwright', ...PEERS],
    rows,
  );
}
