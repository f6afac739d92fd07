import { type Candidates, type Deduction, holding } from './candidates.ts';
import { bitOf, CELLS, cellName, digitsOf, UNITS } from './grid.ts';

/** A digit that an assumption forces, and the earlier ones that force it. */
interface ChainLink {
  readonly cell: number;
  readonly digit: number;
  readonly causes: readonly ChainLink[];
  /** The unit in which the digit has no other place. Without one, the cell has no other digit. */
  readonly unit?: string | undefined;
}

interface Refutation {
  /** From the assumption on, only the links that the contradiction needs. */
  readonly links: readonly ChainLink[];
  readonly ending: string;
}

/** A cell that needs a digit, or a digit that needs a place in a unit. */
interface CoverConstraint {
  /** Candidates, by their keys. */
  readonly options: readonly number[];
  readonly unmet: string;
  readonly unit?: string;
}

/** A candidate is a digit in a cell, and its key is a number below this. */
const CANDIDATES = 81 * 9;
const keyOf = (cell: number, digit: number): number => 9 * cell + digit - 1;

/** For each candidate, the constraints that it could meet. */
function constraintsOf(candidates: Candidates): CoverConstraint[][] {
  const constraints: CoverConstraint[][] = Array.from({ length: CANDIDATES }, () => []);
  const add = (constraint: CoverConstraint): void => {
    for (const key of constraint.options) constraints[key]!.push(constraint);
  };
  for (const cell of CELLS) {
    add({
      options: digitsOf(candidates[cell]!).map((digit) => keyOf(cell, digit)),
      unmet: `no digit for ${cellName(cell)}`,
    });
  }
  for (const { name, cells } of UNITS) {
    for (let digit = 1; digit <= 9; digit++) {
      const options = holding(candidates, cells, bitOf(digit)).map((cell) => keyOf(cell, digit));
      add({ options, unmet: `no place for ${digit} in ${name}`, unit: name });
    }
  }
  return constraints;
}

const NONE = -1;
const SEVERAL = -2;

/** The one option that has not been eliminated, or else `NONE` or `SEVERAL`. */
function onlyOption({ options }: CoverConstraint, eliminatedBy: readonly (ChainLink | undefined)[]): number {
  let only = NONE;
  for (const key of options) {
    if (eliminatedBy[key]) continue;
    if (only !== NONE) return SEVERAL;
    only = key;
  }
  return only;
}

/** Follows the singles that an assumption forces, nearest first, until some constraint cannot be met. */
function refute(constraints: readonly CoverConstraint[][], supposed: ChainLink): Refutation | undefined {
  const queue = [supposed];
  const queued = new Set([keyOf(supposed.cell, supposed.digit)]);
  const eliminatedBy = new Array<ChainLink | undefined>(CANDIDATES);
  for (const link of queue) {
    const own = keyOf(link.cell, link.digit);
    const eliminated: number[] = [];
    for (const { options } of constraints[own]!) {
      for (const key of options) {
        if (key === own || eliminatedBy[key]) continue;
        eliminatedBy[key] = link;
        eliminated.push(key);
      }
    }
    for (const key of eliminated) {
      for (const constraint of constraints[key]!) {
        const only = onlyOption(constraint, eliminatedBy);
        if (only === SEVERAL || queued.has(only)) continue;
        const causes = constraint.options.flatMap((option) => eliminatedBy[option] ?? []);
        if (only === NONE) return { links: leadingTo(causes, queue), ending: constraint.unmet };
        queued.add(only);
        queue.push({ cell: Math.floor(only / 9), digit: (only % 9) + 1, causes, unit: constraint.unit });
      }
    }
  }
  return undefined;
}

function leadingTo(last: readonly ChainLink[], links: readonly ChainLink[]): ChainLink[] {
  const needed = new Set(last);
  for (const { causes } of needed) for (const cause of causes) needed.add(cause);
  return links.filter((link) => needed.has(link));
}

const inWords = ({ cell, digit, unit }: ChainLink): string =>
  unit ? `the ${digit} of ${unit} must go in ${cellName(cell)}` : `${cellName(cell)} can only be ${digit}`;

/** More links than this are not reasoning that a person can follow. */
const LONGEST_CHAIN = 14;

/** The candidates that lead by singles to a contradiction, shortest chain first. */
export function forcingChains(candidates: Candidates, cells: readonly number[] = CELLS): Deduction[] {
  const constraints = constraintsOf(candidates);
  return cells
    .flatMap((cell) =>
      digitsOf(candidates[cell]!).flatMap((digit) => refute(constraints, { cell, digit, causes: [] }) ?? []),
    )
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
