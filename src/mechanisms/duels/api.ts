// What a `Position` says of a duel.
import type { CompiledGame } from '../../game/compiled-game.ts';
import type { Piece } from '../../game/types.ts';
import type { Code } from '../../rules/compile/forms.ts';
import { codeOn } from '../../rules/core/state.ts';
import { BoardwrightError } from '../../rules/error.ts';
import { fight } from './dice.ts';
import { pendingAttack } from './rules.ts';

/** A duel that is waiting for its result. */
export interface PendingDuel {
  readonly attacker: Piece & { readonly side: string };
  readonly defender: Piece & { readonly side: string };
  readonly from: string;
  readonly to: string;
}

/** One throw of a duel's dice, by side. Each total includes the piece's value. */
export type Throw = Readonly<Record<string, { readonly dice: readonly number[]; readonly total: number }>>;

/** The game's core must hold the position. */
export function pendingDuel(game: CompiledGame): PendingDuel | undefined {
  const attack = pendingAttack(game.core);
  if (!attack) return undefined;
  // A neutral piece neither attacks nor is landed on.
  const owned = (code: Code) => game.piece(code) as PendingDuel['attacker'];
  const [attacker, defender] = [owned(attack.mover), owned(codeOn(attack.to))];
  return { attacker, defender, from: game.cell(attack.from ?? 0), to: game.cell(attack.to) };
}

/** Throws until one side wins. The game's core must hold the position, though `random` may load another. */
export function rollDuel(game: CompiledGame, random: () => number): { winner: string; throws: Throw[] } {
  const pending = pendingDuel(game);
  const rule = game.core.tables.definition.duel;
  if (!pending || !rule) throw new BoardwrightError('invalid-argument', 'no duel is waiting for its result');
  const { attacker, defender } = pending;
  const rounds = fight(rule, [attacker.value ?? 0, defender.value ?? 0], random);
  const [attack, defence] = rounds.at(-1) ?? [];
  return {
    winner: (attack?.total ?? 0) > (defence?.total ?? 0) ? attacker.side : defender.side,
    throws: rounds.map(([own, other]) => ({ [attacker.side]: own, [defender.side]: other })),
  };
}
