import { cellNoun } from '../../formats/cell-names.ts';
import { CellReader } from '../../formats/game-file/cells.ts';
import { Node } from '../../formats/game-file/node.ts';
import type { FileSpec } from '../../formats/game-file/schema.ts';
import { SIDES, type Side } from '../../rules/board/board.ts';
import { type Cells, type Definition, type Kind, type MoveRule, type Pair, rulesOf } from '../../rules/definition.ts';
import { Game } from '../game.ts';

export interface Zone {
  readonly name: string;
  readonly cells: Pair<Cells>;
}

/** What every part of an explanation draws on. */
export interface Context extends Definition {
  readonly sides: Pair<string>;
  /** The file under the game's options, for the names and choices that the definition has no use for. */
  readonly file: Node<FileSpec>;
  readonly zones: readonly Zone[];
  /** What one cell is called. */
  readonly noun: string;
  /** Every move of every piece. */
  readonly rules: readonly MoveRule[];
  nameOf(kind: Kind): string;
}

export function contextOf(game: Game): Context {
  const definition = Game.definitionOf(game);
  const file = Game.fileOf(game);
  const reader = new CellReader(definition.board, game.sides, file.get('zones'));
  const zones = (file.get('zones')?.entries() ?? []).map(([name, { place }]): Zone => {
    const read = (side: Side): Cells => reader.read(Node.from(name, place), side);
    return { name, cells: [read(0), read(1)] };
  });
  return {
    ...definition,
    sides: game.sides,
    file,
    zones,
    noun: cellNoun(definition.board),
    rules: SIDES.flatMap((side) => definition.pieces[side].flatMap(rulesOf)),
    nameOf: (kind) => definition.pieces[0][kind]?.name ?? '',
  };
}

/** Words for each side, said once where they agree: `g1 for White and g8 for Black`. */
export function bySide({ sides }: Context, words: (side: Side) => string): string {
  const [first, second] = [words(0), words(1)];
  if (first === second) return first;
  return `${first} for ${sides[0]}${first.includes(' ') ? ',' : ''} and ${second} for ${sides[1]}`;
}
