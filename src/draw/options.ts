import { ARROW_COLOURS, type ArrowColour } from '../formats/tuning/types.ts';
import { list, quote } from '../formats/words.ts';
import { BoardwrightError } from '../rules/error.ts';
import type { PlacedArrow } from './arrows.ts';
import { invalidArgument, unknownName } from './errors.ts';
import { type Drawable, type Scene, type SceneCell, type SceneOptions, sideNamed } from './scene.ts';

/** An arrow between two cells, or a circle if they are the same. It is green by default. */
export interface Arrow {
  readonly from: string;
  readonly to: string;
  readonly colour?: ArrowColour | undefined;
}

export interface DrawOptions extends SceneOptions {
  /** The picture's width in pixels, 360 by default. Its height follows from the board's shape. */
  readonly size?: number | undefined;
  /** Cells to mark as the last move: a move's `cells`, for one. Castling given as `e1`, `h1` marks `e1` and `g1`. */
  readonly lastMove?: readonly string[] | undefined;
  /** Cells to mark as in check: a position's `checks()`, for one. */
  readonly check?: readonly string[] | undefined;
  /** Cells to mark with a cross. */
  readonly squares?: readonly string[] | undefined;
  readonly arrows?: readonly Arrow[] | undefined;
  /** A caption below the board, and the picture's `<title>`. */
  readonly title?: string | undefined;
  /** Players' names by side, each in a bar at that side's edge. */
  readonly players?: Readonly<Record<string, string | undefined>> | undefined;
}

const NAMES: readonly string[] = [
  'size',
  'orientation',
  'coordinates',
  'finish',
  'pieces',
  'colors',
  'tuning',
  'lastMove',
  'check',
  'squares',
  'arrows',
  'title',
  'players',
];

const DEFAULT_SIZE = 360;
const LARGEST_SIZE = 16_384;
const MAX_ARROWS = 1024;
const LONGEST_TEXT = 500;

const isObject = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Refuses what is not an object of known options, so that a misspelt one is not quietly lost. */
export function checkNames(options: unknown): void {
  if (!isObject(options)) throw invalidArgument('The drawing options must be an object.');
  const unknownKey = Object.keys(options).find((name) => !NAMES.includes(name));
  if (unknownKey !== undefined) throw unknownName('drawing option', unknownKey, NAMES);
}

export function readSize(size: unknown = DEFAULT_SIZE): number {
  if (typeof size === 'number' && size >= 1 && size <= LARGEST_SIZE) return size;
  const given = typeof size === 'number' ? `, not ${size}` : '';
  throw invalidArgument(`The size must be a number of pixels from 1 to ${LARGEST_SIZE}${given}.`);
}

function cellOf(scene: Scene, option: string, name: string): SceneCell {
  const cell = scene.cells.get(name);
  if (!cell) throw invalidArgument(`The option ${option} names ${quote(name)}, which is not a cell of this board.`);
  return cell;
}

/** The cells that an option names, each once. */
export function cellsOf(scene: Scene, option: string, names: unknown): SceneCell[] {
  if (names === undefined) return [];
  if (!Array.isArray(names)) throw invalidArgument(`The option ${option} must be a list of cell names.`);
  const cells: SceneCell[] = [];
  for (const name of names) {
    if (typeof name !== 'string') throw invalidArgument(`The option ${option} must be a list of cell names.`);
    const cell = cellOf(scene, option, name);
    if (!cells.includes(cell)) cells.push(cell);
  }
  return cells;
}

function arrowsOf(scene: Scene, arrows: unknown): PlacedArrow[] {
  if (arrows === undefined) return [];
  const shape = 'The option arrows must be a list such as [{ from: "e2", to: "e4", colour: "red" }].';
  if (!Array.isArray(arrows)) throw invalidArgument(shape);
  if (arrows.length > MAX_ARROWS) {
    throw new BoardwrightError('over-limit', `A picture has at most ${MAX_ARROWS} arrows, not ${arrows.length}.`);
  }
  return Array.from(arrows, (arrow: unknown) => {
    if (!isObject(arrow)) throw invalidArgument(shape);
    const { from, to, colour: given = 'green', ...others } = arrow;
    const [other] = Object.keys(others);
    if (other !== undefined) throw invalidArgument(`An arrow has from, to and colour, but no ${quote(other)}.`);
    if (typeof from !== 'string' || typeof to !== 'string') throw invalidArgument(shape);
    const colour = ARROW_COLOURS.find((each) => each === given);
    if (!colour)
      throw invalidArgument(`An arrow's colour must be ${list(ARROW_COLOURS)}, not ${quote(String(given))}.`);
    return { from: cellOf(scene, 'arrows', from), to: cellOf(scene, 'arrows', to), colour };
  });
}

/** What is to be marked on a board, with its cells found. */
export interface DiagramMarks {
  readonly lastMove: readonly SceneCell[];
  readonly check: readonly SceneCell[];
  readonly squares: readonly SceneCell[];
  readonly arrows: readonly PlacedArrow[];
}

export const marksOf = (scene: Scene, { lastMove, check, squares, arrows }: DrawOptions): DiagramMarks => ({
  lastMove: cellsOf(scene, 'lastMove', lastMove),
  check: cellsOf(scene, 'check', check),
  squares: cellsOf(scene, 'squares', squares),
  arrows: arrowsOf(scene, arrows),
});

/** A user's text on one line, or nothing. */
export function readText(what: string, text: unknown): string {
  if (text === undefined) return '';
  if (typeof text !== 'string') throw invalidArgument(`${what} must be text.`);
  if (text.length > LONGEST_TEXT) {
    throw new BoardwrightError(
      'over-limit',
      `${what} may have at most ${LONGEST_TEXT} characters, not ${text.length}.`,
    );
  }
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

const NO_PLAYERS: ReadonlyMap<string, string> = new Map();

/** The names that are given, by side. */
export function readPlayers(game: Drawable, players: unknown): ReadonlyMap<string, string> {
  if (players === undefined) return NO_PLAYERS;
  if (!isObject(players)) throw invalidArgument('The option players must be an object that gives names by side.');
  const names = Object.entries(players).map(([side, name]): [string, string] => [
    game.sides[sideNamed(game, side, "A player's side")] ?? side,
    readText("A player's name", name),
  ]);
  return new Map(names.filter(([, name]) => name));
}
