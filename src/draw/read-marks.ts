import { cellNamed, nameOf } from '../formats/cell-names.ts';
import { quote } from '../formats/words.ts';
import { BoardwrightError, type Game } from '../game/index.ts';
import { definitionOf } from '../game/internal.ts';
import { invalidArgument } from './errors.ts';
import type { Arrow } from './options.ts';

/** Finds a cell's proper name, however it was typed. */
export type CellLookup = (typed: string) => string | undefined;

export function cellLookupOf(game: Game): CellLookup {
  const { board } = definitionOf(game);
  return (typed) => {
    const cell = cellNamed(board, typed);
    return cell === undefined ? undefined : nameOf(board, cell);
  };
}

const COLOURS: Readonly<Record<string, Arrow['colour']>> = { G: 'green', R: 'red', Y: 'yellow', B: 'blue' };

const MAX_MARKS = 256;
/** Beyond the longest chain on any shipped board. */
const LONGEST_MARK = 256;
const LONGEST_NAME = 24;

/**
 * The cells in `e2e4`, `11-15` or `a7xa1xa5`. `a1a10` needs a step back, so each place is tried once and remembered.
 * Numbers are never cut in two, since `112` could be either of two moves.
 */
function split(text: string, lookUp: CellLookup): string[] | undefined {
  if (text.length > LONGEST_MARK) return undefined;
  const from: (string[] | undefined)[] = [];
  from[text.length] = [];
  for (let at = text.length - 1; at >= 0; at--) {
    if (at > 0 && /^\d\d/.test(text.slice(at - 1, at + 1))) continue;
    for (let end = Math.min(text.length, at + LONGEST_NAME); end > at && !from[at]; end--) {
      const rest = from[end];
      const name = rest && lookUp(text.slice(at, end));
      if (name) from[at] = [name, ...rest];
    }
    if (at > 0 && '-x'.includes(text.charAt(at))) from[at] ??= from[at + 1];
  }
  return from[0];
}

function itemsOf(parameter: string, text: string): string[] {
  const items = text.split(/[\s,]+/).filter(Boolean);
  if (items.length <= MAX_MARKS) return items;
  throw new BoardwrightError('over-limit', `${parameter} lists ${items.length} items, and the limit is ${MAX_MARKS}.`);
}

function refuse(parameter: string, rule: string, item: string): never {
  throw invalidArgument(`${parameter} must ${rule}, and ${quote(item)} does not.`);
}

export const readCells = (parameter: string, text: string, lookUp: CellLookup): string[] =>
  itemsOf(parameter, text).flatMap(
    (item) => split(item, lookUp) ?? refuse(parameter, 'name cells of this board', item),
  );

/** A move's cells. A promotion's letter or a drop's `N@` is passed over, and UCI's null move has none. */
export function readMove(text: string, lookUp: CellLookup): string[] {
  if (text === '0000') return [];
  return itemsOf('lastMove', text).flatMap(
    (item) =>
      split(item, lookUp) ??
      split(item.replace(/^[A-Za-z]@|(?<=\d)=?[A-Za-z]$/, ''), lookUp) ??
      refuse('lastMove', 'name cells of this board', item),
  );
}

/** `Ga1a4,Rh7`. A cell's own name may begin with a colour's letter, so `G2G3` is tried both ways. */
export function readArrows(text: string, lookUp: CellLookup): Arrow[] {
  return itemsOf('arrows', text).map((item) => {
    const colour = COLOURS[item.charAt(0).toUpperCase()];
    const plain = split(item, lookUp);
    const [from, to = from, extra] = plain ?? (colour && split(item.slice(1), lookUp)) ?? [];
    if (from === undefined || to === undefined || extra !== undefined) {
      refuse('arrows', 'each name one or two cells of this board, perhaps after G, R, Y or B', item);
    }
    return plain ? { from, to } : { from, to, colour };
  });
}
