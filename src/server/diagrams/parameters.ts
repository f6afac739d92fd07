import type { DrawOptions } from '../../draw/index.ts';
import { clampSize, LONGEST_CAPTION } from '../../draw/link-limits.ts';
import { type CellLookup, cellLookupOf, readArrows, readCells, readMove } from '../../draw/read-marks.ts';
import { quote } from '../../formats/words.ts';
import { BoardwrightError, type Game, type Position } from '../../game/index.ts';

/** A diagram's parameters, as text. An empty one counts as absent, except for `coordinates`. */
export type Query = URLSearchParams;

const YES: readonly string[] = ['', '1', 'true', 'yes'];
const NO: readonly string[] = ['0', 'false', 'no'];

export const textOf = (query: Query, name: string): string | undefined => query.get(name)?.trim() || undefined;

export const isOn = (query: Query, name: string): boolean => YES.includes(query.get(name)?.toLowerCase() ?? 'no');

/** Fills in what a link leaves to another service's defaults. A `finish` of ours stands in place of their colours. */
export function fillIn(query: Query, defaults: Readonly<Record<string, string | undefined>>): void {
  for (const [name, value] of Object.entries(defaults)) {
    const isGiven = name === 'coordinates' ? query.has(name) : textOf(query, name);
    if (value && !isGiven && !(name === 'colors' && textOf(query, 'finish'))) query.set(name, value);
  }
}

/** A list, which may be spread over several parameters of one name. */
const listOf = (query: Query, name: string): string => query.getAll(name).join(' ').trim();

export function numberOf(query: Query, name: string, unit: string): number | undefined {
  const text = textOf(query, name);
  if (text === undefined) return undefined;
  if (/^-?\d+(\.\d+)?$/.test(text)) return Math.round(Number(text));
  throw new BoardwrightError('invalid-argument', `The ${name} must be a number of ${unit}, not ${quote(text)}.`);
}

function captionOf(query: Query, name: string): string | undefined {
  const text = textOf(query, name);
  if (text === undefined || text.length <= LONGEST_CAPTION) return text;
  throw new BoardwrightError(
    'over-limit',
    `${name} has ${text.length} characters, and the limit is ${LONGEST_CAPTION}.`,
  );
}

/** What suits a picture of any board. */
export function readStyle(query: Query): Pick<DrawOptions, 'size' | 'coordinates' | 'colors' | 'finish' | 'title'> {
  const size = numberOf(query, 'size', 'pixels');
  const colors = textOf(query, 'colors');
  return {
    size: size === undefined ? undefined : clampSize(size),
    coordinates: isOn(query, 'coordinates'),
    colors: colors === 'default' ? undefined : colors,
    finish: textOf(query, 'finish'),
    title: captionOf(query, 'title'),
  };
}

/** `whiteName`, or just `white` unless the game has an option of that name. */
function readPlayers({ sides, options }: Game, query: Query): DrawOptions['players'] {
  const names = sides.flatMap((side) => {
    const key = side.toLowerCase();
    const name = captionOf(query, `${key}Name`) ?? (Object.hasOwn(options, key) ? undefined : captionOf(query, key));
    return name === undefined ? [] : [[side, name] as const];
  });
  return names.length > 0 ? Object.fromEntries(names) : undefined;
}

/** A side's name for its initial. Anything else is left to be judged as a name. */
const readSide = ({ sides }: Game, text: string | undefined): string | undefined =>
  sides.find((side) => side.charAt(0).toLowerCase() === text?.toLowerCase()) ?? text;

/** What every frame of a game's diagram shares. */
export const readView = (game: Game, query: Query): DrawOptions => ({
  ...readStyle(query),
  orientation: readSide(game, textOf(query, 'orientation')),
  pieces: textOf(query, 'pieces'),
  players: readPlayers(game, query),
});

/** The marks that are asked for, on any board. Those not asked for are left out, so that they override nothing. */
export function readMarks(query: Query, naming: CellLookup, checks: () => readonly string[]): DrawOptions {
  const lastMove = textOf(query, 'lastMove') ?? textOf(query, 'lastmove');
  const check = listOf(query, 'check');
  const arrows = listOf(query, 'arrows');
  const squares = listOf(query, 'squares');
  const readCheck = (text: string): readonly string[] => {
    const word = text.toLowerCase();
    if (naming(text) || ![...YES, ...NO].includes(word)) return readCells('check', text, naming);
    return YES.includes(word) ? checks() : [];
  };
  return {
    ...(lastMove && { lastMove: readMove(lastMove, naming) }),
    ...(check && { check: readCheck(check) }),
    ...(arrows && { arrows: readArrows(arrows, naming) }),
    ...(squares && { squares: readCells('squares', squares, naming) }),
  };
}

/** The marks that are asked for on a game's position. */
export const marksOn = (position: Position, query: Query): DrawOptions =>
  readMarks(query, cellLookupOf(position.game), () => position.checks());
