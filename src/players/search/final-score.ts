import type { Side } from '../../rules/board/board.ts';
import type { Result } from '../../rules/play/result.ts';
import { WIN } from './bounds.ts';

/** What a player gives to avoid a draw, and the lead that is as good as a whole point, where a win can be less. */
const CONTEMPT = 15;
const POINT = 600;

/** What it gives to avoid a draw that a single capture brings. Otherwise the first side to fall behind would end the game. */
const CONTEMPT_OF_SUDDEN_DRAW = 250;

/** The score of a finished game for the side to move, to a search on behalf of `player`. No result is a draw. */
export function finalScore(result: Result | undefined, ply: number, turn: Side, player: Side): number {
  if (!result || result.winner === null) {
    const contempt = result?.ending?.condition.type === 'captures' ? CONTEMPT_OF_SUDDEN_DRAW : CONTEMPT;
    return turn === player ? -contempt : contempt;
  }
  const points = result.ending?.points ?? 1;
  const score = points < 1 ? Math.round((2 * points - 1) * POINT) : WIN - ply;
  return result.winner === turn ? score : -score;
}
