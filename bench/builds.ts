// Perft and the search, on this build and on another, turn about: `npm run bench:builds -- FOLDER`, a built checkout.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { type Job, printTable, racePair, ratio } from './timing.ts';

const KIWIPETE = 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1';
const ROUNDS = 9;
const NODES = 200_000;

const CASES = [
  { name: 'Chess', id: 'chess', depth: 5 },
  { name: 'Chess, Kiwipete', id: 'chess', fen: KIWIPETE, depth: 4 },
  { name: 'Chess, Rook ending', id: 'chess', fen: '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1', depth: 6 },
  { name: 'Crazyhouse', id: 'crazyhouse', depth: 5 },
  { name: 'Xiangqi', id: 'xiangqi', depth: 4 },
  { name: 'International draughts', id: 'international-draughts', depth: 7 },
  { name: 'Pretwa, with huffing', id: 'pretwa', options: { captures: 'huffing' }, depth: 9 },
  { name: 'Jetan', id: 'jetan', depth: 3 },
  { name: 'Jetan, with duels', id: 'jetan', options: { contest: 'duel' }, depth: 3 },
];

const [other] = process.argv.slice(2);
if (!other) throw new Error('Name a built checkout to measure against.');

const rows: string[][] = [];
for (const { name, depth, ...setUp } of CASES) {
  // Processes of its own, so that no game's code is compiled for another's.
  const workers = ['.', other].map((folder) =>
    fork(new URL('build-worker.js', import.meta.url), [folder], { execArgv: [] }),
  );
  await Promise.all(workers.map((worker) => once(worker, 'message')));
  const row = [name];
  for (const task of [{ depth }, { nodes: NODES }]) {
    const [ours, theirs] = workers.map(
      (worker): Job =>
        async () => {
          worker.send({ ...setUp, ...task });
          return (await once(worker, 'message'))[0];
        },
    );
    const [own, peer] = await racePair(ours!, theirs!, ROUNDS);
    if (own.work !== peer.work) throw new Error(`${name}: the builds count ${own.work} and ${peer.work}`);
    row.push(ratio(own, peer).toFixed(2));
  }
  for (const worker of workers) worker.kill();
  rows.push(row);
}
printTable('Speed of this build, as a ratio to the other', ['Game', 'Perft', 'Search'], rows);
