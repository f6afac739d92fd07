import { capitalise } from '../../formats/words.ts';
import { SIDES, type Side } from '../../rules/board/board.ts';
import type { Position } from '../position.ts';
import { bySide, type Context } from './context.ts';
import { a, counted, pluralOf, series, those } from './english.ts';
import { namesOf } from './places.ts';

function shapeOf({ board, noun }: Context): string[] {
  const { cells, unused, regions, shape, lattice, coordinates } = board;
  const count = (word: string): number => [...regions.keys()].filter((name) => name.startsWith(`${word} `)).length;
  if (shape === 'hexagons')
    return [
      `The board has ${cells.length} hexagonal cells. Each is named by its file (column) and its number up that file.`,
    ];
  if (count('ring') > 0) {
    const lines = `${counted(count('ring'), 'ring')} and ${counted(count('spoke'), 'spoke')}`;
    const through = count('spoke') % 2 === 0 ? ', and a spoke goes straight on through the centre' : '';
    return [
      `The board has ${lines}. Pieces stand on the ${cells.length} points where lines meet, the centre included.`,
      `Each ring counts as a line${through}.`,
    ];
  }
  if (!lattice) return [`Pieces stand on the board’s ${cells.length} points, and move along the lines that join them.`];
  const shade = cells[0]?.shade === 0 ? 'dark' : 'light';
  const missing = count('file') * count('rank') - cells.length - unused.length;
  const [files, ranks] = coordinates ? ['files (columns)', 'ranks (rows)'] : ['columns', 'rows'];
  return those(
    `The board has ${count('file')} ${files} and ${count('rank')} ${ranks}${missing > 0 ? `, less ${counted(missing, noun)}` : ''}.`,
    shape === 'points' && 'Pieces stand on the points where lines meet.',
    unused.length > 0 && `Only the ${cells.length} ${shade} ${pluralOf(noun)} are used.`,
  );
}

/** The board, with the meaning of those of its words that the rest of the rules use. */
export function boardOf(context: Context, rest: string): string[] {
  const isHexagons = context.board.shape === 'hexagons';
  const isTurned = context.board.lattice && !isHexagons && context.file.get('look')?.get('turn')?.value === 45;
  const zones = context.zones.filter(({ name }) => rest.includes(name));
  return those(
    ...shapeOf(context),
    rest.includes('forward') &&
      (isTurned
        ? `Forward is along a file: toward the last rank for ${context.sides[0]}, and the first for ${context.sides[1]}.`
        : 'Forward is toward your opponent.'),
    rest.includes('orthogonally') &&
      `Orthogonally is ${isHexagons ? 'through a side of the cell' : 'forward, backward or sideways'}.`,
    isHexagons &&
      /diagonally|any direction/.test(rest) &&
      'Diagonally is through a corner, to the nearest cell of the same colour, whatever stands on the two cells beside the way.',
    ...zones.map(
      ({ name, cells }) =>
        `“${capitalise(name)}” means ${bySide(context, (side) => namesOf(context, cells[side], 'and'))}.`,
    ),
  );
}

function armyOf(context: Context, position: Position, side: Side): string {
  const name = context.sides[side];
  const standing = position.pieces();
  const groups = context.pieces[side].flatMap((kind) => {
    const cells = context.board.cells.flatMap((each, cell) => {
      const piece = standing.get(each.name);
      return piece?.side === name && piece.name === kind.name ? [cell] : [];
    });
    if (cells.length === 0) return [];
    const what =
      cells.length === 1 ? kind.name : cells.length === 2 ? pluralOf(kind.name) : counted(cells.length, kind.name);
    return [`${what} on ${namesOf(context, new Set(cells), 'and')}`];
  });
  const held = position.hand(name).flatMap(({ piece, count }) => (count > 0 ? [counted(count, piece.name)] : []));
  return `${name}: ${those(...groups, held.length > 0 && `${series(held, 'and')} in hand`).join('; ') || 'no pieces'}.`;
}

function shuffleOf({ file, sides, noun }: Context): string | undefined {
  const shuffle = file.get('start')?.get('shuffle');
  if (!shuffle) return undefined;
  const texts = (node: { items(): { text: string }[] } | undefined): string[] =>
    node?.items().map(({ text }) => text) ?? [];
  const steps = (shuffle.get('place')?.items() ?? []).map((step) => {
    const [names, on] = [texts(step.get('pieces')), texts(step.get('on'))];
    const [first = ''] = names;
    const alike = names.length === 1 ? a(first) : counted(names.length, first);
    const what = new Set(names).size === 1 ? alike : `${names.join(', ')} in that order`;
    return on.length > 0 ? `${what} on any of the ${series(on, 'or').replace('cells', pluralOf(noun))}` : what;
  });
  const cells = series(texts(shuffle.get('cells')), 'and');
  return `That is one of many starts. For another, fill ${cells} at random for ${sides[0]}: ${steps.join('; then ')}. Mirror it for ${sides[1]}.`;
}

export function setUpOf(context: Context, position: Position, isStart: boolean): string[] {
  return those(
    ...SIDES.map((side) => armyOf(context, position, side)),
    isStart && shuffleOf(context),
    `The first move goes to ${position.turn}.`,
  );
}
