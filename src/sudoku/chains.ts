import { bitOf, CELLS, cellName, digitsOf, UNITS } from './grid.ts';
import { type Deduction, holding, type Sheet } from './sheet.ts';

/** A digit that a supposition forces, and the earlier ones that force it. */
interface Link {
  readonly cell: number;
  readonly digit: number;
  readonly causes: readonly Link[];
  /** The unit in which the digit has no other place. Without one, the cell has no other digit. */
  readonly unit?: string | undefined;
}

interface Refutation {
  /** From the supposition on, only the links that the contradiction needs. */
  readonly links: readonly Link[];
  readonly ending: string;
}

/** A cell that needs a digit, or a digit that needs a place in a unit. */
interface Need {
  /** Candidates, by their keys. */
  readonly options: readonly number[];
  readonly unmet: string;
  readonly unit?: string;
}

/** A candidate is a digit in a cell, and its key is a number below this. */
const CANDIDATES = 81 * 9;
const keyOf = (cell: number, digit: number): number => 9 * cell + digit - 1;

/** For each candidate, the needs that it could meet. */
function needsOf(sheet: Sheet): Need[][] {
  const needs: Need[][] = Array.from({ length: CANDIDATES }, () => []);
  const add = (need: Need): void => {
    for (const key of need.options) needs[key]!.push(need);
  };
  for (const cell of CELLS) {
    add({
      options: digitsOf(sheet[cell]!).map((digit) => keyOf(cell, digit)),
      unmet: `no digit for ${cellName(cell)}`,
    });
  }
  for (const { name, cells } of UNITS) {
    for (let digit = 1; digit <= 9; digit++) {
      const options = holding(sheet, cells, bitOf(digit)).map((cell) => keyOf(cell, digit));
      add({ options, unmet: `no place for ${digit} in ${name}`, unit: name });
    }
  }
  return needs;
}

const NONE = -1;
const SEVERAL = -2;

/** The one option that has not been struck out, or else `NONE` or `SEVERAL`. */
function survivor({ options }: Need, struckBy: readonly (Link | undefined)[]): number {
  let only = NONE;
  for (const key of options) {
    if (struckBy[key]) continue;
    if (only !== NONE) return SEVERAL;
    only = key;
  }
  return only;
}

/** Follows the singles that a supposition forces, nearest first, until some need cannot be met. */
function refute(needs: readonly Need[][], supposed: Link): Refutation | undefined {
  const queue = [supposed];
  const queued = new Set([keyOf(supposed.cell, supposed.digit)]);
  const struckBy = new Array<Link | undefined>(CANDIDATES);
  for (const link of queue) {
    const own = keyOf(link.cell, link.digit);
    const struck: number[] = [];
    for (const { options } of needs[own]!) {
      for (const key of options) {
        if (key === own || struckBy[key]) continue;
        struckBy[key] = link;
        struck.push(key);
      }
    }
    for (const key of struck) {
      for (const need of needs[key]!) {
        const only = survivor(need, struckBy);
        if (only === SEVERAL || queued.has(only)) continue;
        const causes = need.options.flatMap((option) => struckBy[option] ?? []);
        if (only === NONE) return { links: leadingTo(causes, queue), ending: need.unmet };
        queued.add(only);
        queue.push({ cell: Math.floor(only / 9), digit: (only % 9) + 1, causes, unit: need.unit });
      }
    }
  }
  return undefined;
}

function leadingTo(last: readonly Link[], links: readonly Link[]): Link[] {
  const needed = new Set(last);
  for (const { causes } of needed) for (const cause of causes) needed.add(cause);
  return links.filter((link) => needed.has(link));
}

const inWords = ({ cell, digit, unit }: Link): string =>
  unit ? `the ${digit} of ${unit} must go in ${cellName(cell)}` : `${cellName(cell)} can only be ${digit}`;

/** More links than this are not reasoning that a person can follow. */
const LONGEST_CHAIN = 14;

/** The candidates that lead by singles to a contradiction, shortest chain first. */
export function forcingChains(sheet: Sheet, cells: readonly number[] = CELLS): Deduction[] {
  const needs = needsOf(sheet);
  return cells
    .flatMap((cell) => digitsOf(sheet[cell]!).flatMap((digit) => refute(needs, { cell, digit, causes: [] }) ?? []))
    .filter(({ links }) => links.length <= LONGEST_CHAIN)
    .sort((a, b) => a.links.length - b.links.length)
    .map(({ links, ending }) => {
      const { cell, digit } = links[0]!;
      const forced = links.slice(1).map(inWords).join('; ');
      return {
        technique: 'forcing-chain',
        pattern: links.map((link) => link.cell),
        targets: [cell],
        digits: bitOf(digit),
        reason: () =>
          `Suppose that ${cellName(cell)} is ${digit}. ${forced && `Then ${forced}. `}That leaves ${ending}. So ${cellName(cell)} cannot be ${digit}.`,
      };
    });
}
