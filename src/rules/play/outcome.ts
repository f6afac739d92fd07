import { opponent, SIDES, type Side } from '../board/board.ts';
import { meetsOnBoard } from '../core/board-endings.ts';
import type { Core } from '../core/core.ts';
import { generateRegardless } from '../core/generate.ts';
import { declare, winnerBy } from '../core/make.ts';
import { inCheck } from '../core/safety.ts';
import { EN_PASSANT, ENDED, HALFMOVE_CLOCK, PENDING, PHASE, PLAYING } from '../core/state.ts';
import type { Condition, Definition, Pair } from '../definition.ts';
import { freeActions, mayPass } from './actions.ts';
import { cycleOf, type HistoryEntry, perpetualChecker } from './history.ts';
import { setHuffable } from './huffing.ts';
import { canWin, countPieces, hasCountedMaterial } from './material.ts';
import { settlement } from './wager.ts';

/** The ways that any game can be ended from outside its rules. */
export const OUTSIDE_REASONS = ['resignation', 'timeout', 'forfeit', 'agreement'] as const;
export type OutsideReason = (typeof OUTSIDE_REASONS)[number];

/** The reason for the draw when a side can do nothing, and the rules do not say what follows. */
export const STUCK = 'no-moves';

export interface Result {
  readonly winner: Side | null;
  readonly reason: string;
  readonly scores?: Pair<number>;
}

/** The reasons that `PENDING` indexes. */
export const reasonsOf = ({ endings }: Definition): string[] => [
  ...endings.map(({ reason }) => reason),
  ...OUTSIDE_REASONS,
];

const ADVISORY: readonly Condition['type'][] = [
  'repeated',
  'perpetual check',
  'plies without progress',
  'standoff',
  'neither can win',
];

/** Whether real records go on past an ending: those by repetition, move count and material. */
export const goesOnPast = ({ tables }: Core, reason: string): boolean =>
  tables.definition.endings.some((ending) => ending.reason === reason && ADVISORY.includes(ending.condition.type));

/** The ending that has been declared, if any. */
export function declared({ state }: Core): { ending: number; winner: Side | null } | undefined {
  if (state[PHASE] !== ENDED) return undefined;
  const winner = state[PENDING]! & 3;
  return { ending: state[PENDING]! >> 2, winner: winner === 2 ? null : (winner as Side) };
}

/** Ends the game against a side, or else in a draw. A side that could never win does not win on time. */
export function endFromOutside(core: Core, reason: OutsideReason, loser: Side | undefined): void {
  const winner =
    loser === undefined || (reason === 'timeout' && !canWin(core, opponent(loser))) ? null : opponent(loser);
  declare(core, reasonsOf(core.tables.definition).indexOf(reason), winner);
  core.set(EN_PASSANT, 0);
  setHuffable(core, []);
}

/** Judges the core's position, which is that of `moment`. */
export function resultOf(core: Core, entry: HistoryEntry): Result | undefined {
  const { definition, precedence } = core.tables;
  const known = declared(core);
  if (!known && core.state[PHASE] !== PLAYING) return undefined;
  const resultFor = (reason: string, winner: Side | null, points?: number): Result => {
    if (definition.wager) return { winner, reason, scores: settlement(core, winner) };
    if (points === undefined) return { winner, reason };
    return { winner, reason, scores: winner === 0 ? [points, 1 - points] : [1 - points, points] };
  };
  if (known && known.ending >= definition.endings.length)
    return resultFor(reasonsOf(definition)[known.ending]!, known.winner);

  let stuck: boolean | undefined;
  const isStuck = (): boolean => {
    stuck ??= generateRegardless(core) === 0 && freeActions(core, core.turn).length === 0;
    return stuck;
  };
  for (const index of precedence) {
    const { reason, result, condition, points } = definition.endings[index]!;
    if (known?.ending === index) return resultFor(reason, known.winner, points);
    const subject = subjectOf(core, entry, condition, index, isStuck);
    if (subject !== undefined) return resultFor(reason, winnerBy(result, subject), points);
  }
  return !mayPass(core) && isStuck() ? resultFor(STUCK, null) : undefined;
}

/** The side that meets a condition, if either does. */
function subjectOf(
  core: Core,
  entry: HistoryEntry,
  condition: Condition,
  ending: number,
  isStuck: () => boolean,
): Side | undefined {
  const { turn } = core;
  const last = (holds: boolean): Side | undefined => (holds ? opponent(turn) : undefined);
  switch (condition.type) {
    case 'no moves':
      return isStuck() ? turn : undefined;
    case 'checkmate':
      return inCheck(core, turn) && isStuck() ? turn : undefined;
    case 'pieces at most':
      return [turn, opponent(turn)].find((side) => meetsOnBoard(core, side, condition));
    case 'reaches':
      return [opponent(turn), turn].find((side) => meetsOnBoard(core, side, condition));
    case 'repeated':
      return last(cycleOf(core, entry, condition.count) !== undefined);
    case 'perpetual check': {
      const cycle = cycleOf(core, entry, condition.count);
      return cycle && perpetualChecker(cycle);
    }
    case 'plies without progress':
      return last(core.state[HALFMOVE_CLOCK]! >= condition.count);
    case 'standoff':
      return last(core.state[core.counts + ending]! >= condition.count);
    case 'neither can win': {
      const counts = countPieces(core);
      return last(SIDES.every((side) => !canWin(core, side, counts)));
    }
    case 'captures':
    case 'passes':
      return undefined;
  }
}

/** The standoff that is nearest its end, among those that are running. */
export function countdown(core: Core): { reason: string; plies: number } | undefined {
  return core.tables.definition.endings
    .flatMap(({ reason, condition }, ending) =>
      condition.type === 'standoff' && hasCountedMaterial(core, condition)
        ? [{ reason, plies: Math.max(0, condition.count - core.state[core.counts + ending]!) }]
        : [],
    )
    .sort((a, b) => a.plies - b.plies)[0];
}
