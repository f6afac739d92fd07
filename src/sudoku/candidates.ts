import { ALL_DIGITS, bitOf, CELLS, digitAt, type Grid, PEERS } from './grid.ts';

/** Each cell's candidates as a set of digits, as a person would pencil them in. A filled cell has none. */
export type Candidates = Uint16Array;

/** The candidates that no digit on the grid rules out. */
export function candidatesOf(grid: Grid): Candidates {
  const candidates = new Uint16Array(81).fill(ALL_DIGITS);
  for (const cell of CELLS) if (digitAt(grid, cell)) fill(candidates, cell, digitAt(grid, cell));
  return candidates;
}

function fill(candidates: Candidates, cell: number, digit: number): void {
  candidates[cell] = 0;
  for (const peer of PEERS[cell]!) candidates[peer]! &= ~bitOf(digit);
}

/** Those of some cells that can hold any of a set of digits. */
export const holding = (candidates: Candidates, cells: readonly number[], digits: number): number[] =>
  cells.filter((cell) => candidates[cell]! & digits);

export type Technique =
  | 'hidden-single'
  | 'naked-single'
  | 'pointing'
  | 'claiming'
  | `${'naked' | 'hidden'}-${'pair' | 'triple' | 'quad'}`
  | 'x-wing'
  | 'swordfish'
  | 'xy-wing'
  | 'xyz-wing'
  | 'forcing-chain';

/** One step of reasoning. It fills a cell, or eliminates candidates. */
export interface Deduction {
  readonly technique: Technique;
  /** The cells that make the pattern. */
  readonly pattern: readonly number[];
  /** The cells that it acts on. */
  readonly targets: readonly number[];
  /** The digits eliminated from the targets, or the one that fills the target. */
  readonly digits: number;
  readonly fills?: true;
  reason(): string;
}

/** Finds each use of one technique that would get somewhere. A costly one looks only for those that act on `cells`. */
export type Finder = (candidates: Candidates, cells?: readonly number[]) => Iterable<Deduction>;

export function apply(candidates: Candidates, { targets, digits, fills }: Deduction): void {
  for (const cell of targets) {
    if (fills) fill(candidates, cell, 32 - Math.clz32(digits));
    else candidates[cell]! &= ~digits;
  }
}
