import { expect, test } from 'vitest';
import { loadGame, parseGame } from '../../src/game/index.ts';
import { type Player, playtest, think } from '../../src/players/index.ts';
import { findingsOf } from '../../src/players/playtest/findings.ts';
import { createRandomPlayer } from '../../src/players/random.ts';
import { tallyOf } from '../../src/players/tally.ts';
import { run } from '../support/cli.ts';
import { SAMPLE } from './games.ts';

/** The general player, on this thread. */
const thinker = (): Player => ({
  name: 'Here',
  choose: async ({ start }, effort) => think(start, effort),
  close: async () => {},
});

/** Each Runner has one move, so whoever starts arrives first. The Stones are stuck behind them. */
const race = (more = '') => `
format: 1
name: Race
sides: [White, Black]
board: { files: 3, ranks: 5 }
pieces:
  Runner: { moves: { step: forward, to: empty } }
  Stone: { moves: { step: forward, to: enemy } }
start: { position: 1sr/3/3/3/RS1${more} }
end:
  home: { win: { reaches: far edge }, says: Home first }
  blocked: { lose: no moves }
`;

test('a game whose figures are known gets them all', async () => {
  const report = await playtest((await parseGame(race(', first: Black'))).start(), thinker, { games: 12 });
  const use = (side: string, name: string, moves: number, idle: string[] = []) => ({
    side,
    name,
    moves,
    games: moves && 12,
    idle,
  });
  expect(report).toMatchObject({
    games: 12,
    distinct: 1,
    unfinished: 0,
    first: { side: 'Black', opponent: 'White', wins: 12, draws: 0, losses: 0, score: 1 },
    length: { mean: 7, median: 7, shortest: 7, longest: 7, spans: [{ from: 7, to: 7, games: 12 }] },
    branching: { mean: 1, most: 1 },
    endings: [
      { reason: 'home', words: 'Home first', games: 12 },
      { reason: 'blocked', games: 0 },
    ],
    pieces: [
      use('White', 'Runner', 36),
      use('White', 'Stone', 0, ['b1']),
      use('Black', 'Runner', 48),
      use('Black', 'Stone', 0, ['b5']),
    ],
  });
  // Twelve games would give 1.96 * sqrt(14 * 2 / 16 ** 3), but these are one game.
  expect(report.first.margin).toBeCloseTo(0.16205 * Math.sqrt(12), 3);
  expect(findingsOf(report)).toEqual([
    'Black moved first and scored 100% ± 56%: that is within the margin of an even game.',
    expect.stringMatching(/^Only 1 of the 12 games/),
    'No White Stone ever moved.',
    'No Black Stone ever moved.',
  ]);
});

test('three wins in three games prove nothing, and thirty in thirty do', async () => {
  const report = await playtest((await parseGame(race())).start(), thinker, { games: 1 });
  const verdictOn = (games: number) =>
    findingsOf({ ...report, games, distinct: games, first: { ...report.first, ...tallyOf(Array(games).fill(1)) } })[0];
  expect(verdictOn(3)).toMatch(/more games are needed/);
  expect(verdictOn(30)).toMatch(/the game favours White/);
});

test('a game that is stopped counts as drawn, and a piece that stays while its fellows move is named', async () => {
  const game = await parseGame(race().replace('1sr/3/3/3/RS1', '2r/3/1s1/1R1/RR1'));
  const report = await playtest(game.start(), thinker, { games: 2, maxPlies: 1, openingPlies: 0 });
  expect(report).toMatchObject({ unfinished: 2, first: { draws: 2, score: 0.5 } });
  expect(findingsOf(report)).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/^2 games had not ended after 1 /),
      'The White Runner on b2 and b1 never moved.',
    ]),
  );
});

test('dice are no choices, and every ply is a piece’s move or a pass', async () => {
  const start = (await loadGame('jetan', { contest: 'duel' })).start();
  const { pieces, length, games } = await playtest(start, createRandomPlayer, { games: 2, maxPlies: 150 });
  const moves = pieces.reduce((sum, piece) => sum + piece.moves, 0);
  expect(moves).toBeLessThanOrEqual(games * length.mean);
  expect(moves).toBeGreaterThan(0.9 * games * length.mean);
});

test('it can be stopped, and refuses bad terms', async () => {
  const start = (await parseGame(SAMPLE)).start();
  const stop = new AbortController();
  const onGame = () => stop.abort(new Error('enough'));
  await expect(playtest(start, createRandomPlayer, { signal: stop.signal, onGame })).rejects.toThrow('enough');
  await expect(playtest(start, thinker, { games: 0 })).rejects.toThrow('`games` must be a whole number from 1 up');
});

test('the command gives the library’s report, however many jobs it has', async () => {
  const { status, stdout, stderr } = run(
    ['playtest', '-', '--json', '--games', '6', '--nodes', '100', '--jobs', '2'],
    SAMPLE,
  );
  const report = await playtest((await parseGame(SAMPLE)).start(), thinker, { games: 6, nodes: 100 });
  expect([status, stderr.trimEnd().split('\n').at(-1)]).toEqual([0, 'Played 6 of 6 games']);
  expect(JSON.parse(stdout)).toEqual({ ...report, findings: findingsOf(report) });
  expect(report.distinct).toBe(6);
  expect(run(['playtest', '-', '--position', 'R2/3/3/3/3 b'], race())).toMatchObject({
    status: 1,
    stderr: 'error: the game is over, won by White: home first\n',
  });
});
