import type { Side } from '../board/board.ts';
import { type Code, EMPTY, sideOf } from '../compile/forms.ts';
import { CRITICAL, PROGRESS } from '../compile/tables.ts';
import { arrivalOf, DROP, EXTENDED, fromOf, MARKED, type Move, toOf, typeOf } from '../move.ts';
import type { Core } from './core.ts';
import { declareByCapture } from './declare.ts';
import { countCapture, movePieces } from './effects.ts';
import { capturesAt, capturesEnd, endsOf } from './extended.ts';
import { codeOn, HALFMOVE_CLOCK, stateAt } from './state.ts';

/**
 * Plays one of the moves that `generate` found, without waiting for chance, and with no hooks around it. `core.pop()`
 * takes it back. For a move of real play, use `make`.
 */
export function makeMove(core: Core, move: Move): void {
  core.push();
  playMove(core, move);
}

/** The same, within the position that is already pushed. */
export function playMove(core: Core, move: Move): void {
  const { turn: side } = core;
  const listeners = core.hooks.afterMove;
  if (core.hooks.turn === undefined) {
    core.passTurn();
    applyMove(core, side, move);
    if (typeOf(move) === MARKED) announceMarked(core, side, move);
  } else core.hooks.turn.play(move);
  for (let index = 0; index < listeners.length; index++) listeners[index]!.afterMove(side, move);
}

/** For a marked move that has ended the turn, once the turn has passed. */
export function announceMarked(core: Core, side: Side, move: Move): void {
  const listeners = core.hooks.afterMarkedMove;
  for (let index = 0; index < listeners.length; index++) listeners[index]!.afterMarkedMove(side, move);
}

/** A move's own effects, with the clock and the endings that its captures bring. It leaves the turn alone. */
export function applyMove(core: Core, side: Side, move: Move): void {
  if (typeOf(move) === EXTENDED) playExtended(core, side, move);
  else playShort(core, side, move);
}

function playShort(core: Core, side: Side, move: Move): void {
  const { tables } = core;
  const type = typeOf(move);
  const mover = type === DROP ? arrivalOf(move, side) : codeOn(fromOf(move));
  const victim = type <= MARKED ? codeOn(toOf(move)) : EMPTY;
  let captures = victim !== EMPTY;
  movePieces(core, side, move);
  if (tables.traits[victim]! & CRITICAL && sideOf(victim) !== side)
    captures = captureCritical(core, side, move, victim, mover);
  core.set(HALFMOVE_CLOCK, captures || tables.traits[mover]! & PROGRESS ? 0 : stateAt(HALFMOVE_CLOCK) + 1);
}

/** Says whether the capture stands. */
function captureCritical(core: Core, side: Side, move: Move, victim: Code, captor: Code): boolean {
  const isRescued = core.hooks.rescue.some((rules) => rules.rescue(victim, toOf(move)));
  if (isRescued) countCapture(core, side, victim, -1);
  else declareByCapture(core, captor, victim);
  return !isRescued;
}

function playExtended(core: Core, side: Side, move: Move): void {
  const { moveData, tables } = core;
  const mover = codeOn(fromOf(endsOf(moveData, move)));
  const first = capturesAt(moveData, move);
  const end = capturesEnd(moveData, move);
  for (let at = first; at < end; at++) {
    const victim = codeOn(moveData[at]!);
    if (tables.traits[victim]! & CRITICAL && sideOf(victim) !== side) declareByCapture(core, mover, victim);
  }
  movePieces(core, side, move);
  core.set(HALFMOVE_CLOCK, end > first || tables.traits[mover]! & PROGRESS ? 0 : stateAt(HALFMOVE_CLOCK) + 1);
}
