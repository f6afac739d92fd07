import { defaultTuning } from '../formats/tuning/index.ts';
import { type Finish, type PieceSet, rowId, type Tuning } from '../formats/tuning/types.ts';
import { invalidArgument, unknownName } from './errors.ts';

export interface StyleOptions {
  /** A board finish of the tuning: `walnut`, `tournament`, `slate` or `marble`. */
  readonly finish?: string | undefined;
  /** A piece set of the tuning: `carved-walnut`, `ivory-and-gold` or `sculpted-marble`. */
  readonly pieces?: string | undefined;
  /** A flat theme of the tuning, in place of the finish: `lichess-brown`, `lichess-blue` or `wikipedia`. */
  readonly colors?: string | undefined;
  /** Where the colours come from: `defaultTuning`, or what `parseTuning` gives. */
  readonly tuning?: Tuning | undefined;
}

/** The rows of a tuning that a picture is drawn with. */
export interface Style {
  readonly tuning: Tuning;
  readonly finish: Finish;
  readonly set: PieceSet;
  readonly theme: Tuning['themes'][string] | undefined;
}

/** The row with this id or name, however it is spelt. */
function row<Row extends { readonly name: string }>(
  rows: Readonly<Record<string, Row>>,
  noun: string,
  id: unknown,
): Row {
  if (typeof id !== 'string') throw invalidArgument(`The ${noun} must be given by name.`);
  if (Object.hasOwn(rows, id)) return rows[id] as Row;
  const wanted = rowId(id);
  const found = Object.hasOwn(rows, wanted)
    ? rows[wanted]
    : Object.values(rows).find(({ name }) => rowId(name) === wanted);
  if (found) return found;
  throw unknownName(noun, id, Object.keys(rows));
}

export function styleOf({ tuning = defaultTuning, finish, pieces, colors }: StyleOptions): Style {
  if (tuning?.format !== 1 || !tuning.defaults || !tuning.pieceSets) {
    throw invalidArgument('The option tuning must be what parseTuning gives, once awaited.');
  }
  return {
    tuning,
    finish: row(tuning.finishes, 'finish', finish ?? tuning.defaults.finish),
    set: row(tuning.pieceSets, 'piece set', pieces ?? tuning.defaults.pieces),
    theme: colors === undefined ? undefined : row(tuning.themes, 'colour theme', colors),
  };
}

export const isSameStyle = (one: Style, other: Style): boolean =>
  one.tuning === other.tuning && one.finish === other.finish && one.set === other.set && one.theme === other.theme;
