import { type Cell, opponent, type Side } from '../board/board.ts';
import type { Code } from '../compile/forms.ts';
import { HAS_NOT_MOVED } from '../compile/tables.ts';
import type { Core } from '../core/core.ts';
import { flee } from '../core/escapes.ts';
import { declare, judgeCapture, make, winnerBy } from '../core/make.ts';
import { recordCapture } from '../core/move-pieces.ts';
import {
  DUELLING,
  EN_PASSANT,
  HALFMOVE_CLOCK,
  MOVE_NUMBER,
  PASSES,
  PENDING,
  PHASE,
  PLAYING,
  TURN,
} from '../core/state.ts';
import { fromOf, toOf } from '../move.ts';
import { type CoreAction, encounter, fleeingPiece, type MoveAction, makeAgain } from './actions.ts';
import { huffable, huffableAfter, setHuffable } from './huffing.ts';
import { hasCountedMaterial } from './material.ts';
import { normalise } from './normalise.ts';

/** Carries out an act that is open in the core's position, which must have been loaded afresh. */
export function apply(core: Core, action: CoreAction): void {
  const stoodBefore = core.tables.hasMaterialCounts ? standoffs(core) : undefined;
  const rightsMayDiffer = action.kind !== 'move' || touchesUnmoved(core, action);
  let endsPly = true;
  switch (action.kind) {
    case 'move':
      endsPly = move(core, action);
      break;
    case 'duel':
      resolveDuel(core, action.side);
      break;
    case 'pass':
      pass(core, action.side);
      break;
    case 'huff':
      huff(core, action.side, action.cell);
      endsPly = false;
      break;
    case 'escape':
      flee(core, action.code, action.from, action.move);
      setHuffable(
        core,
        huffable(core).map((cell) => (cell === action.from && !action.forced ? toOf(action.move) : cell)),
      );
      core.set(PHASE, PLAYING);
      core.set(PENDING, 0);
      endsPly = action.forced;
  }
  if (stoodBefore && !fleeingPiece(core)) {
    standoffs(core).forEach((meetsOnBoard, ending) => {
      // A piece in flight was missing from the board, but a flight changes nobody's forces.
      const stood = stoodBefore[ending] || action.kind === 'escape';
      const count = core.counts + ending;
      core.set(count, meetsOnBoard && stood ? core.state[count]! + Number(endsPly) : 0);
    });
  }
  normalise(core, rightsMayDiffer);
}

/** Whether a move shifts, takes or brings in a piece that is marked as unmoved. */
function touchesUnmoved(
  { board, tables: { traits } }: Core,
  { mover, arrives, captures, castling }: MoveAction,
): boolean {
  let touched = traits[mover]! | traits[arrives]!;
  for (const cell of captures) touched |= traits[board[cell]!]!;
  return castling !== undefined || (touched & HAS_NOT_MOVED) !== 0;
}

/** For each ending, whether it is a standoff whose forces are on the board. */
const standoffs = (core: Core): boolean[] =>
  core.tables.definition.endings.map(
    ({ condition }) => condition.type === 'standoff' && hasCountedMaterial(core, condition),
  );

function endTurn(core: Core, side: Side, passes: number, huffs: readonly Cell[]): void {
  core.set(TURN, opponent(side));
  core.set(PASSES + side, passes);
  core.set(MOVE_NUMBER, core.state[MOVE_NUMBER]! + side);
  setHuffable(core, huffs);
}

/** Says whether the move is complete, with no duel or flight to come. */
function move(core: Core, action: MoveAction): boolean {
  const huffs = huffableAfter(core, action);
  if (encounter(core, action.move) === 'duel') {
    core.set(PHASE, DUELLING);
    core.set(PENDING, action.move);
    setHuffable(core, []);
    return false;
  }
  makeAgain(core, action.move);
  endTurn(core, action.side, 0, huffs);
  return !fleeingPiece(core);
}

function resolveDuel(core: Core, winner: Side): void {
  const side = core.turn;
  const attack = core.state[PENDING]!;
  core.set(PHASE, PLAYING);
  core.set(PENDING, 0);
  if (winner === side) make(core, attack);
  else capture(core, winner, core.board[toOf(attack)]!, fromOf(attack));
  endTurn(core, side, 0, []);
}

function capture(core: Core, side: Side, captor: Code, cell: Cell): void {
  const victim = core.lift(cell);
  recordCapture(core, side, victim);
  judgeCapture(core, captor, victim);
  core.set(HALFMOVE_CLOCK, 0);
}

function huff(core: Core, side: Side, cell: Cell): void {
  // No piece is the captor: this code has a side and no form.
  capture(core, side, side + 1, cell);
  setHuffable(core, []);
}

function pass(core: Core, side: Side): void {
  const { endings } = core.tables.definition;
  const counted = endings.some(({ condition }) => condition.type === 'passes');
  const passes = counted ? core.state[PASSES + side]! + 1 : 0;
  endTurn(core, side, passes, huffableAfter(core));
  core.set(EN_PASSANT, 0);
  core.set(HALFMOVE_CLOCK, core.state[HALFMOVE_CLOCK]! + 1);
  const ending = core.tables.precedence.find((index) => {
    const { condition } = endings[index]!;
    return condition.type === 'passes' && passes >= condition.count;
  });
  if (ending !== undefined) declare(core, ending, winnerBy(endings[ending]!.result, side));
}
