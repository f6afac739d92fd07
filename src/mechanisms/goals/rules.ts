// A side has a piece, or one of a certain kind, on one of some cells.
import { opponent, type Side } from '../../rules/board/board.ts';
import { sideOf } from '../../rules/compile/forms.ts';
import { codeOn } from '../../rules/core/state.ts';
import { bySide } from '../../rules/definition.ts';
import type { EndingKinds } from '../../rules/mechanism.ts';

declare module '../../rules/definition.ts' {
  interface Conditions {
    reaches: { readonly cells: Pair<Cells>; readonly kind?: Kind };
  }
}

export const endings: EndingKinds<'reaches'> = {
  reaches: {
    basis: 'board',
    looksBack: false,
    compile(core, { cells, kind }) {
      const { kinds } = core.tables;
      const goals = bySide((side) => [...cells[side]]);
      const meets = (side: Side): boolean =>
        goals[side].some(
          (cell) => sideOf(codeOn(cell)) === side && (kind === undefined || kinds[codeOn(cell)] === kind),
        );
      return {
        subject: () => (meets(opponent(core.turn)) ? opponent(core.turn) : meets(core.turn) ? core.turn : undefined),
      };
    },
    facts(_, { cells }, side, add) {
      for (const cell of cells[side]) add(['goal'], cell);
    },
  },
};
