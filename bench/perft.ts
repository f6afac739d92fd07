import { loadGame } from 'boardwright';
import { Chess as ChessJs } from 'chess.js';
import { Chess } from 'chessops/chess';
import { perft } from 'chessops/debug';
import { parseFen } from 'chessops/fen';
import { type Job, median, printTable, race, ratio, type Timing, whole } from './timing.ts';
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

export async function benchPerft(): Promise<void> {
  const [fairy, stockfish] = ['fairy-stockfish', 'stockfish'].map(findEngine);
  if (!fairy || !stockfish) console.log('\nFor the native peers: apt-get install stockfish fairy-stockfish');

  const rows: string[][] = [];
  for (const { name, id, fen, depth } of CASES) {
    const game = await loadGame(id);
    const position = fen ? game.position(fen) : game.start();
    const text = String(position);
    const jobs = new Map<string, Job>();
    if (id === 'chess') {
      jobs.set('chessops', () => perft(Chess.fromSetup(parseFen(text).unwrap()).unwrap(), depth));
      // One ply less, or it would take most of the run.
      jobs.set('chess.js', () => new ChessJs(text).perft(depth - 1));
      if (stockfish) jobs.set('Stockfish', () => nativePerft(stockfish, id, fen, depth));
    }
    if (fairy) jobs.set('Fairy-Stockfish', () => nativePerft(fairy, id, fen, depth));

    const lines = position.perft(depth);
    const ours: Job = () => {
      let counted = 0;
      while (counted < LINES_A_ROUND) counted += position.perft(depth);
      return counted;
    };
    const rates = [...(await race(new Map([['ours', ours]]), 1)).values()].map(({ rate }) => rate);
    const cells = PEERS.map(() => '');
    for (const [peer, job] of jobs) {
      const pair = new Map([
        ['ours', ours],
        [peer, job],
      ]);
      const [own, theirs] = [...(await race(pair, ROUNDS[peer]!)).values()] as [Timing, Timing];
      const expected = peer === 'chess.js' ? position.perft(depth - 1) : lines;
      if (theirs.work !== expected)
        throw new Error(`${name}: ${peer} counts ${theirs.work}, and Boardwright ${expected}`);
      const times = ratio(own, theirs);
      cells[PEERS.indexOf(peer)] = `${(theirs.rate / 1e6).toFixed(1)} (**${times.toFixed(times < 1 ? 2 : 1)}×**)`;
      rates.push(...own.rates);
    }
    rows.push([name, String(depth), whole(lines), (median(rates) / 1e6).toFixed(1), ...cells]);
  }
  printTable(
    'Perft on one thread with no cache: millions of lines a second (and our ratio to each peer)',
    ['Position', 'Depth', 'Lines', 'Boardwright', ...PEERS],
    rows,
  );
}
