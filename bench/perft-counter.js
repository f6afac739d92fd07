// Counts with any of the three libraries, under Node alone. The loader that runs the rest of the benchmark detaches an
// ArrayBuffer, after which V8 checks for that at every access to a typed array, and Boardwright loses an eighth of its speed.
import { loadGame } from 'boardwright';
import { Chess as ChessJs } from 'chess.js';
import { Chess } from 'chessops/chess';
import { perft } from 'chessops/debug';
import { parseFen } from 'chessops/fen';

const games = new Map();

const COUNTERS = {
  Boardwright: ({ id, fen, depth }) => games.get(id).position(fen).perft(depth),
  chessops: ({ fen, depth }) => perft(Chess.fromSetup(parseFen(fen).unwrap()).unwrap(), depth),
  'chess.js': ({ fen, depth }) => new ChessJs(fen).perft(depth),
};

process.on('message', async ({ library, times, ...task }) => {
  if (!games.has(task.id)) games.set(task.id, await loadGame(task.id));
  const start = performance.now();
  let work = 0;
  for (let count = 0; count < times; count++) work += COUNTERS[library](task);
  process.send({ work, milliseconds: performance.now() - start });
});
process.on('disconnect', () => process.exit());
