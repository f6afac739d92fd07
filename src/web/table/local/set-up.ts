import type { Game, Position } from '../../../game/index.ts';
import { loadStored } from '../../page/storage.ts';
import { isStrength, type Versus } from '../../play/local-match.ts';

/** A position that is being set up, and the players that its game is to have. */
export interface SetUp {
  /** Where it is kept in storage, from its first change. */
  readonly key?: string | undefined;
  readonly position: Position;
  /** What the position's field holds, if that was typed. It may not be a position yet. */
  readonly typed?: string | undefined;
  readonly versus: Versus | undefined;
  readonly flipped: boolean;
}

/** The same as plain data, for the browser's history and storage. */
export interface PlainSetUp extends Omit<SetUp, 'position'> {
  readonly options: Game['options'];
  readonly position: string;
}

export const plainSetUp = ({ position, ...rest }: SetUp): PlainSetUp => ({
  ...rest,
  options: { ...position.game.options },
  position: String(position),
});

/** The set-up as it now stands. Gives nothing if the game's file has changed so that the position is none of its own. */
export function setUpFrom(base: Game, plain: Partial<PlainSetUp>): SetUp | undefined {
  const { key } = plain;
  const { options, position, typed, versus, flipped } = ((key && loadStored(key).value) || plain) as PlainSetUp;
  try {
    return {
      key,
      position: base.withOptions(options).position(position),
      typed: typeof typed === 'string' ? typed : undefined,
      versus: versus && isStrength(versus.strength) && base.sides.includes(versus.side) ? versus : undefined,
      flipped: flipped === true,
    };
  } catch {
    return undefined;
  }
}
