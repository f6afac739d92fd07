import type { Command } from 'commander';
import { nounFor } from '../formats/words.ts';
import type { Position } from '../game/index.ts';
import { coreOf, definitionOf } from '../game/internal.ts';
import type { SolveProgress, SolveReport } from '../players/solver/report.ts';
import type { Analysis } from '../players/solver/value.ts';
import { HALFMOVE_CLOCK } from '../rules/core/state.ts';
import { BoardwrightError } from '../rules/error.ts';
import { type DataFlags, takesData } from './data.ts';
import { type GameFlags, openPosition, takesPosition } from './game.ts';
import { warnOfDamage } from './players.ts';

/** Milliseconds between lines of progress. A terminal writes each over the last. */
const PROGRESS_INTERVAL = { terminal: 500, log: 5000 } as const;
const CLEAR_LINE = '\r\x1b[K';

const whole = (count: number): string => count.toLocaleString('en');
const pliesOf = (count: number): string => `${whole(count)} ${nounFor(count, 'ply', 'plies')}`;

function progressReporter(): (progress: SolveProgress) => void {
  const { isTTY } = process.stderr;
  // Exploring begins in silence, since it may be only the short try that comes before a refusal.
  let shown = { stage: 'exploring', at: performance.now() };
  return ({ stage, done, total }) => {
    if (
      shown.stage === stage &&
      performance.now() - shown.at < (isTTY ? PROGRESS_INTERVAL.terminal : PROGRESS_INTERVAL.log)
    )
      return;
    shown = { stage, at: performance.now() };
    const line =
      stage === 'exploring'
        ? `Exploring: ${whole(total)} positions found, ${whole(total - done)} to look into`
        : `Solving: ${Math.floor((100 * done) / total)}% of ${whole(total)} positions`;
    process.stderr.write(isTTY ? CLEAR_LINE + line : `${line}\n`);
  };
}

function describeTable({ win, draw, loss, longest, counted, symmetries }: SolveReport, { turn }: Position): string[] {
  const what = counted === 'placements' ? `placements with ${turn} to move` : 'positions within reach, after symmetry';
  return [
    `${whole(win + draw + loss)} ${what}: ${whole(win)} won, ${whole(draw)} drawn, ${whole(loss)} lost`,
    `Symmetries: ${symmetries}. Longest win: ${pliesOf(longest)}.`,
  ];
}

function describePosition(position: Position, { result, plies, actions }: Analysis): string[] {
  const outcome = position.outcome();
  if (outcome) return [`The game is over: ${position.game.describe(outcome).words}.`];
  const best = position.actions().filter(({ id }) => actions[id]?.result === result && actions[id].plies === plies);
  const verdict = `A ${result} for ${position.turn}${plies === undefined ? '' : ` in ${pliesOf(plies)}`}`;
  return [`${verdict}${best.length > 0 ? `. Best: ${best.map(({ text }) => text).join(' ')}` : '.'}`];
}

/** Names the draws by a count of plies that could come before the end, since the tables leave them out. */
function warnOfCounts(position: Position, { plies }: Analysis): void {
  if (!plies) return;
  const quiet = coreOf(position).state[HALFMOVE_CLOCK] ?? 0;
  for (const { reason, result, condition } of definitionOf(position.game).endings) {
    if (result !== 'draw' || (condition.type !== 'plies without progress' && condition.type !== 'standoff')) continue;
    const left =
      condition.type === 'standoff' ? (position.countdown()?.plies ?? condition.count) : condition.count - quiet;
    const { words } = position.game.describe({ reason, winner: null });
    if (plies > left) console.error(`note: the result leaves out a draw that might come first: ${words}`);
  }
}

async function solve(name: string, flags: GameFlags & DataFlags & { force?: boolean }): Promise<void> {
  const position = await openPosition(name, flags);
  const { Tablebase } = await import('../players/solver/node/index.ts');
  const tablebase = new Tablebase(position.game, flags.data, { onDamage: warnOfDamage });

  const lines: string[] = [];
  if (flags.position === undefined || !tablebase.analyse(position)) {
    const report = await tablebase
      .solve(position, { force: flags.force, onProgress: progressReporter() })
      .finally(() => {
        if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
      });
    if (report) {
      console.error(`The solution is in ${tablebase.path}`);
      lines.push(...describeTable(report, position));
    }
  }
  const analysis = tablebase.analyse(position);
  if (!analysis) throw new BoardwrightError('unreadable-file', `cannot read back the solution in ${tablebase.path}`);
  warnOfCounts(position, analysis);
  console.log([...lines, ...describePosition(position, analysis), analysis.result].join('\n'));
}

export function addSolve(program: Command): void {
  takesData(takesPosition(program.command('solve')))
    .description('solve a small game, and print win, draw or loss for the side to move')
    .option('--force', 'explore a game even though its estimated size is past the limit')
    .action(solve);
}
