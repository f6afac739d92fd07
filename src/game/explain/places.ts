import { type Board, type Cell, farEdge, type Side } from '../../rules/board/board.ts';
import type { Cells } from '../../rules/definition.ts';
import type { Context } from './context.ts';
import { ordinal, pluralOf, series } from './english.ts';

type Conjunction = 'or' | 'and';

const same = (cells: Cells, others: Iterable<Cell>): boolean => {
  const all = [...others];
  return all.length === cells.size && all.every((cell) => cells.has(cell));
};

const natural = (one: string, other: string): number => one.localeCompare(other, 'en', { numeric: true });

/** Runs of three or more neighbours in `order` as `2 to 7`, and the rest one by one. */
function runs(names: readonly string[], order: readonly string[]): string[] {
  const chosen = new Set(names);
  const found: string[][] = [[]];
  for (const name of order) {
    if (chosen.has(name)) found.at(-1)?.push(name);
    else found.push([]);
  }
  return found.flatMap((run) => (run.length > 2 ? [`${run[0]} to ${run.at(-1)}`] : run));
}

/** The ranks, files, rings or spokes in order, each with its cells. */
function family({ regions, rows }: Board, word: string): [string, readonly Cell[]][] {
  const named = word === 'rank' ? rows.toReversed().map(({ name, cells }) => [name, cells] as const) : [...regions];
  return named.flatMap(([name, cells]) => (name.startsWith(`${word} `) ? [[name.slice(word.length + 1), cells]] : []));
}

/** The members of a family that make up exactly these cells. */
function whole(members: [string, readonly Cell[]][], cells: Cells): string[] | undefined {
  const inside = members.filter(([, own]) => own.every((cell) => cells.has(cell)));
  const covered = inside.flatMap(([, own]) => own);
  return same(cells, covered) ? inside.map(([name]) => name) : undefined;
}

function rectangle(board: Board, cells: Cells): string | undefined {
  if (!board.coordinates || board.shape === 'hexagons' || cells.size < 4) return undefined;
  const own = board.cells.filter((_, cell) => cells.has(cell)).sort((one, other) => one.y - other.y || one.x - other.x);
  const [low, high] = [own[0], own.at(-1)];
  if (!low || !high) return undefined;
  const inside = board.cells.flatMap(({ x, y }, cell) =>
    x >= low.x && x <= high.x && y >= low.y && y <= high.y ? [cell] : [],
  );
  const isRow = low.x === high.x || low.y === high.y;
  return same(cells, inside) ? `${isRow ? '' : 'the block from '}${low.name} to ${high.name}` : undefined;
}

/** Cells by the names printed on the board: `rank 2`, `spokes 3, 5 and 7`, `1 to 12`, `a1 and h1`. */
export function namesOf({ board, noun }: Context, cells: Cells, conjunction: Conjunction): string {
  const all = board.cells.map(({ name }) => name);
  const names = all.filter((_, cell) => cells.has(cell));
  if (names.length > 1 && all.every((name) => /^\d+$/.test(name)))
    return `${pluralOf(noun)} ${series(runs(names, all.toSorted(natural)), conjunction)}`;
  for (const word of cells.size > 1 ? ['rank', 'file', 'ring', 'spoke'] : []) {
    const members = family(board, word);
    const found = whole(members, cells);
    if (!found) continue;
    const order = members.map(([name]) => name);
    const parts = word === 'rank' || word === 'ring' ? runs(found, order) : found.toSorted(natural);
    return `${found.length > 1 ? pluralOf(word) : word} ${series(parts, conjunction)}`;
  }
  return rectangle(board, cells) ?? series(names.toSorted(natural), conjunction);
}

/** Cells as a piece of one side sees them, so that both sides can share a sentence. */
export function placeOf(context: Context, cells: Cells, side: Side): string {
  const { board, noun, zones } = context;
  if (cells.size === 0) return `no ${noun}`;
  if (cells.size === board.cells.length) return `any ${noun}`;
  const zone = zones.find((each) => same(cells, each.cells[side]));
  if (zone) {
    if (/^(the|across|beyond|behind|over|past) /.test(zone.name)) return zone.name;
    return `${same(zone.cells[0], zone.cells[1]) ? 'the' : 'its'} ${zone.name}`;
  }
  if (same(cells, farEdge(board, side))) return 'the far edge of the board';
  for (const [shade, word] of ['dark', 'light'].entries()) {
    const shaded = board.cells.flatMap((each, cell) => (each.shade === shade ? [cell] : []));
    if (same(cells, shaded)) return `a ${word} ${noun}`;
  }
  const ranks = family(board, 'rank');
  const found = board.shape === 'hexagons' ? undefined : whole(ranks, cells);
  if (!found) return namesOf(context, cells, 'or');
  const order = (side === 0 ? ranks : ranks.toReversed()).map(([name]) => name);
  const nth = (name: string): string => ordinal(order.indexOf(name) + 1);
  return `its ${series(runs(found.map(nth), order.map(nth)), 'or')} rank`;
}
