import { marked } from '../../board/picture.ts';
import { placeOf } from '../../board/places.ts';
import { say } from '../../tuning.ts';
import type { MechanismView } from '../types.ts';
import { DuelPanel } from './panel.tsx';

export const duels: MechanismView = {
  action: {
    kind: 'duel',
    describe: ({ side }) => say('wonDuel', { side }),
    typedError: () => say('typedDuel'),
  },

  pending(position) {
    const duel = position.duel();
    if (!duel) return undefined;
    return {
      headline: say('duelFor', { cell: placeOf(position.game, duel.to, duel.attacker.side) }),
      mark: (picture) => marked(marked(picture, 'duel', [duel.from, duel.to]), 'check', position.checks()),
    };
  },

  Panel: DuelPanel,
};
