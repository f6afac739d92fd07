import { say } from '../../tuning.ts';
import type { Figure, MechanismView } from '../types.ts';

export const wagers: MechanismView = {
  figures(position) {
    const stakes = position.stakes();
    return stakes ? [[say('pot'), stakes.pot]] : [];
  },

  sideFigures(position, side, isScored) {
    const stakes = position.stakes();
    if (!stakes) return [];
    const ante: Figure = [say('ante'), stakes.antes[side] ?? 0];
    const ransoms = stakes.received[side];
    // The score includes the ransoms.
    return ransoms && !isScored ? [ante, [say('ransoms'), ransoms]] : [ante];
  },
};
