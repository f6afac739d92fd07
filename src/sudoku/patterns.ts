import { list } from '../formats/words.ts';
import { type Candidates, type Deduction, type Finder, holding } from './candidates.ts';
import {
  BOXES,
  bitOf,
  boxOf,
  CELLS,
  COLUMNS,
  cellName,
  columnOf,
  DIGITS,
  digitsOf,
  PEERS,
  ROWS,
  rowOf,
  sees,
  UNITS,
  type Unit,
} from './grid.ts';

const names = (cells: readonly number[], conjunction: 'and' | 'or' = 'and'): string =>
  list(cells.map(cellName), conjunction);
const numbers = (digits: number, conjunction: 'and' | 'or'): string => list(digitsOf(digits).map(String), conjunction);
const sizeOf = (digits: number): number => digitsOf(digits).length;
const without = (cells: readonly number[], others: readonly number[]): number[] =>
  cells.filter((cell) => !others.includes(cell));
const unionOf = (candidates: Candidates, cells: readonly number[]): number =>
  cells.reduce((all, cell) => all | candidates[cell]!, 0);

const conclusion = (targets: readonly number[], digits: number): string =>
  `So ${names(targets)} cannot be ${numbers(digits, 'or')}.`;

function* combinations<Item>(items: readonly Item[], size: number, from = 0): Generator<Item[]> {
  if (size === 0) yield [];
  for (let index = from; size > 0 && index + size <= items.length; index++) {
    for (const rest of combinations(items, size - 1, index + 1)) yield [items[index]!, ...rest];
  }
}

/** The digits that have exactly one place in a unit. */
function loneDigits(candidates: Candidates, { cells }: Unit): number {
  let once = 0;
  let twice = 0;
  for (const cell of cells) {
    twice |= once & candidates[cell]!;
    once |= candidates[cell]!;
  }
  return once & ~twice;
}

export function* hiddenSingles(candidates: Candidates): Generator<Deduction> {
  for (const unit of UNITS) {
    for (const digit of digitsOf(loneDigits(candidates, unit))) {
      const targets = holding(candidates, unit.cells, bitOf(digit));
      const reason = (): string => `The only place for ${digit} in ${unit.name} is ${names(targets)}.`;
      yield { technique: 'hidden-single', pattern: unit.cells, targets, digits: bitOf(digit), fills: true, reason };
    }
  }
}

export function* nakedSingles(candidates: Candidates): Generator<Deduction> {
  for (const cell of CELLS) {
    const digits = candidates[cell]!;
    if (sizeOf(digits) !== 1) continue;
    const reason = (): string => `Every digit but ${numbers(digits, 'or')} is ruled out of ${cellName(cell)}.`;
    yield { technique: 'naked-single', pattern: PEERS[cell]!, targets: [cell], digits, fills: true, reason };
  }
}

/** A digit whose places in one unit all lie in a second has no other place in the second. */
const locked = (
  technique: 'pointing' | 'claiming',
  units: readonly Unit[],
  crossing: (cell: number) => Unit[],
): Finder =>
  function* (candidates) {
    for (const unit of units) {
      for (const digit of digitsOf(unionOf(candidates, unit.cells))) {
        const digits = bitOf(digit);
        const pattern = holding(candidates, unit.cells, digits);
        for (const other of crossing(pattern[0]!)) {
          if (without(pattern, other.cells).length > 0) continue;
          const targets = without(holding(candidates, other.cells, digits), pattern);
          const reason = (): string =>
            `The ${digit} of ${unit.name} must go in ${names(pattern, 'or')}, and that is also the ${digit} of ${other.name}. ${conclusion(targets, digits)}`;
          if (targets.length > 0) yield { technique, pattern, targets, digits, reason };
        }
      }
    }
  };

export const pointing = locked('pointing', BOXES, (cell) => [ROWS[rowOf(cell)]!, COLUMNS[columnOf(cell)]!]);
export const claiming = locked('claiming', [...ROWS, ...COLUMNS], (cell) => [BOXES[boxOf(cell)]!]);

const SUBSETS = { 2: 'pair', 3: 'triple', 4: 'quad' } as const;

export const nakedSubsets = (size: keyof typeof SUBSETS): Finder =>
  function* (candidates) {
    for (const unit of UNITS) {
      const few = unit.cells.filter((cell) => candidates[cell] && sizeOf(candidates[cell]) <= size);
      for (const pattern of combinations(few, size)) {
        const digits = unionOf(candidates, pattern);
        if (sizeOf(digits) !== size) continue;
        const targets = without(holding(candidates, unit.cells, digits), pattern);
        const reason = (): string =>
          `In ${unit.name}, ${names(pattern)} can hold only ${numbers(digits, 'and')}, and use them up. ${conclusion(targets, digits)}`;
        if (targets.length > 0) yield { technique: `naked-${SUBSETS[size]}`, pattern, targets, digits, reason };
      }
    }
  };

export const hiddenSubsets = (size: keyof typeof SUBSETS): Finder =>
  function* (candidates) {
    for (const unit of UNITS) {
      const bits = digitsOf(unionOf(candidates, unit.cells)).map(bitOf);
      const few = bits.filter((bit) => holding(candidates, unit.cells, bit).length <= size);
      for (const chosen of combinations(few, size)) {
        const kept = chosen.reduce((all, bit) => all | bit);
        const pattern = holding(candidates, unit.cells, kept);
        const digits = unionOf(candidates, pattern) & ~kept;
        if (pattern.length !== size || digits === 0) continue;
        const targets = holding(candidates, pattern, digits);
        const reason = (): string =>
          `The only places for ${numbers(kept, 'and')} in ${unit.name} are ${names(pattern)}, which they fill. ${conclusion(targets, digits)}`;
        yield { technique: `hidden-${SUBSETS[size]}`, pattern, targets, digits, reason };
      }
    }
  };

const ORIENTATIONS = [
  { lines: ROWS, along: 'rows', across: 'columns', lineOf: rowOf, crossOf: columnOf },
  { lines: COLUMNS, along: 'columns', across: 'rows', lineOf: columnOf, crossOf: rowOf },
];

/** A digit that some rows keep to as many columns has no other place in those columns, and the other way about. */
export const fish = (size: 2 | 3): Finder =>
  function* (candidates) {
    for (const digit of DIGITS) {
      const digits = bitOf(digit);
      for (const { lines, along, across, lineOf, crossOf } of ORIENTATIONS) {
        const places = lines.map(({ cells }) => holding(candidates, cells, digits));
        const few = places.filter(({ length }) => length > 1 && length <= size);
        for (const chosen of combinations(few, size)) {
          const pattern = chosen.flat();
          const spanned = (indexOf: (cell: number) => number): number =>
            pattern.reduce((all, cell) => all | (1 << indexOf(cell)), 0);
          const crossed = spanned(crossOf);
          if (sizeOf(crossed) !== size) continue;
          const targets = without(places.flat(), pattern).filter((cell) => crossed & (1 << crossOf(cell)));
          const reason = (): string =>
            `The only places for ${digit} in ${along} ${numbers(spanned(lineOf), 'and')} are in ${across} ${numbers(crossed, 'and')}, which leaves no other ${digit} for those ${across}. ${conclusion(targets, digits)}`;
          if (targets.length > 0)
            yield { technique: size === 2 ? 'x-wing' : 'swordfish', pattern, targets, digits, reason };
        }
      }
    }
  };

/** A pivot with `size` candidates and two wings with two each, such that one of them must hold the wings' shared digit. */
export const wings = (size: 2 | 3): Finder =>
  function* (candidates) {
    for (const pivot of CELLS) {
      const own = candidates[pivot]!;
      if (sizeOf(own) !== size) continue;
      const near = PEERS[pivot]!.filter((cell) => sizeOf(candidates[cell]!) === 2 && candidates[cell]! & own);
      for (const [left, right] of combinations(near, 2) as Iterable<[number, number]>) {
        const digits = candidates[left]! & candidates[right]!;
        if (sizeOf(digits) !== 1 || own !== ((candidates[left]! ^ candidates[right]!) | (size === 3 ? digits : 0)))
          continue;
        const pattern = [pivot, left, right];
        const holders = holding(candidates, pattern, digits);
        const targets = holding(candidates, CELLS, digits).filter((cell) =>
          holders.every((holder) => sees(cell, holder)),
        );
        const shared = numbers(digits, 'or');
        const branch = (wing: number): string =>
          `${numbers(candidates[wing]! & ~digits, 'or')} makes ${cellName(wing)} ${shared}`;
        const reason = (): string =>
          `${cellName(pivot)} is ${numbers(own, 'or')}. There, ${branch(left)}, and ${branch(right)}: one of ${names(holders)} is ${shared} whatever happens. ${conclusion(targets, digits)}`;
        if (targets.length > 0)
          yield { technique: size === 2 ? 'xy-wing' : 'xyz-wing', pattern, targets, digits, reason };
      }
    }
  };
