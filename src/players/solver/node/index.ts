import { setImmediate } from 'node:timers/promises';
import type { Game } from '../../../game/game.ts';
import type { Position } from '../../../game/position.ts';
import type { Player } from '../../types.ts';
import { playerOf } from '../perfect.ts';
import type { SolveProgress, SolveReport } from '../report.ts';
import { Solution } from '../solution.ts';
import type { Analysis } from '../value.ts';
import { Folder } from './folder.ts';

export interface TablebaseOptions {
  /** Told of each file that fails its check, and is therefore treated as missing. */
  readonly onDamage?: ((file: string) => void) | undefined;
}

export interface SolveOptions {
  /** Explores a game whose estimated size is past the limit, until it ends or really passes the limit. */
  readonly force?: boolean | undefined;
  /** Once it aborts, `solve` rejects with its reason. What has been stored is kept for the next time. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: SolveProgress) => void) | undefined;
}

/** The tables that a data folder has for one set of rules. Those that are read stay in memory. */
export class Tablebase {
  readonly #folder: Folder;
  readonly #solution: Solution;

  constructor(game: Game, data: string, { onDamage }: TablebaseOptions = {}) {
    this.#folder = new Folder(data, game.fingerprint, onDamage);
    this.#solution = new Solution(game, this.#folder);
  }

  /** The folder that holds the tables. */
  get path(): string {
    return this.#folder.path;
  }

  /** What comes of a position and of each of its actions, if the tables hold it. */
  analyse(position: Position): Analysis | undefined {
    return this.#solution.analyse(position);
  }

  /** Solves and stores all that can follow a position. It works on this thread, and pauses for other work now and then. */
  async solve(position: Position, { force, signal, onProgress }: SolveOptions = {}): Promise<SolveReport | undefined> {
    this.#folder.sweep();
    for (const job = this.#solution.solve(position, force); ; await setImmediate()) {
      signal?.throwIfAborted();
      const step = job.next();
      if (step.done) return step.value;
      onProgress?.(step.value);
    }
  }

  /** The Perfect strength, for the positions that the tables hold. */
  player(): Player {
    return playerOf(async (position) => this.analyse(position));
  }
}
