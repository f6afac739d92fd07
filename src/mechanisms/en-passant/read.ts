import type { MechanismReader } from '../../formats/game-file/mechanism-reader.ts';

export const reader: MechanismReader = {
  moveKeys: ['en passant'],
  move(spec, { legs }) {
    const node = spec.get('en passant');
    if (!node) return {};
    if (node.value === 'captures') return { enPassant: node.value, indirect: true };
    if (legs.length === 1 && legs[0]?.max === 1) node.fail('one step passes no cell to be taken on; add `steps: 2`');
    return { enPassant: node.value, marked: true };
  },
};
