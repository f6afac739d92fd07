import { type Cell, opponent, type Side } from '../board/board.ts';
import { type Code, EMPTY, sideOf } from '../compile/forms.ts';
import { CAPTURES_EN_PASSANT, CRITICAL, PROGRESS, ROYAL } from '../compile/tables.ts';
import type { Ending } from '../definition.ts';
import { ALLOWS_EN_PASSANT, arrivalOf, DROP, EXTENDED, fromOf, type Move, toOf, typeOf } from '../move.ts';
import { enPassantMoveOf } from './candidates.ts';
import type { Core } from './core.ts';
import { escapesOf } from './escapes.ts';
import { capturesAt, capturesEnd, endsOf } from './extended.ts';
import { movePieces, recordCapture } from './move-pieces.ts';
import { codeOn, EN_PASSANT, ENDED, FLEEING, HALFMOVE_CLOCK, PENDING, PHASE, stateAt, TURN } from './state.ts';

/** Plays one of the moves that `generate` found. An attacker wins its duel. `core.pop()` takes it back. */
export function make(core: Core, move: Move): void {
  const { tables, turn: side } = core;
  const type = typeOf(move);
  const clock = stateAt(HALFMOVE_CLOCK);
  core.push();
  core.set(TURN, opponent(side));
  if (stateAt(EN_PASSANT) !== 0) core.set(EN_PASSANT, 0);
  if (type === EXTENDED) {
    makeExtended(core, side, move);
    return;
  }

  const mover = type === DROP ? arrivalOf(move, side) : codeOn(fromOf(move));
  const victim = type <= ALLOWS_EN_PASSANT ? codeOn(toOf(move)) : EMPTY;
  const progress = (tables.traits[mover]! & PROGRESS) !== 0;
  movePieces(core, side, move);
  core.set(HALFMOVE_CLOCK, progress || victim !== EMPTY ? 0 : clock + 1);
  if (type === ALLOWS_EN_PASSANT && hasCaptor(core, side, move)) core.set(EN_PASSANT, move);
  if (tables.traits[victim]! & CRITICAL && sideOf(victim) !== side) {
    if (!startFlight(core, victim, toOf(move))) judgeCapture(core, mover, victim);
    else if (!progress) core.set(HALFMOVE_CLOCK, clock + 1);
  }
}

function makeExtended(core: Core, side: Side, move: Move): void {
  const { moveData, tables } = core;
  const mover = codeOn(fromOf(endsOf(moveData, move)));
  const first = capturesAt(moveData, move);
  const end = capturesEnd(moveData, move);
  for (let at = first; at < end; at++) {
    const victim = codeOn(moveData[at]!);
    if (tables.traits[victim]! & CRITICAL && sideOf(victim) !== side) judgeCapture(core, mover, victim);
  }
  movePieces(core, side, move);
  core.set(HALFMOVE_CLOCK, end > first || tables.traits[mover]! & PROGRESS ? 0 : stateAt(HALFMOVE_CLOCK) + 1);
}

/** Whether an enemy stands where it might answer a move en passant. */
function hasCaptor(core: Core, side: Side, move: Move): boolean {
  const { captorCells } = enPassantMoveOf(core, side, move)!;
  for (let index = 0; index < captorCells.length; index++) {
    const code = codeOn(captorCells[index]!);
    if (core.tables.traits[code]! & CAPTURES_EN_PASSANT && sideOf(code) !== side) return true;
  }
  return false;
}

/** A piece that has been landed on, and has an escape open to it, is not captured after all. */
function startFlight(core: Core, victim: Code, cell: Cell): boolean {
  if (escapesOf(core, victim, cell).length === 0) return false;
  recordCapture(core, opponent(sideOf(victim)), victim, -1);
  core.set(PHASE, FLEEING);
  core.set(PENDING, (victim << 10) | cell);
  return true;
}

/** Ends the game if this capture does. It gives way to an earlier capture's ending of higher precedence. */
export function judgeCapture(core: Core, captor: Code, victim: Code): void {
  const { kinds, traits, definition, precedence } = core.tables;
  for (const index of precedence) {
    if (stateAt(PHASE) === ENDED && stateAt(PENDING) >> 2 === index) return;
    const { condition, result } = definition.endings[index]!;
    // Only chance, or an action out of turn, lets a royal piece be taken. Its side has then been mated in deed.
    if (condition.type === 'checkmate' && traits[victim]! & ROYAL) {
      declare(core, index, winnerBy(result, sideOf(victim)));
      return;
    }
    if (condition.type !== 'captures' || condition.victim !== kinds[victim]) continue;
    if (condition.captor !== undefined && condition.captor !== kinds[captor]) continue;
    declare(core, index, winnerBy(result, sideOf(captor)));
    return;
  }
}

export const winnerBy = (result: Ending['result'], subject: Side): Side | null =>
  result === 'draw' ? null : result === 'win' ? subject : opponent(subject);

/** Records an ending that the pieces will not show. */
export function declare(core: Core, ending: number, winner: Side | null): void {
  core.set(PHASE, ENDED);
  core.set(PENDING, (ending << 2) | (winner ?? 2));
}
