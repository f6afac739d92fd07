// What a `Position` says of a wager.
import type { CompiledGame } from '../../game/compiled-game.ts';
import { accounts } from './rules.ts';

/** The state of a wager. */
export interface Stakes {
  readonly antes: Readonly<Record<string, number>>;
  /** What each side has been paid in ransoms. */
  readonly received: Readonly<Record<string, number>>;
  /** What is left to be won. */
  readonly pot: number;
}

/** The game's core must hold the position. */
export function stakesOf(game: CompiledGame): Stakes | undefined {
  if (!game.core.tables.definition.wager) return undefined;
  const [first, second] = accounts(game.core);
  return {
    antes: game.bySide([first.ante, second.ante]),
    received: game.bySide([second.ransomed, first.ransomed]),
    pot: first.ante + second.ante - first.ransomed - second.ransomed,
  };
}
