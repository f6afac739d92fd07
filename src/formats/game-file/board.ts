import type { Board, Point } from '../../rules/board/board.ts';
import { gridBoard } from '../../rules/board/grid.ts';
import { hexagonBoard } from '../../rules/board/hexagon.ts';
import { listedBoard } from '../../rules/board/lines.ts';
import { RING_LETTERS, ringBoard } from '../../rules/board/rings.ts';
import { LIMITS } from '../../rules/limits.ts';
import { canNameCell, LONGEST_NAME } from '../cell-names.ts';
import { quote, unknown } from '../words.ts';
import { CellReader } from './cells.ts';
import type { Node } from './node.ts';
import type { BoardSpec, Texts } from './schema.ts';
import { type Numbers, namesIn, oneKeyOf, onlyKeys, readNumber } from './values.ts';

const ANY_SIZE = { min: 1, max: Number.MAX_SAFE_INTEGER };
const MAX_LINE_STEPS = 8 * LIMITS.cells;

/** a to z, then aa, ab and so on. */
const letters = (index: number): string =>
  (index < 26 ? '' : letters(Math.floor(index / 26) - 1)) + String.fromCharCode(97 + (index % 26));

function checkSize(node: Node, cells: number): void {
  if (cells <= LIMITS.cells) return;
  node.fail(
    `the board has ${cells.toLocaleString('en')} cells, and the most is ${LIMITS.cells.toLocaleString('en')}`,
    'over-limit',
  );
}

function checkNames(node: Node, names: readonly string[]): void {
  const seen = new Set<string>();
  for (const name of names) {
    if (!canNameCell(name))
      node.fail(`${quote(name)} cannot name a cell; use up to ${LONGEST_NAME} letters and digits`);
    if (seen.has(name)) node.fail(`two cells would be named ${quote(name)}; rename one`);
    seen.add(name);
  }
}

/** The files or the ranks: counted, or named. */
function readAxis(node: Node<Texts>, numbers: Numbers, nameOf: (index: number) => string): string[] {
  const { value } = node;
  const counted = typeof value === 'number' || (typeof value === 'string' && value.startsWith('$'));
  const names = counted ? [] : namesIn(node);
  const length = counted ? readNumber(node as Node<string>, numbers, ANY_SIZE) : names.length;
  if (length === 0) node.fail('give a number, or at least one name');
  checkSize(node, length);
  return counted ? Array.from({ length }, (_, index) => nameOf(index)) : names;
}

/** Builds a board whole, to learn which cells `without` means, and then again without them. */
function withHoles(spec: Node<BoardSpec>, build: (without: ReadonlySet<string>) => Board): Board {
  const whole = build(new Set());
  const holes = spec.get('without');
  if (!holes) return whole;
  const cells = new CellReader(whole, [], undefined).read(holes, 0);
  const names = whole.coordinates?.filter((_, cell) => cells.has(cell)).map((pair) => pair.join(''));
  return build(new Set(names ?? holes.fail('`without` does not go with `numbered from`; remove one')));
}

function readGrid(spec: Node<BoardSpec>, numbers: Numbers): Board {
  onlyKeys(spec, 'ranks', ['files', 'play on', 'use', 'numbered from', 'without']);
  const files = readAxis(spec.need('files', '8'), numbers, letters);
  const ranks = readAxis(spec.need('ranks', '8'), numbers, (index) => String(index + 1));
  checkSize(spec, files.length * ranks.length);
  checkNames(
    spec,
    files.flatMap((file) => ranks.map((rank) => file + rank)),
  );
  const use = spec.get('use')?.value;
  const shade = use && (use === 'dark cells' ? 0 : 1);
  const onPoints = spec.get('play on')?.value === 'points';
  const numberedFrom = spec.get('numbered from')?.value;
  return withHoles(spec, (without) => gridBoard({ files, ranks, onPoints, shade, numberedFrom, without }));
}

function readHexagon(spec: Node<BoardSpec>, numbers: Numbers): Board {
  onlyKeys(spec, 'hexagon', ['files', 'without']);
  const edge = readNumber(spec.need('hexagon', '6'), numbers, ANY_SIZE);
  checkSize(spec, 3 * edge * (edge - 1) + 1);
  const named = spec.get('files');
  const files = named
    ? readAxis(named, numbers, letters)
    : Array.from({ length: 2 * edge - 1 }, (_, index) => letters(index));
  if (files.length !== 2 * edge - 1) named?.fail(`a hexagon of ${edge} has ${2 * edge - 1} files, not ${files.length}`);
  checkNames(
    spec,
    files.flatMap((file) => files.map((_, rank) => `${file}${rank + 1}`)),
  );
  return withHoles(spec, (without) => hexagonBoard({ files, without }));
}

function readRings(spec: Node<BoardSpec>, numbers: Numbers): Board {
  onlyKeys(spec, 'rings', ['spokes']);
  const rings = readNumber(spec.need('rings', '3'), numbers, ANY_SIZE);
  const spokes = readNumber(spec.need('spokes', '6'), numbers, { ...ANY_SIZE, min: 3 });
  checkSize(spec, rings * spokes + 1);
  if (rings > RING_LETTERS.length) spec.fail(`a board has at most ${RING_LETTERS.length} rings`, 'over-limit');
  return ringBoard(rings, spokes);
}

function readListed(spec: Node<BoardSpec>): Board {
  onlyKeys(spec, 'points', ['lines']);
  const listed = spec.need('points', '{ a: [0, 0], b: [1, 0] }').entries();
  checkSize(spec, listed.length);
  const points = new Map<string, Point>();
  for (const [name, node] of listed) {
    checkNames(node, [name]);
    const [x, y, extra] = node.value;
    if (x === undefined || y === undefined || extra !== undefined || Math.hypot(x, y) > 1e6) {
      return node.fail('a point is two numbers, each less than a million, as in `[2, 0]`');
    }
    for (const [other, at] of points) {
      if (Math.hypot(at.x - x, at.y - y) < 1e-3) node.fail(`${quote(name)} is in the same place as ${quote(other)}`);
    }
    points.set(name, { x, y });
  }
  let steps = 0;
  const lines = spec
    .need('lines', '[a b c]')
    .items()
    .map((line) => {
      const names = namesIn(line);
      steps += names.length;
      if (steps > MAX_LINE_STEPS)
        line.fail(`the lines name more than ${MAX_LINE_STEPS.toLocaleString('en')} points in all`, 'over-limit');
      for (const name of names) if (!points.has(name)) line.fail(unknown('point', name, points.keys()));
      if (names.length < 2 || names.some((name, index) => name === names[index - 1])) {
        line.fail('a line joins two points or more, each different from the last, as in `a b c`');
      }
      return names;
    });
  return listedBoard(points, lines);
}

export function readBoard(spec: Node<BoardSpec>, numbers: Numbers): Board {
  const readers = { ranks: readGrid, hexagon: readHexagon, rings: readRings, points: readListed };
  const board = readers[oneKeyOf(spec, 'a board', ['ranks', 'hexagon', 'rings', 'points'])](spec, numbers);
  return board.cells.length > 1 ? board : spec.fail('a board needs at least two cells');
}
