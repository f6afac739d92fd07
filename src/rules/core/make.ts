import { type Cell, opponent, type Side } from '../board/board.ts';
import { type Code, EMPTY, sideOf } from '../compile/forms.ts';
import { EVENTFUL, PROGRESS, ROYAL, TAKES_IN_PASSING } from '../compile/tables.ts';
import type { Ending } from '../definition.ts';
import { arrivalOf, DROP, fromOf, type Move, PASSING, SCRIPTED, toOf, typeOf } from '../move.ts';
import { trailOf } from './candidates.ts';
import type { Core } from './core.ts';
import { escapesOf } from './escapes.ts';
import { capturesAt, capturesEnd, endsOf } from './script.ts';
import { pocket, shift } from './shift.ts';
import { codeOn, ENDED, FLEEING, PENDING, PHASE, QUIET, stored, TRAIL, TURN } from './state.ts';

/** Plays one of the moves that `generate` found. An attacker wins its duel. `core.pop()` takes it back. */
export function make(core: Core, move: Move): void {
  const { tables, turn: side } = core;
  const type = typeOf(move);
  const quiet = stored(QUIET);
  core.push();
  core.set(TURN, opponent(side));
  if (stored(TRAIL) !== 0) core.set(TRAIL, 0);
  if (type === SCRIPTED) {
    makeScripted(core, side, move);
    return;
  }

  const mover = type === DROP ? arrivalOf(move, side) : codeOn(fromOf(move));
  const victim = type <= PASSING ? codeOn(toOf(move)) : EMPTY;
  const progress = (tables.traits[mover]! & PROGRESS) !== 0;
  shift(core, side, move);
  core.set(QUIET, progress || victim !== EMPTY ? 0 : quiet + 1);
  if (type === PASSING && isWatched(core, side, move)) core.set(TRAIL, move);
  if (tables.traits[victim]! & EVENTFUL && sideOf(victim) !== side) {
    if (!startFlight(core, victim, toOf(move))) judgeCapture(core, mover, victim);
    else if (!progress) core.set(QUIET, quiet + 1);
  }
}

function makeScripted(core: Core, side: Side, move: Move): void {
  const { scripts, tables } = core;
  const mover = codeOn(fromOf(endsOf(scripts, move)));
  const first = capturesAt(scripts, move);
  const end = capturesEnd(scripts, move);
  for (let at = first; at < end; at++) {
    const victim = codeOn(scripts[at]!);
    if (tables.traits[victim]! & EVENTFUL && sideOf(victim) !== side) judgeCapture(core, mover, victim);
  }
  shift(core, side, move);
  core.set(QUIET, end > first || tables.traits[mover]! & PROGRESS ? 0 : stored(QUIET) + 1);
}

/** Whether an enemy stands where it might answer a move en passant. */
function isWatched(core: Core, side: Side, move: Move): boolean {
  const { watchers } = trailOf(core, side, move)!;
  for (let index = 0; index < watchers.length; index++) {
    const code = codeOn(watchers[index]!);
    if (core.tables.traits[code]! & TAKES_IN_PASSING && sideOf(code) !== side) return true;
  }
  return false;
}

/** A piece that has been landed on, and has an escape open to it, is not captured after all. */
function startFlight(core: Core, victim: Code, cell: Cell): boolean {
  if (escapesOf(core, victim, cell).length === 0) return false;
  pocket(core, opponent(sideOf(victim)), victim, -1);
  core.set(PHASE, FLEEING);
  core.set(PENDING, (victim << 10) | cell);
  return true;
}

/** Ends the game if this capture does. It gives way to an earlier capture's ending of higher precedence. */
export function judgeCapture(core: Core, captor: Code, victim: Code): void {
  const { kinds, traits, definition, precedence } = core.tables;
  for (const index of precedence) {
    if (stored(PHASE) === ENDED && stored(PENDING) >> 2 === index) return;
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
