import type { Side } from '../board/board.ts';
import { type Code, EMPTY, sideOf } from '../compile/forms.ts';
import { arrivalOf, CASTLE, DROP, EXTENDED, fromOf, indexOf, type Move, toOf, typeOf } from '../move.ts';
import type { Core } from './core.ts';
import { capturesAt, capturesEnd, endsOf } from './extended.ts';
import { codeOn, stateAt } from './state.ts';

/** Keeps account of a capture, where the piece joins the captor's hand or pays a ransom. A count of -1 undoes it. */
export function recordCapture(core: Core, side: Side, victim: Code, count = 1): void {
  const { definition, inHand, kinds } = core.tables;
  if (definition.hands) {
    const index = core.hand(side, inHand[victim]!);
    core.set(index, stateAt(index) + count);
  }
  if (definition.wager === 'ransom') {
    const index = core.fallen(sideOf(victim), kinds[victim]!);
    core.set(index, stateAt(index) + count);
  }
}

/** Moves a side's pieces as a move says, and changes nothing else but the account of its captures. */
export function movePieces(core: Core, side: Side, move: Move): void {
  const { moveData, tables } = core;
  switch (typeOf(move)) {
    case DROP: {
      const code = arrivalOf(move, side);
      const index = core.hand(side, tables.kinds[code]!);
      core.set(index, stateAt(index) - 1);
      core.place(toOf(move), code);
      return;
    }
    case CASTLE: {
      const { to, partnerTo } = tables.castlings[side][indexOf(move)]!;
      const partner = core.lift(toOf(move));
      core.place(to, tables.moved[core.lift(fromOf(move))]!);
      core.place(partnerTo, tables.moved[partner]!);
      return;
    }
    case EXTENDED: {
      const ends = endsOf(moveData, move);
      core.lift(fromOf(ends));
      for (let at = capturesAt(moveData, move), end = capturesEnd(moveData, move); at < end; at++)
        recordCapture(core, side, core.lift(moveData[at]!));
      core.place(toOf(ends), arrivalOf(ends, side));
      return;
    }
    default:
      core.lift(fromOf(move));
      if (codeOn(toOf(move)) !== EMPTY) recordCapture(core, side, core.lift(toOf(move)));
      core.place(toOf(move), arrivalOf(move, side));
  }
}
