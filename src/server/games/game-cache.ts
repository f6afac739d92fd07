import { LRUCache } from 'lru-cache';
import type { Values } from '../../club/schemas/common.ts';
import { type Game, gameIds, loadGame } from '../../game/index.ts';
import { Scheduler } from '../scheduler.ts';
import type { Catalogue } from './catalogue.ts';
import type { Compiler } from './compiler.ts';

/** Each holds its compiled tables, and a query can ask for any of millions of combinations. */
export const MAX_KEPT = 48;

/** The games that addresses name: the shipped ones, and the others and those under options that were last asked for. */
export class GameCache {
  /** The queue for the event loop's costly work on these games. */
  readonly scheduler = new Scheduler();
  readonly #catalogue: Catalogue;
  readonly #compiler: Compiler;
  readonly #shipped = new Map<string, Game>();
  readonly #recent = new LRUCache<string, Promise<Game>>({ max: MAX_KEPT });
  /** The compiler has one of these at a time, so that a match does not wait behind them all. */
  readonly #compilations = new Scheduler();

  constructor(catalogue: Catalogue, compiler: Compiler) {
    this.#catalogue = catalogue;
    this.#compiler = compiler;
  }

  /** A game under its defaults. Only ids are resolved, never paths. */
  async plain(id: string): Promise<Game> {
    // The catalogue is asked every time, since another process may have added a version or removed the game.
    if (!gameIds.includes(id)) return this.#compiled((await this.#catalogue.get(id)).id, {});
    const game = this.#shipped.get(id) ?? (await loadGame(id));
    this.#shipped.set(id, game);
    return game;
  }

  /** A game under options, none of which may be left to chance. */
  withOptions(plain: Game, options: Values): Game | Promise<Game> {
    const isPlain = Object.entries(options).every(([name, value]) => plain.options[name] === value);
    return isPlain ? plain : this.#compiled(plain.id ?? '', options);
  }

  /** Requests that come together share one compilation. */
  #compiled(id: string, options: Values): Promise<Game> {
    const key = JSON.stringify([id, options]);
    const known = this.#recent.get(key);
    if (known) return known;
    const game = this.#compilations.begin(() => this.#compile(id, options));
    game.catch(() => this.#recent.delete(key));
    this.#recent.set(key, game);
    return game;
  }

  async #compile(id: string, options: Values): Promise<Game> {
    const { file } = await this.#catalogue.details(await this.#catalogue.get(id));
    return this.#compiler.game(this.#compiler.open({ game: id, file }), options, 'visitor');
  }
}
