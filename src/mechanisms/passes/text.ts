import type { MechanismText } from '../../formats/mechanism-text.ts';
import { readState } from '../../formats/position/state.ts';
import { PASSES } from './rules.ts';

export const text: MechanismText = {
  state: [
    {
      declaration: PASSES,
      read: (context, value) => readState(context, PASSES, value, 'this game does not count passes'),
    },
  ],
};
