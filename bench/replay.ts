import { readFileSync } from 'node:fs';
import { loadGame } from 'boardwright';
import { makeRecord, RecordError, readRecords, writeRecord } from 'boardwright/records';
import { Chess } from 'chess.js';
import { makeFen } from 'chessops/fen';
import { parsePgn, startingPosition } from 'chessops/pgn';
import { parseSan } from 'chessops/san';
import { pick, seeded } from '../test/support/random.ts';
import { sharedFile } from '../test/support/shared.ts';
import { type Job, printTable, race, ratio, whole } from './timing.ts';

const ROUNDS = 7;
/** The quick libraries read the file so many times a round, to be timed over about as long as the slow one. */
const PASSES = 20;

async function randomGames(): Promise<string> {
  const game = await loadGame('chess');
  const random = seeded(1);
  return Array.from({ length: 100 }, () => {
    const moves = [];
    for (let position = game.start(); moves.length < 62 && !position.outcome(); ) {
      const move = pick(position.moves(), random);
      moves.push(move);
      position = position.play(move);
    }
    return writeRecord(makeRecord(game.start(), moves));
  }).join('\n');
}

/** Each library reads the text, checks every move, and gives each game's plies and final FEN. */
type Replayer = (text: string) => Promise<[plies: number, fen: string][]>;

const REPLAYERS: Record<string, Replayer> = {
  async Boardwright(text) {
    const games: [number, string][] = [];
    for await (const record of readRecords(text)) {
      if (record instanceof RecordError) throw record;
      games.push([record.plies.length, String(record.position)]);
    }
    return games;
  },
  chessops: async (text) =>
    parsePgn(text).map(({ headers, moves }) => {
      const position = startingPosition(headers).unwrap();
      let plies = 0;
      for (const { san } of moves.mainline()) {
        const move = parseSan(position, san);
        if (!move) throw new Error(`chessops refuses ${san}`);
        position.play(move);
        plies++;
      }
      return [plies, makeFen(position.toSetup())];
    }),
  // It reads one game at a time. Its `history()` would replay the game again, so the plies come from the last move number.
  'chess.js': async (text) =>
    text.split(/\n(?=\[Event )/).map((game) => {
      const chess = new Chess();
      chess.loadPgn(game);
      return [2 * (chess.moveNumber() - 1) + Number(chess.turn() === 'b'), chess.fen()];
    }),
};

export async function benchReplay(): Promise<void> {
  const path = sharedFile('public/chess.js/benchmark.pgn');
  const text = path ? readFileSync(path, 'utf8') : await randomGames();
  const answers = new Set<string>();
  const jobs = Object.entries(REPLAYERS).map(([name, replay]): [string, Job] => [
    name,
    async () => {
      const start = performance.now();
      const passes = name === 'chess.js' ? 1 : PASSES;
      let games = await replay(text);
      for (let pass = 1; pass < passes; pass++) games = await replay(text);
      const milliseconds = performance.now() - start;
      answers.add(JSON.stringify(games));
      return { work: passes * games.reduce((sum, [plies]) => sum + plies, 0), milliseconds };
    },
  ]);
  const timings = [...(await race(new Map(jobs), ROUNDS))];
  if (answers.size > 1) throw new Error('the libraries reached different positions');
  const ours = timings[0]![1];
  printTable(
    `Replay ${path ? "chess.js's benchmark.pgn" : '100 random games'}, checking every move`,
    ['Library', 'Plies a second', 'Boardwright is'],
    timings.map(([name, theirs], index) => [
      name,
      whole(theirs.rate),
      index ? `**${ratio(ours, theirs).toFixed(1)}×**` : '',
    ]),
  );
}
