import { clampSize, LONGEST_CAPTION } from '../../draw/link-limits.ts';
import { cellLookupOf, readArrows, readCells } from '../../draw/read-marks.ts';
import type { Tuning } from '../../formats/tuning/types.ts';
import { unknown } from '../../formats/words.ts';
import type { Game } from '../../game/index.ts';
import type { Arrow } from '../board/arrows.ts';
import { encodeQuery, optionsQuery } from '../page/query.ts';
import { isStart } from '../play/edit.ts';
import { say } from '../tuning.ts';
import { sentenceOf } from '../words.ts';
import type { Animation } from './animation.ts';
import { CELL_MARKS, DEFAULT_SIZE, type DiagramSpec, FORMATS, NO_MARKS, SPEED_NAMES, SPEEDS, specOf } from './spec.ts';
import { WORDS } from './words.ts';

const initialOf = (colour: string): string => colour.charAt(0).toUpperCase();

/** The hyphen is needed where cells are numbers: `G1-15` is not `G11-5`. */
const writeArrow = ({ from, to, colour }: Arrow): string => initialOf(colour) + (from === to ? from : `${from}-${to}`);

const positionText = ({ position }: DiagramSpec): string => String(position).replaceAll(' ', '_');

/** The parameters that the picture's route and this page share. Those at their defaults are left out. */
function pictureQuery(spec: DiagramSpec): URLSearchParams {
  const { game } = spec.position;
  const query = optionsQuery(game);
  const values = {
    orientation: spec.flipped && game.sides[1].toLowerCase(),
    coordinates: spec.coordinates && '1',
    size: spec.size !== DEFAULT_SIZE && String(spec.size),
    finish: spec.finish,
    pieces: spec.pieces,
    colors: spec.colors,
    title: spec.title,
    lastMove: spec.lastMove.join('-'),
    check: spec.check.join(),
    squares: spec.squares.join(),
    arrows: spec.arrows.map(writeArrow).join(),
  };
  for (const [name, value] of Object.entries(values)) if (value) query.set(name, value);
  return query;
}

function pathOf(spec: DiagramSpec, format: string, query: URLSearchParams): string {
  const { position } = spec;
  const text = isStart(position) ? 'start' : positionText(spec).split('/').map(encodeURIComponent).join('/');
  return `/${position.game.id}/${text}.${format}${encodeQuery(query)}`;
}

/** Where the server draws a spec, from the root of the site. */
export const picturePath = (spec: DiagramSpec, format: string = spec.format): string =>
  pathOf(spec, format, pictureQuery(spec));

/** Where it animates a spec's moves. The marks are left out, since they were made for the position before them. */
export function animationPath(spec: DiagramSpec, { start, moves }: Animation): string {
  const bare = { ...spec, ...NO_MARKS, position: start };
  const query = pictureQuery(bare);
  if (spec.speed !== 'normal') query.set('delay', String(SPEEDS[spec.speed]));
  query.set('moves', moves.join());
  return pathOf(bare, 'gif', query);
}

/** The page that opens a spec, from the root of the site. */
export function pagePath(spec: DiagramSpec): string {
  const query = pictureQuery(spec);
  if (!isStart(spec.position)) query.set('position', positionText(spec));
  if (spec.format !== 'svg') query.set('format', spec.format);
  if (spec.speed !== 'normal') query.set('speed', spec.speed);
  // In the hash, which is never sent, these can be longer than a server would take.
  const hash = new URLSearchParams();
  if (spec.moves) hash.set('moves', spec.moves);
  if (spec.alt !== undefined) hash.set('alt', spec.alt);
  return `/diagram/${spec.position.game.id}${encodeQuery(query)}${encodeQuery(hash, '#')}`;
}

function fail(message: string): never {
  throw new Error(message);
}

const oneOf = <Name extends string>(what: string, text: string, names: readonly Name[]): Name =>
  names.find((name) => name.toLowerCase() === text.toLowerCase()) ?? fail(unknown(what, text, names));

/** The game under a query's options. Compiling takes time, so one that has them already is kept. */
function gameFor(known: Game, query: URLSearchParams): Game {
  const options = known.choices.map(({ name, default: usual }) => [name, query.get(name) ?? usual] as const);
  const same = options.every(([name, value]) => known.options[name] === value);
  return same ? known : known.withOptions(Object.fromEntries(options));
}

/** Reads the page's address. A part that is faulty is named and left out, and the rest stands. */
export function readPage(known: Game, path: string, tuning: Tuning): { spec: DiagramSpec; faults: string[] } {
  const { searchParams: query, hash } = new URL(path, 'http://site');
  const faults: string[] = [];
  let game = known;
  try {
    game = gameFor(known, query);
  } catch (error) {
    faults.push(say('badOptions', { why: sentenceOf(error) }));
  }

  const texts = new URLSearchParams(hash.slice(1));
  let spec: DiagramSpec = {
    ...specOf(game.start()),
    moves: texts.get('moves') ?? '',
    alt: texts.get('alt') ?? undefined,
  };
  function take(name: string, read: (text: string) => Partial<DiagramSpec>): void {
    const text = query.get(name);
    try {
      if (text) spec = { ...spec, ...read(text) };
    } catch (error) {
      faults.push(WORDS.unused(name, sentenceOf(error)));
    }
  }
  take('position', (text) => ({ position: game.position(text) }));
  take('orientation', (text) => ({ flipped: oneOf('side', text, game.sides) === game.sides[1] }));
  take('coordinates', (text) => ({ coordinates: /^(1|true|yes)$/i.test(text) }));
  take('size', (text) => ({ size: /^\d+$/.test(text) ? clampSize(Number(text)) : fail(WORDS.badSize(text)) }));
  take('finish', (text) => ({ finish: oneOf('finish', text, Object.keys(tuning.finishes)) }));
  take('pieces', (text) => ({ pieces: oneOf('piece set', text, Object.keys(tuning.pieceSets)) }));
  take('colors', (text) => ({ colors: oneOf('theme', text, Object.keys(tuning.themes)) }));
  take('title', (text) => ({ title: text.length > LONGEST_CAPTION ? fail(WORDS.tooLong(LONGEST_CAPTION)) : text }));
  take('format', (text) => ({ format: oneOf('format', text, FORMATS) }));
  take('speed', (text) => ({ speed: oneOf('speed', text, SPEED_NAMES) }));
  const naming = cellLookupOf(game);
  take('arrows', (text) => ({
    arrows: readArrows(text, naming).map(({ from, to, colour = 'green' }) => ({ from, to, colour })),
  }));
  for (const mark of CELL_MARKS) take(mark, (text) => ({ [mark]: [...new Set(readCells(mark, text, naming))] }));
  return { spec, faults };
}
