import type { MechanismReader } from '../../formats/game-file/mechanism-reader.ts';
import { readValue } from '../../formats/game-file/values.ts';
import { canCapture } from '../../rules/definition.ts';
import { ESCAPED } from './rules.ts';

export const reader: MechanismReader = {
  piece({ numbers }, piece, _, readRules) {
    const spec = piece.get('escape');
    if (!spec) return {};
    const moves = readRules(spec.need('moves', '[slide: any]'), [{ holds: ['empty'] }], (node, rule) => {
      if (canCapture(rule) || rule.marked) node.fail('an escape captures nothing; it must land on an `empty` cell');
    });
    return {
      escape: { name: spec.get('name')?.text ?? 'Escape', moves },
      special: { moves, spent: ESCAPED, value: readValue(spec.get('value'), numbers) ?? 0 },
    };
  },
};
