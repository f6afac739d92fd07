import { needsRoyal } from '../../formats/game-file/conditions.ts';
import type { EndingReaders } from '../../formats/game-file/mechanism-reader.ts';

export const endings: EndingReaders<'no moves' | 'checkmate'> = {
  'no moves': { read: () => ({ type: 'no moves' }) },
  checkmate: { read: () => ({ type: 'checkmate' }), problem: needsRoyal },
};
