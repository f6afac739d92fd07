import type { MechanismReader } from '../../formats/game-file/mechanism-reader.ts';

export const reader: MechanismReader = {
  game: (_, root) => ({ wager: root.get('wager')?.value }),
  piece: (_, spec) => ({ ransomed: spec.get('ransomed')?.value ?? true }),
};
