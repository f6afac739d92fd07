import type { Game, Position } from '../../../game/index.ts';
import { isStrength, type Versus } from '../../play/match.ts';

/** A position that is being set up, and the players that its game is to have. */
export interface SetUp {
  readonly position: Position;
  /** What the position's field holds, if that was typed. It may not be a position yet. */
  readonly typed?: string | undefined;
  readonly versus: Versus | undefined;
  readonly flipped: boolean;
}

/** The same as plain data, for the browser's history. */
export interface PlainSetUp extends Omit<SetUp, 'position'> {
  readonly options: Game['options'];
  readonly position: string;
}

export const plainSetUp = ({ position, ...rest }: SetUp): PlainSetUp => ({
  ...rest,
  options: { ...position.game.options },
  position: String(position),
});

/** Gives nothing if the game's file has changed so that the position is none of its own. */
export function setUpFrom(base: Game, { options, position, ...rest }: PlainSetUp): SetUp | undefined {
  try {
    const versus = rest.versus && isStrength(rest.versus.strength) ? rest.versus : undefined;
    return { ...rest, versus, position: base.withOptions(options).position(position) };
  } catch {
    return undefined;
  }
}
