import { resolveOptions } from '../formats/game-file/options.ts';
import { readGameFile } from '../formats/game-file/read.ts';
import type { FileSpec } from '../formats/game-file/schema.ts';
import type { FindBase, NamedSource } from '../formats/game-file/source.ts';
import { errorAt, type Problem } from '../formats/problem.ts';
import { Game } from './game.ts';
import { openStored } from './stored.ts';

export interface Storable {
  /** What `openStored` takes. */
  readonly file: FileSpec;
  /** Under its defaults, with any number that is left to chance at its lowest. */
  readonly game: Game;
  readonly warnings: readonly Problem[];
}

const REORDERED =
  "this file's rules depend on the order of keys that are whole numbers; list those from the lowest, before any others";

const rulesAndStartOf = (game: Game): string => `${game.fingerprint} ${game.start()}`;

/** Reads and checks a user's file, and gives it in the form that servers keep and threads exchange. */
export async function readStorable(source: NamedSource, findBase: FindBase): Promise<Storable> {
  const { file: read, warnings } = await readGameFile(source, findBase);
  const defaults = resolveOptions(read.choices, {}, () => 0);
  const game = new Game({ id: undefined, file: read, warnings }, defaults);
  const file: FileSpec = structuredClone(read.root.value);
  // An object lists keys that are whole numbers first and in order, so an option's first value may no longer be first.
  for (const choice of read.choices) {
    const option = file.options?.[choice.name];
    if (option && choice.default !== '') option.default = choice.default;
  }
  if (rulesAndStartOf(openStored(undefined, file, defaults)) !== rulesAndStartOf(game))
    throw errorAt({ file: source.file, line: 1, column: 1 }, REORDERED);
  return { file, game, warnings };
}
