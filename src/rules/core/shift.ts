import type { Side } from '../board/board.ts';
import { type Code, EMPTY, sideOf } from '../compile/forms.ts';
import { arrivalOf, CASTLE, DROP, fromOf, indexOf, type Move, SCRIPTED, toOf, typeOf } from '../move.ts';
import type { Core } from './core.ts';
import { capturesAt, capturesEnd, endsOf } from './script.ts';
import { codeOn, stored } from './state.ts';

/** Keeps account of a capture, where the piece joins the captor's hand or pays a ransom. A count of -1 undoes it. */
export function pocket(core: Core, side: Side, victim: Code, count = 1): void {
  const { definition, inHand, kinds } = core.tables;
  if (definition.hands) {
    const index = core.hand(side, inHand[victim]!);
    core.set(index, stored(index) + count);
  }
  if (definition.wager === 'ransom') {
    const index = core.fallen(sideOf(victim), kinds[victim]!);
    core.set(index, stored(index) + count);
  }
}

/** Moves a side's pieces as a move says, and changes nothing else but the account of its captures. */
export function shift(core: Core, side: Side, move: Move): void {
  const { scripts, tables } = core;
  switch (typeOf(move)) {
    case DROP: {
      const code = arrivalOf(move, side);
      const index = core.hand(side, tables.kinds[code]!);
      core.set(index, stored(index) - 1);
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
    case SCRIPTED: {
      const ends = endsOf(scripts, move);
      core.lift(fromOf(ends));
      for (let at = capturesAt(scripts, move), end = capturesEnd(scripts, move); at < end; at++)
        pocket(core, side, core.lift(scripts[at]!));
      core.place(toOf(ends), arrivalOf(ends, side));
      return;
    }
    default:
      core.lift(fromOf(move));
      if (codeOn(toOf(move)) !== EMPTY) pocket(core, side, core.lift(toOf(move)));
      core.place(toOf(move), arrivalOf(move, side));
  }
}
