import type { MechanismText } from '../../formats/mechanism-text.ts';
import { readEntries, readState } from '../../formats/position/state.ts';
import { FALLEN } from './rules.ts';

export const text: MechanismText = {
  state: [
    {
      declaration: FALLEN,
      /** Under options with no ransoms, the field is checked and dropped. */
      read: (context, value) =>
        context.core.tables.definition.wager === 'ransom'
          ? readState(context, FALLEN, value)
          : void readEntries(context, FALLEN, value),
    },
  ],
};
