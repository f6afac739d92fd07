import type { MechanismText } from '../../formats/mechanism-text.ts';
import { badPosition } from '../../formats/position/rows.ts';
import { readState } from '../../formats/position/state.ts';
import { stateAt } from '../../rules/core/state.ts';
import { GAME_PHASE, STEP } from './state.ts';

export const text: MechanismText = {
  state: [
    {
      declaration: STEP,
      read(context, value) {
        const { tables, layout } = context.core;
        readState(context, STEP, value);
        if (!layout.has(STEP)) return;
        const steps = tables.definition.phases?.[stateAt(layout.at(GAME_PHASE))]?.steps.length ?? 1;
        if (stateAt(layout.at(STEP)) >= steps)
          badPosition(`in this phase the field \`step\` counts up to ${steps - 1}`);
      },
    },
  ],
};
