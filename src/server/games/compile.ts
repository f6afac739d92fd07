// The program that `compiler.ts` runs.
import type { StoredDefinition } from '../../club/rules.ts';
import type { Values } from '../../club/schemas/parts.ts';
import { Game } from '../../game/game.ts';
import { openStored } from '../../game/stored.ts';
import type { Atlas } from '../../rules/compile/atlas.ts';
import { BoardwrightError, type ErrorCode } from '../../rules/error.ts';
import { afford } from './afford.ts';
import { answerOrders } from './subprocess-main.ts';

export interface Order extends StoredDefinition {
  readonly options: Values;
  /** What opening the game with its atlas may take, since that is left to the event loop. */
  readonly milliseconds: number;
}

export type Delivery = { readonly atlas: Atlas } | { readonly code: ErrorCode; readonly message: string };

function compile({ game: id, file, options, milliseconds }: Order): Delivery {
  try {
    const atlas = Game.atlasOf(openStored(id, file, options));
    if (milliseconds < Infinity)
      afford(milliseconds, 'setting this game up with these options', () => openStored(id, file, options, atlas));
    return { atlas };
  } catch (error) {
    if (!(error instanceof BoardwrightError)) throw error;
    return { code: error.code, message: error.message };
  }
}

await answerOrders(compile);
