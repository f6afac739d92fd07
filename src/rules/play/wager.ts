import { opponent, type Side } from '../board/board.ts';
import type { Core } from '../core/core.ts';
import { bySide, type Pair } from '../definition.ts';
import { worth } from './material.ts';

export interface Account {
  readonly ante: number;
  /** What the pot has paid the other side for this side's fallen pieces. */
  readonly ransomed: number;
}

/** By kind, a side's pieces that have fallen. Only a game with ransoms keeps count. */
export function fallenOf(core: Core, side: Side): number[] {
  const { pieces, wager } = core.tables.definition;
  return pieces[side].map((_, kind) => (wager === 'ransom' ? core.state[core.fallen(side, kind)]! : 0));
}

export function accounts(core: Core): Pair<Account> {
  const { start, pieces } = core.tables.definition;
  const account = (side: Side): Account => {
    const fielded = [...start.hands[side]];
    for (const placement of start.placements) if (placement.side === side) fielded[placement.kind]!++;
    const escapes = fielded.reduce((sum, count, kind) => sum + count * (pieces[side][kind]!.escape?.value ?? 0), 0);
    const ante = worth(core, side, fielded) + escapes;
    const required = fallenOf(core, side).map((count, kind) => (pieces[side][kind]!.ransomed ? count : 0));
    // Pieces that promote, or fall more than once, could otherwise cost a side more than it staked.
    return { ante, ransomed: Math.min(ante, worth(core, side, required)) };
  };
  return bySide(account);
}

/** Each side's receipts less its ante. The two sum to zero. */
export function settlement(core: Core, winner: Side | null): Pair<number> {
  const books = accounts(core);
  const side = winner ?? 0;
  const won = books[opponent(side)][winner === null ? 'ransomed' : 'ante'] - books[side].ransomed;
  // Subtracting from zero, unlike negating, never gives -0.
  return side === 0 ? [won, 0 - won] : [0 - won, won];
}
