import type { Board, Cell, Side } from '../../rules/board/board.ts';
import { cellNamed, noSuchCell } from '../cell-names.ts';
import type { Dialect } from '../dialect.ts';
import { quote, unknown } from '../words.ts';
import { badPosition } from './rows.ts';

/** The fields that may follow the side to move, as `name=value`, in the order that they are written. */
export const FIELDS = [
  'moved',
  'unmoved',
  'escaped',
  'status',
  'passant',
  'huff',
  'passes',
  'count',
  'fallen',
  'quiet',
  'move',
  'duel',
  'fleeing',
  'end',
] as const;

export type Fields = Partial<Record<(typeof FIELDS)[number] | 'castling', string>>;

/** Stands for the piece that is in flight, where a field asks for a cell. */
export const FLEEING_PIECE = '*';

const LARGEST_COUNT = 1_000_000_000;

/** Sorts the words after the side to move into fields. FEN's four may stand without their names. */
export function readFields(words: readonly string[]): Fields {
  const fields: Fields = {};
  const unnamed: (keyof Fields)[] = ['castling', 'passant', 'quiet', 'move'];
  for (const word of words) {
    const equals = word.indexOf('=');
    const named = equals < 0 ? undefined : word.slice(0, equals);
    if (named === undefined && /^\d+$/.test(word))
      while (unnamed[0] === 'castling' || unnamed[0] === 'passant') unnamed.shift();
    const name = named === undefined ? unnamed.shift() : FIELDS.find((each) => each === named);
    if (!name)
      badPosition(named === undefined ? `${quote(word)} is one field too many` : unknown('field', named, FIELDS));
    if (fields[name] !== undefined) badPosition(`the field ${quote(name)} is given twice`);
    fields[name] = word.slice(equals + 1);
  }
  return fields;
}

/** The items of a field that is a list. */
export const itemsOf = (value: string | undefined): string[] =>
  value === undefined || value === '-' ? [] : value.split(',');

export const readCell = (board: Board, field: string, name: string): Cell =>
  cellNamed(board, name) ?? badPosition(`in the field ${quote(field)}: ${noSuchCell(board, name)}`);

/** What FEN's users call its two counts, which it gives no names. */
const COUNT_NAMES: Readonly<Record<string, string>> = { quiet: 'the halfmove clock', move: 'the move number' };

export function readCount(field: string, text: string | undefined): number {
  if (text === undefined || text === '-') return 0;
  if (/^\d+$/.test(text) && Number(text) <= LARGEST_COUNT) return Number(text);
  return badPosition(
    `${COUNT_NAMES[field] ?? `the field ${quote(field)}`} must be a whole number up to a billion, not ${quote(text)}`,
  );
}

export function readSide({ sides }: Dialect, what: string, text: string): Side {
  const side = sides.findIndex(({ letter, name }) => [letter, name.toLowerCase()].includes(text.toLowerCase()));
  // Xiangqi's Red is `w` in most programs and `r` in some.
  const meant = side >= 0 ? side : sides.findIndex(({ name }) => name.charAt(0).toLowerCase() === text.toLowerCase());
  if (meant === 0 || meant === 1) return meant;
  return badPosition(`${what} must be ${quote(sides[0].letter)} or ${quote(sides[1].letter)}, not ${quote(text)}`);
}
