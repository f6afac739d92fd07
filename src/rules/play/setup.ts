import { type Cell, SIDES, type Side } from '../board/board.ts';
import { type Code, EMPTY, sideOf } from '../compile/forms.ts';
import { ROYAL } from '../compile/tables.ts';
import type { Core } from '../core/core.ts';
import { MOVE_NUMBER, NO_ROYAL, ROYAL_CELL, SEVERAL_ROYALS, TURN } from '../core/state.ts';
import { type Definition, type Pair, type Start, UNMOVED } from '../definition.ts';
import { normalise } from './normalise.ts';

export const keepsHands = ({ hands, start }: Definition): boolean =>
  hands !== undefined || start.hands.some((hand) => hand.some((count) => count > 0));

/** Clears the core, and lays out pieces as if for a fresh game. */
export function setUp(
  core: Core,
  board: readonly Code[],
  hands: Pair<readonly number[]>,
  turn: Side,
  inFlight = EMPTY,
): void {
  const { traits, royalsVary } = core.tables;
  const state = core.state.fill(0);
  state[TURN] = turn;
  state[MOVE_NUMBER] = 1;
  for (const side of SIDES) {
    const own = (code: Code): number => (traits[code]! & ROYAL && sideOf(code) === side ? 1 : 0);
    const royals = board.reduce((count, code) => count + own(code), own(inFlight));
    const canHaveRoyal = core.tables.definition.pieces[side].some(({ royal }) => royal);
    state[ROYAL_CELL + side] = royals > 1 || (royalsVary && canHaveRoyal) ? SEVERAL_ROYALS : NO_ROYAL;
    hands[side].forEach((count, kind) => {
      state[core.hand(side, kind)] = count;
    });
  }
  core.load(state);
  board.forEach((code, cell) => {
    if (code !== EMPTY) core.place(cell, code);
  });
}

/** A piece as it would be on a cell if nothing were known of its past: unmoved at home, and moved elsewhere. */
function freshOn(core: Core, code: Code, cell: Cell): Code {
  const { forms } = core.tables;
  return forms.with(code, { [UNMOVED]: String(forms.of(code).piece.homes.has(cell)) });
}

export function setUpStart(core: Core, start: Start = core.tables.definition.start): void {
  const { forms, cells } = core.tables;
  const board = new Array<Code>(cells).fill(EMPTY);
  for (const { side, kind, cell } of start.placements) board[cell] = freshOn(core, forms.fresh(side, kind), cell);
  setUp(core, board, start.hands, start.first);
  normalise(core);
}
