// A game file as JSON: checked, with all that it extends merged in. Opening one needs no reader of YAML.
import { assemble } from '../formats/game-file/assemble.ts';
import type { Options } from '../formats/game-file/choice.ts';
import { Node } from '../formats/game-file/node.ts';
import type { FileSpec } from '../formats/game-file/schema.ts';
import type { MoveTables } from '../rules/compile/move-tables.ts';
import { Game } from './game.ts';

/** Given the `moveTables` of the same file under the same options, it has little left to compile. */
export function openStored(id: string | undefined, file: FileSpec, options?: Options, moveTables?: MoveTables): Game {
  const root = Node.from(file, { file: id ?? 'game', line: 1, column: 1 });
  return new Game({ id, file: assemble(root), warnings: [] }, options, moveTables);
}
