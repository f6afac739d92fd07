// A side passes on so many of its turns in a row.
import type { Side } from '../../rules/board/board.ts';
import type { Core } from '../../rules/core/core.ts';
import { declare, winnerBy } from '../../rules/core/declare.ts';
import type { Rules } from '../../rules/core/hooks.ts';
import type { StateDeclaration } from '../../rules/core/layout.ts';
import { stateAt } from '../../rules/core/state.ts';
import { hasCondition } from '../../rules/definition.ts';
import { type EndingKinds, type Mechanism, noFacts } from '../../rules/mechanism.ts';
import { PASS, typeOf } from '../../rules/move.ts';

declare module '../../rules/definition.ts' {
  interface Conditions {
    passes: { readonly count: number };
  }
}

/** For each side, the turns that it has passed running. */
export const PASSES: StateDeclaration = {
  name: 'passes',
  shape: 'by side',
  keyed: true,
  max: ({ definition }) =>
    Math.max(...definition.endings.map(({ condition }) => (condition.type === 'passes' ? condition.count : 0))),
};

function create(core: Core): Rules {
  const start = core.layout.at(PASSES);
  let side: Side = 0;
  return {
    beforeAction() {
      side = core.turn;
    },
    afterAction(action) {
      if (core.turn === side) return;
      const passes = typeOf(action) === PASS ? stateAt(start + side) + 1 : 0;
      if (passes !== stateAt(start + side)) core.set(start + side, passes);
      if (passes === 0) return;
      const met = core.hooks.endings.find(
        ({ ending: { condition } }) => condition.type === 'passes' && passes >= condition.count,
      );
      if (met) declare(core, met.index, winnerBy(met.ending.result, side));
    },
  };
}

export const mechanism: Mechanism = {
  name: 'counts of passes',
  isUsed: (definition) => hasCondition(definition, 'passes'),
  state: [PASSES],
  create,
  facts: noFacts,
};

export const endings: EndingKinds<'passes'> = {
  passes: { basis: 'declared', looksBack: false, compile: () => ({ subject: () => undefined }), facts: noFacts },
};
