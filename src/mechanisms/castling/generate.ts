import type { Cell } from '../../rules/board/board.ts';
import { arenaAt } from '../../rules/compile/arena.ts';
import type { Attacks } from '../../rules/compile/attacks.ts';
import { type Code, EMPTY } from '../../rules/compile/forms.ts';
import { isAttacked } from '../../rules/core/attack.ts';
import type { Core } from '../../rules/core/core.ts';
import { board, codeOn, moves } from '../../rules/core/state.ts';
import { PLAIN, toOf, typeOf } from '../../rules/move.ts';
import {
  CASTLING_CELLS,
  CASTLING_END,
  CASTLING_FIRST_CROSSED,
  CASTLING_MOVE,
  CASTLING_PARTNER_TO,
  CASTLING_PARTNERS,
  CASTLING_TO,
} from './tables.ts';

/**
 * Adds the castlings of a piece that is known not to be attacked. The moves from `safeSteps` on are its own, and are
 * known to be safe, which spares testing their cells again. `base` is where the table lies in the arena.
 */
export function addCastlings(
  core: Core,
  base: number,
  attacks: Attacks,
  from: Cell,
  code: Code,
  safeSteps: number,
): void {
  const first = arenaAt(base + code * core.tables.cells + from);
  if (first === 0) return;
  board[from] = EMPTY;
  for (let at = base + first; arenaAt(at + CASTLING_MOVE) !== 0; at = base + arenaAt(at + CASTLING_END)) {
    if (isClear(base, at) && isSafeWay(core, base, attacks, at, code, safeSteps))
      moves[core.end++] = arenaAt(at + CASTLING_MOVE);
  }
  board[from] = code;
}

/** Whether the partner stands unmoved, with nothing in either piece's way. */
function isClear(base: number, castling: number): boolean {
  const end = base + arenaAt(castling + CASTLING_FIRST_CROSSED);
  for (let at = castling + CASTLING_CELLS; at < end; at++) if (codeOn(arenaAt(at)) !== EMPTY) return false;
  const partner = codeOn(toOf(arenaAt(castling + CASTLING_MOVE)));
  return arenaAt(base + arenaAt(castling + CASTLING_PARTNERS) + partner) === 1;
}

function isSteppedOn(core: Core, first: number, cell: Cell): boolean {
  for (let at = first; at < core.end; at++) if (typeOf(moves[at]!) === PLAIN && toOf(moves[at]!) === cell) return true;
  return false;
}

function isSafeWay(
  core: Core,
  base: number,
  attacks: Attacks,
  castling: number,
  code: Code,
  safeSteps: number,
): boolean {
  const end = base + arenaAt(castling + CASTLING_END);
  for (let at = base + arenaAt(castling + CASTLING_FIRST_CROSSED); at < end; at++) {
    if (!isSteppedOn(core, safeSteps, arenaAt(at)) && isAttacked(core, attacks, arenaAt(at), code)) return false;
  }
  // The landing is tested with the partner in its new place, since it may have been a shield.
  const partnerFrom = toOf(arenaAt(castling + CASTLING_MOVE));
  const partnerTo = arenaAt(castling + CASTLING_PARTNER_TO);
  const partner = codeOn(partnerFrom);
  board[partnerFrom] = EMPTY;
  board[partnerTo] = partner;
  const safe = !isAttacked(core, attacks, arenaAt(castling + CASTLING_TO), code);
  board[partnerTo] = EMPTY;
  board[partnerFrom] = partner;
  return safe;
}
