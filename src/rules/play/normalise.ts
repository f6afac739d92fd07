import { type Cell, opponent, type Side } from '../board/board.ts';
import type { CastlingMove } from '../compile/castling.ts';
import { sideOf } from '../compile/forms.ts';
import { HAS_NOT_MOVED } from '../compile/tables.ts';
import { enPassantMoveOf } from '../core/candidates.ts';
import type { Core } from '../core/core.ts';
import { detailsOf } from '../core/details.ts';
import { generate } from '../core/generate.ts';
import { BOARD, EN_PASSANT } from '../core/state.ts';
import { type Kind, type MoveRule, UNMOVED } from '../definition.ts';
import { EXTENDED, toOf, typeOf } from '../move.ts';

/** The castlings whose two pieces have not moved. */
export function castlingRights({ board, tables }: Core, side: Side): CastlingMove[] {
  const standsUnmoved = (cell: Cell, kind: Kind): boolean => {
    const code = board[cell]!;
    return sideOf(code) === side && tables.kinds[code] === kind && (tables.traits[code]! & HAS_NOT_MOVED) !== 0;
  };
  return tables.castlingMoves[side].filter(
    ({ from, kind, partnerFrom, rule }) => standsUnmoved(from, kind) && standsUnmoved(partnerFrom, rule.partner),
  );
}

/** The cells where the side to move can legally capture en passant. */
export function enPassantCells(core: Core): Cell[] {
  const move = core.state[EN_PASSANT]!;
  if (move === 0) return [];
  generate(core);
  const answers = [...core.moves.subarray(core.first, core.end)]
    .filter((each) => typeOf(each) === EXTENDED)
    .map((each) => detailsOf(core, each))
    .filter(({ captures }) => captures.includes(toOf(move)));
  return enPassantMoveOf(core, opponent(core.turn), move)!.cells.filter((cell) =>
    answers.some(({ stops, to }) => (stops[0] ?? to) === cell),
  );
}

const asksUnmoved = ({ when }: MoveRule): boolean => UNMOVED in when;

/** Forgets what can no longer affect play, so that positions that play alike are equal, and are written alike. */
export function normalise(core: Core, rightsMayDiffer = true): void {
  const { board, tables } = core;
  if (core.state[EN_PASSANT] !== 0 && enPassantCells(core).length === 0) core.set(EN_PASSANT, 0);
  if (!rightsMayDiffer || tables.castlings[0].length + tables.castlings[1].length === 0) return;

  const rights = [...castlingRights(core, 0), ...castlingRights(core, 1)];
  for (let cell = 0; cell < board.length; cell++) {
    const code = board[cell]!;
    if (
      !(tables.traits[code]! & HAS_NOT_MOVED) ||
      rights.some(({ from, partnerFrom }) => from === cell || partnerFrom === cell)
    )
      continue;
    const { piece } = tables.forms.of(code);
    if (!piece.moves.some(asksUnmoved) && !piece.escape?.moves.some(asksUnmoved))
      core.set(BOARD + cell, tables.moved[code]!);
  }
}
