import { assemble, type GameFile } from '../formats/game-file/assemble.ts';
import { Node } from '../formats/game-file/node.ts';
import { RANDOM, resolveOptions } from '../formats/game-file/options.ts';
import type { FileSpec } from '../formats/game-file/schema.ts';
import { type Choice, Game, type Options } from '../game/index.ts';
import type { MoveTables } from '../rules/compile/move-tables.ts';
import type { Values } from './schemas/common.ts';

/** A game file as a match stores it: checked, with all that it extends merged in. */
export interface StoredDefinition {
  readonly game: string;
  readonly file: FileSpec;
}

/** The game file that a match is played under, whatever has become of the original. */
export class Rules {
  readonly sides: readonly [string, string];
  readonly choices: readonly Choice[];
  readonly #id: string;
  readonly #file: GameFile;
  readonly #atlasFor: ((options: Values) => MoveTables) | undefined;
  /** Matches under the same options share their tables, for as long as any of them is in memory. */
  readonly #games = new Map<string, WeakRef<Game>>();

  /** `atlasFor` spares it the work of compiling each game. */
  constructor({ game, file }: StoredDefinition, atlasFor?: (options: Values) => MoveTables) {
    this.#atlasFor = atlasFor;
    this.#id = game;
    this.#file = assemble(Node.from(file, { file: game, line: 1, column: 1 }));
    this.sides = [this.#file.sides[0].name, this.#file.sides[1].name];
    this.choices = this.#file.choices;
  }

  /** Every option's value in its one form, with `random` left undrawn. It throws if they make no game. */
  check(given: Options): Values {
    const drawn = this.draw(given, () => 0);
    const { options } = this.game(drawn);
    const otherwise = this.draw(given, () => 1 - Number.EPSILON);
    return Object.fromEntries(
      Object.entries(options).map(([name, value]) => [name, drawn[name] === otherwise[name] ? value : RANDOM]),
    );
  }

  draw(given: Options, random: () => number): Values {
    return resolveOptions(this.choices, given, random);
  }

  leavesToChance(options: Values): boolean {
    return this.choices.some(({ kind, name }) => kind === 'number' && options[name] === RANDOM);
  }

  /** The game under some options. Any that is left to chance is shown at its lowest value. */
  game(options: Values): Game {
    const drawn = this.draw(options, () => 0);
    const key = JSON.stringify(drawn);
    const known = this.#games.get(key)?.deref();
    if (known) return known;
    for (const [each, game] of this.#games) if (!game.deref()) this.#games.delete(each);
    const game = new Game({ id: this.#id, file: this.#file, warnings: [] }, drawn, this.#atlasFor?.(drawn));
    this.#games.set(key, new WeakRef(game));
    return game;
  }
}
