import type { Cell } from '../../rules/board/board.ts';
import type { MoveAct } from '../../rules/play/actions.ts';
import type { MoveList } from './list.ts';

/** What a piece of text says about a move. What it leaves out may be anything. */
export interface Pattern {
  /** The names of the kinds that may move. */
  readonly movers?: readonly string[];
  readonly origins?: readonly Cell[] | 'hand';
  readonly stops: readonly Cell[];
  readonly to: Cell;
  /** It captures nothing, as a pawn's move that names no file. */
  readonly quiet?: boolean;
  /** The name of the kind that the piece becomes. */
  readonly promotion?: string;
}

/** Whether a move is by a piece that the pattern allows, wherever it goes. */
export function fitsOrigin(list: MoveList, { movers, origins }: Pattern, { mover, from }: MoveAct): boolean {
  if (movers && !movers.includes(list.piece(mover).name)) return false;
  return origins === 'hand' || from === undefined
    ? origins === 'hand' && from === undefined
    : !origins || origins.includes(from);
}

/** Whether it names the file that it ends on as its origin, as `bb3` does. */
export const isAlongFile = ({ origins, to }: Pattern): boolean => origins !== 'hand' && !!origins?.includes(to);

function isSubsequence(some: readonly Cell[], all: readonly Cell[]): boolean {
  let found = 0;
  for (const cell of all) if (cell === some[found]) found++;
  return found === some.length;
}

/** The moves that fit a pattern best. */
export function matching(list: MoveList, pattern: Pattern, acts: readonly MoveAct[]): MoveAct[] {
  const { origins, stops, to, quiet, promotion } = pattern;
  const namesCell = origins !== 'hand' && origins?.length === 1;
  const fitting: MoveAct[] = [];
  for (const act of acts) {
    const fits =
      (act.castling ? namesCell && (act.to === to || act.castling.from === to) : act.to === to) &&
      fitsOrigin(list, pattern, act) &&
      isSubsequence(stops, act.stops) &&
      !(quiet && act.captures.length > 0) &&
      (promotion === undefined || list.promotion(act)?.name === promotion);
    if (fits) fitting.push(act);
  }
  return fitting.length < 2 ? fitting : likeliest(list, pattern, fitting);
}

function likeliest(list: MoveList, { stops, promotion }: Pattern, fitting: MoveAct[]): MoveAct[] {
  let found = fitting;
  const prefer = (test: (act: MoveAct) => boolean): void => {
    if (found.some(test)) found = found.filter(test);
  };
  prefer((act) => !act.castling);
  prefer((act) => act.stops.length === stops.length);
  if (promotion === undefined) prefer((act) => !list.promotion(act));
  return found;
}
