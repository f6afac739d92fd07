import { type Scene, sceneOf } from '../../draw/scene.ts';
import type { Game } from '../../game/index.ts';
import type { GameRecord } from '../../records/index.ts';
import { tuning } from '../tuning.ts';
import type { GameLine } from './game-line.ts';

/** The strength of a player that has the game's solution. It is no row of the tuning. */
export const PERFECT = 'perfect';

/** A person against the computer. */
export interface Versus {
  /** The person's side. */
  readonly side: string;
  readonly strength: string;
}

/** A record that is open at the table. It is looked through, and never played on. */
export interface OpenRecord {
  /** All of it: tags, comments and variations. */
  readonly tree: GameRecord;
  /** The same as text, for its link. */
  readonly text: string;
  readonly mainLine: GameLine;
  /** The players that it names, by side. */
  readonly names: ReadonlyMap<string, string>;
}

/** A game at one screen: all that a link or a saved game holds. */
export interface LocalMatch {
  readonly line: GameLine;
  /** Undefined when two people play. */
  readonly versus: Versus | undefined;
  readonly flipped: boolean;
  /** When it began, in milliseconds since 1970. A link does not say. */
  readonly started?: number | undefined;
  /** The record that `line` is a line of, if it is not a game in play. */
  readonly record?: OpenRecord | undefined;
}

export const isStrength = (id: string): boolean => id === PERFECT || Object.hasOwn(tuning.strengths, id);

/** The side whose pieces start lower on the page. On rings that need not be the side that the board faces. */
export function nearSide({ cells, height, orientation }: Scene, game: Game): string {
  let lean = 0;
  for (const [cell, { side }] of game.start().pieces()) {
    lean += ((cells.get(cell)?.y ?? 0) - height / 2) * (side === orientation ? 1 : -1);
  }
  return (lean < 0 && game.sides.find((side) => side !== orientation)) || orientation;
}

/** Whether the board must be flipped to bring a side's pieces near. */
export const flipsFor = (game: Game, side: string | undefined): boolean =>
  side !== undefined && nearSide(sceneOf(game, { coordinates: true }), game) !== side;

/** A match with the board facing whoever plays the computer. */
export const matchOf = (line: GameLine, versus: Versus | undefined): LocalMatch => ({
  line,
  versus,
  flipped: flipsFor(line.game, versus?.side),
});

/** A match in which the person, if there is only one, has the move. */
export const takeOver = (line: GameLine, strength: string | undefined): LocalMatch =>
  matchOf(line, strength === undefined ? undefined : { side: line.position.turn, strength });
