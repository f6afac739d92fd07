import { appendFileSync } from 'node:fs';
import type { Command } from 'commander';
import { plural } from '../formats/words.ts';
import type { Game } from '../game/index.ts';
import { MATCH_DEFAULTS, type Match, type MatchGame, playMatch } from '../players/match.ts';
import { makeRecord, writeRecord } from '../records/index.ts';
import { playerTags } from '../records/write-tags.ts';
import type { DataFlags } from './data.ts';
import { type GameFlags, openPosition, takesPosition } from './game.ts';
import { type EffortFlags, openPlayer, PLAYER_HELP, startsFor, takesLimits, warnOfRestart } from './players.ts';
import { STDIO, writeOutput } from './streams.ts';
import { openTuning } from './tuning.ts';
import { readSeed, wholeNumber } from './values.ts';

type Names = readonly [string, string];
type MatchFlags = GameFlags &
  EffortFlags &
  DataFlags &
  typeof MATCH_DEFAULTS & { readonly output?: string; readonly json?: boolean };

const bySide = ({ side, start }: MatchGame, [a, b]: Names): Names => (side === start.game.sides[0] ? [a, b] : [b, a]);

function recordOf(played: MatchGame, names: Names): string {
  const { start, actions, outcome, round } = played;
  const [first, second] = playerTags(start.game);
  const seated = bySide(played, names);
  const tags = {
    Event: `${names[0]} against ${names[1]}`,
    Date: new Date().toISOString().slice(0, 10).replaceAll('-', '.'),
    Round: String(round),
    [first]: seated[0],
    [second]: seated[1],
    ...(!outcome && { Termination: 'adjudication' }),
  };
  const record = makeRecord(start, actions, { tags, outcome: outcome ?? { winner: null, reason: 'agreement' } });
  return `${writeRecord(record).trimEnd()}\n\n`;
}

function gameInWords({ round, side, outcome, points, start }: MatchGame, [name]: Names): string {
  const verb = points === 1 ? 'wins' : points === 0 ? 'loses' : 'draws';
  return `Game ${round}: ${name} ${verb} as ${side} (${outcome ? start.game.describe(outcome).words : 'Ply limit'})`;
}

function matchInWords(
  { wins, draws, losses, score, margin, games }: Match,
  names: Names,
  game: Game,
  cap: number,
): string {
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const stopped = games.filter(({ outcome }) => !outcome).length;
  const elo = Math.round(400 * Math.log10(score / (1 - score)));
  return [
    `${game.name}: ${names[0]} against ${names[1]}, ${plural(games.length, 'game')}`,
    `${wins} won, ${draws} drawn${stopped > 0 ? ` (${stopped} at the limit of ${cap} plies)` : ''}, ${losses} lost`,
    ...(Number.isFinite(elo) ? [`Elo difference: about ${elo > 0 ? '+' : ''}${elo}`] : []),
    `Score: ${wins + draws / 2}/${games.length}, ${percent(score)} ± ${percent(margin)}`,
  ].join('\n');
}

async function match(name: string, a: string, b: string, flags: MatchFlags): Promise<void> {
  const start = await openPosition(name, flags);
  const tuning = await openTuning(flags.tuning, flags);
  const entrants = [
    await openPlayer(a, start.game, flags, tuning),
    await openPlayer(b, start.game, flags, tuning),
  ] as const;
  const { output } = flags;
  // A file that cannot be written is found out before the first game, and each game is kept as soon as it ends.
  if (output !== undefined) await writeOutput(output, new Uint8Array());
  const onGame = (played: MatchGame): void => {
    console.error(gameInWords(played, [a, b]));
    if (output === STDIO) process.stdout.write(recordOf(played, [a, b]));
    else if (output !== undefined) appendFileSync(output, recordOf(played, [a, b]));
  };
  const result = await playMatch(startsFor(start, flags), entrants, { ...flags, onGame, onRestart: warnOfRestart });
  const summary = flags.json
    ? JSON.stringify({ ...result, games: result.games.length })
    : matchInWords(result, [a, b], start.game, flags.maxPlies);
  (output === STDIO ? console.error : console.log)(summary);
}

export function addMatch(program: Command): void {
  const { games, seed, openingPlies, maxPlies, jobs } = MATCH_DEFAULTS;
  takesLimits(takesPosition(program.command('match')))
    .description("play two players against each other, and print the first one's score with its 95% margin")
    .argument('<A>', 'a player')
    .argument('<B>', 'its opponent')
    .option('--games <N>', 'how many games; sides alternate', wholeNumber(1, 100_000), games)
    .option('--jobs <N>', 'how many games at a time', wholeNumber(1, 256), jobs)
    .option('--seed <N>', 'decides the openings and the dice', readSeed, seed)
    .option('--opening-plies <N>', 'random plies before the players take over', wholeNumber(0, 100), openingPlies)
    .option('--max-plies <N>', 'a game is drawn after so many', wholeNumber(1, 10_000), maxPlies)
    .option('-o, --output <FILE>', 'save the games as a record')
    .option('--json', 'print the score as JSON')
    .addHelpText('after', PLAYER_HELP)
    .action(match);
}
