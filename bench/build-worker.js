// Times one build, under Node alone, for the reason that perft-counter.js gives. Its folder is the argument.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const entry = (path) => import(pathToFileURL(resolve(process.argv[2], 'dist', path)).href);
const [{ loadGame }, { createGeneralPlayer }] = await Promise.all(['game/node.js', 'players/node.js'].map(entry));
const player = createGeneralPlayer();
const starts = new Map();

process.on('message', async ({ id, options, fen, depth, nodes }) => {
  const name = JSON.stringify([id, options, fen]);
  if (!starts.has(name))
    starts.set(name, await loadGame(id, options).then((game) => (fen ? game.position(fen) : game.start())));
  const [start, began] = [starts.get(name), performance.now()];
  const work = depth ? start.perft(depth) : (await player.choose({ start, actions: [] }, { nodes, seed: 1 })).nodes;
  process.send({ work, milliseconds: performance.now() - began });
});
process.on('disconnect', () => process.exit());
process.send('ready');
