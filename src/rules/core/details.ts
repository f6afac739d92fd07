import type { Cell } from '../board/board.ts';
import { type Code, EMPTY } from '../compile/forms.ts';
import { arrivalOf, CASTLE, DROP, fromOf, indexOf, type Move, PASSING, SCRIPTED, toOf, typeOf } from '../move.ts';
import type { Core } from './core.ts';
import { capturesAt, capturesEnd, endsOf, isUnfinished, stopsAt } from './script.ts';
import { codeOn } from './state.ts';

/** A move spelt out, for code that has time to allocate. */
export interface MoveDetails {
  /** Undefined for a drop. */
  readonly from: Cell | undefined;
  /** The landings before the last. */
  readonly stops: readonly Cell[];
  readonly to: Cell;
  readonly mover: Code;
  readonly arrives: Code;
  /** In the order that they fall. */
  readonly captures: readonly Cell[];
  readonly unfinished: boolean;
  readonly castling: { readonly name: string; readonly from: Cell; readonly to: Cell } | undefined;
}

const NO_CELLS: readonly Cell[] = [];

/** How many pieces a move captures. */
export function captureCount({ scripts }: Core, move: Move): number {
  if (typeOf(move) === SCRIPTED) return capturesEnd(scripts, move) - capturesAt(scripts, move);
  return typeOf(move) <= PASSING && codeOn(toOf(move)) !== EMPTY ? 1 : 0;
}

/** Spells out one of the moves that `generate` last found. */
export function detailsOf(core: Core, move: Move): MoveDetails {
  const { scripts, tables, turn } = core;
  const type = typeOf(move);
  const ends = endsOf(scripts, move);
  const from = type === DROP ? undefined : fromOf(ends);
  let to = toOf(ends);
  let arrives = arrivalOf(ends, turn);
  const mover = from === undefined ? arrives : codeOn(from);
  let stops = NO_CELLS;
  let captures = NO_CELLS;
  let castling: MoveDetails['castling'];

  if (type === SCRIPTED) {
    stops = [...scripts.subarray(stopsAt(move), capturesAt(scripts, move))];
    captures = [...scripts.subarray(capturesAt(scripts, move), capturesEnd(scripts, move))];
  } else if (type === CASTLE) {
    const rule = tables.castlings[turn][indexOf(move)]!;
    castling = { name: rule.name, from: to, to: rule.partnerTo };
    to = rule.to;
    arrives = tables.moved[mover]!;
  } else if (codeOn(to) !== EMPTY) {
    captures = [to];
  }
  const unfinished = type === SCRIPTED && isUnfinished(scripts, move);
  return { from, stops, to, mover, arrives, captures, unfinished, castling };
}
