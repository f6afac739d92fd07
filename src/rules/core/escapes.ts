import type { Cell } from '../board/board.ts';
import { type Code, sideOf } from '../compile/forms.ts';
import { arrivalOf, type Move, toOf } from '../move.ts';
import type { Core } from './core.ts';
import { keepDistinct } from './distinct.ts';
import { clearMoves } from './generate.ts';
import { inCheck } from './safety.ts';

/** Carries out an escape. The piece is on its origin, unless an attacker has taken its place. */
export function flee(core: Core, code: Code, from: Cell, move: Move): void {
  if (core.board[from] === code) core.lift(from);
  core.place(toOf(move), arrivalOf(move, sideOf(code)));
}

/** The escapes that are open to a piece, from the cell where it stands or was landed on. */
export function escapesOf(core: Core, code: Code, from: Cell): Move[] {
  const complexMoves = core.tables.complexMoves[code]!.escape;
  if (!complexMoves) return [];
  core.push();
  clearMoves(core);
  core.generator.add(complexMoves, from, code);
  keepDistinct(core, core.first);
  const escapes = [...core.moves.subarray(core.first, core.end)].filter((move) => {
    const length = core.journalEnd;
    flee(core, code, from, move);
    const safe = !inCheck(core, sideOf(code));
    core.rewind(length);
    return safe;
  });
  core.pop();
  return escapes;
}
