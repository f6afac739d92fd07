import { needsRoyal } from '../../formats/game-file/conditions.ts';
import type { EndingReaders } from '../../formats/game-file/mechanism-reader.ts';

export const endings: EndingReaders<'no moves' | 'checkmate' | 'nobody can move'> = {
  'nobody can move': { read: () => ({ type: 'nobody can move' }) },
  'no moves': { read: () => ({ type: 'no moves' }) },
  checkmate: { read: () => ({ type: 'checkmate' }), problem: needsRoyal },
};
