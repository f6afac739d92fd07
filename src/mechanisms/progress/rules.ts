// So many plies go by with no capture, and no move of a piece that counts as progress.
import { opponent } from '../../rules/board/board.ts';
import { HALFMOVE_CLOCK, stateAt } from '../../rules/core/state.ts';
import { type EndingKinds, noFacts } from '../../rules/mechanism.ts';

declare module '../../rules/definition.ts' {
  interface Conditions {
    'plies without progress': { readonly count: number };
  }
}

export const endings: EndingKinds<'plies without progress'> = {
  'plies without progress': {
    basis: 'claim',
    looksBack: false,
    compile: (core, { count }) => ({
      subject: () => (stateAt(HALFMOVE_CLOCK) >= count ? opponent(core.turn) : undefined),
    }),
    facts: noFacts,
  },
};
