import type { MechanismText, PositionContext } from '../../formats/mechanism-text.ts';
import { itemsOf, readCount } from '../../formats/position/field-values.ts';
import { badPosition } from '../../formats/position/rows.ts';
import { unknown } from '../../formats/words.ts';
import { forcesTest, PLIES } from './rules.ts';

/** A count whose forces are not on the board is dropped, unless they have only just changed. */
function read({ core, isUnsettled }: PositionContext, value: string): void {
  const { endings } = core.tables.definition;
  for (const item of itemsOf(value)) {
    const [reason = '', count = ''] = item.split(':');
    const index = endings.findIndex((ending) => ending.reason === reason);
    const condition = endings[index]?.condition;
    if (condition?.type !== 'standoff') {
      const known = endings.filter((each) => each.condition.type === 'standoff').map((each) => each.reason);
      badPosition(unknown('count', reason, known));
    }
    const plies = readCount(PLIES.name, count);
    if (isUnsettled || forcesTest(core, condition)()) core.set(core.layout.at(PLIES) + index, plies);
  }
}

export const text: MechanismText = { state: [{ declaration: PLIES, read }] };
