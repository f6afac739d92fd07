import type { Pair } from '../rules/definition.ts';
import type { Notation } from './game-file/presentation.ts';
import type { SideInfo } from './game-file/sides.ts';

/** How one game's positions and moves are written. */
export interface Dialect {
  readonly sides: Pair<SideInfo>;
  readonly notation: Notation;
}
