import type { MechanismReader } from '../../formats/game-file/mechanism-reader.ts';
import { readNumber, readRange } from '../../formats/game-file/values.ts';

export const reader: MechanismReader = {
  game({ numbers }, root) {
    const spec = root.get('duel');
    if (!spec) return {};
    const each = spec.need('each', '1 to 6');
    const { min, max } = readRange(each, numbers);
    if (min === max || max > 100) each.fail('a die needs two faces or more, none above 100, as in `1 to 6`');
    return {
      duel: { dice: readNumber(spec.need('dice', '2'), numbers, { min: 1, max: 10 }), lowest: min, highest: max },
    };
  },
  piece: (_, spec) => ({ duels: spec.get('duels')?.value ?? true }),
};
