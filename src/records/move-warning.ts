import { quote } from '../formats/words.ts';
import { coreOf } from '../game/internal.ts';
import { HALFMOVE_CLOCK } from '../rules/core/state.ts';
import type { Ply } from './types.ts';

/** Why a legal move may not be the one that was meant. `sign` is the glyph just before it, if any. */
export function moveWarning(ply: Ply, typed: string, sign: string): string | undefined {
  if (
    sign === 'N' &&
    ply.before.moves().some(({ text }) => text.replace(/[+#]$/, '') === `N${typed.replace(/[+#]$/, '')}`)
  )
    return `${quote(`N ${typed}`)} is read as a novelty and then ${quote(typed)}, not as ${quote(`N${typed}`)}`;
  if (typed.endsWith('#') && ply.after.moves().length > 0) return `${quote(typed)} is not mate`;
  // Any capture resets the count of quiet plies, which is far quicker to ask than what the move did.
  if (!typed.includes('x') || coreOf(ply.after).state[HALFMOVE_CLOCK] === 0 || ply.text.includes('x')) return undefined;
  return ply.actions.length === 1 && ply.after.next.kind === 'turn' ? `${quote(typed)} captures nothing` : undefined;
}
