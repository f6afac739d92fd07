import type { Cell } from '../../rules/board/board.ts';
import type { Code } from '../../rules/compile/forms.ts';
import type { Tables } from '../../rules/compile/tables.ts';
import { type Fact, factsAbout } from './facts.ts';

/** A way to move the cells about, and perhaps to exchange the sides, after which the rules are as they were. */
export interface Symmetry {
  readonly images: readonly Cell[];
  /** 1 if it exchanges the sides. */
  readonly swaps: number;
}

/** Rules that take no notice of the board's shape have vast numbers of symmetries, and a few of them are enough. */
export const MAX_SYMMETRIES = 128;
const MAX_TRIED = 512;
const MAX_STEPS = 20_000_000;

export const identity = (cells: number): Symmetry => ({ images: [...Array(cells).keys()], swaps: 0 });

const nameOf = ({ images, swaps }: Symmetry): string => String.fromCharCode(swaps, ...images);

/** Every product of some symmetries, unless there are too many. */
function closure(generators: readonly Symmetry[], cells: number): Map<string, Symmetry> | undefined {
  const group = new Map([[nameOf(identity(cells)), identity(cells)]]);
  for (const { images, swaps } of group.values()) {
    for (const next of generators) {
      const product = { images: images.map((cell) => next.images[cell]!), swaps: swaps ^ next.swaps };
      group.set(nameOf(product), product);
    }
    if (group.size > MAX_SYMMETRIES) return undefined;
  }
  return group;
}

/** The facts, with each one's `side` and `says` reduced to one number, whose lowest bit is the side. */
class FactSet {
  readonly #cells: number;
  readonly #facts = new Map<string, readonly number[]>();

  constructor(facts: readonly Fact[], cells: number) {
    this.#cells = cells;
    const numbers = new Map<string, number>();
    for (const { side, says, cells: about } of facts) {
      if (!numbers.has(says)) numbers.set(says, numbers.size);
      const fact = [2 * numbers.get(says)! + side, ...about];
      this.#facts.set(fact.join(), fact);
    }
  }

  isKeptBy({ images, swaps }: Symmetry): boolean {
    for (const fact of this.#facts.values())
      if (!this.#facts.has(fact.map((item, at) => (at === 0 ? item ^ swaps : images[item])).join())) return false;
    return true;
  }

  /** For each two cells, a hash of the facts that begin with the first and end with the second. */
  links(swaps: number): Int32Array {
    const links = new Int32Array(this.#cells ** 2);
    for (const fact of this.#facts.values()) {
      const mixed = Math.imul((fact[0]! ^ swaps) + 1, 0x9e3779b1);
      if (fact.length > 1)
        links[fact[1]! * this.#cells + fact.at(-1)!]! += Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
    }
    return links;
  }
}

/** The cells, each as closely linked as can be to those before it, so that a wrong image is rejected early. */
function searchOrder(links: Int32Array, cells: number): Cell[] {
  const ties = new Array<number>(cells).fill(0);
  return Array.from({ length: cells }, () => {
    const next = ties.indexOf(Math.max(...ties));
    for (let cell = 0; cell < cells; cell++)
      if (links[next * cells + cell] || links[cell * cells + next]) ties[cell]!++;
    ties[next] = -Infinity;
    return next;
  });
}

/** The rearrangements of the cells that turn one set of links into another. */
function rearrangements(from: Int32Array, to: Int32Array, cells: number): Cell[][] {
  const order = searchOrder(from, cells);
  const images = new Array<Cell>(cells).fill(0);
  const taken = new Uint8Array(cells);
  const found: Cell[][] = [];
  const reach = (links: Int32Array): number[] =>
    images.map((_, cell) => links.subarray(cell * cells, (cell + 1) * cells).reduce((sum, bond) => sum + bond, 0));
  const [reachFrom, reachTo] = [reach(from), reach(to)];
  let steps = 0;

  const fits = (depth: number, cell: Cell, image: Cell): boolean => {
    for (let at = depth; at >= 0; at--, steps++) {
      const other = order[at]!;
      if (from[cell * cells + other] !== to[image * cells + images[other]!]) return false;
      if (from[other * cells + cell] !== to[images[other]! * cells + image]) return false;
    }
    return true;
  };
  const extend = (depth: number): void => {
    const cell = order[depth];
    if (cell === undefined) return void found.push([...images]);
    for (let image = 0; image < cells && found.length < MAX_TRIED && steps++ < MAX_STEPS; image++) {
      images[cell] = image;
      if (taken[image] || reachFrom[cell] !== reachTo[image] || !fits(depth, cell, image)) continue;
      taken[image] = 1;
      extend(depth + 1);
      taken[image] = 0;
    }
  };
  extend(0);
  return found;
}

/** A group of symmetries of play with some forms, in a fixed order that begins with the identity. */
export function symmetriesOf(tables: Tables, codes: readonly Code[]): Symmetry[] {
  const { cells } = tables;
  const factSet = new FactSet(factsAbout(tables, codes), cells);
  const generators: Symmetry[] = [];
  let group = closure(generators, cells)!;
  for (const swaps of [0, 1]) {
    for (const images of rearrangements(factSet.links(swaps), factSet.links(0), cells)) {
      const symmetry = { images, swaps };
      const larger = group.has(nameOf(symmetry)) ? undefined : closure([...generators, symmetry], cells);
      if (!larger || !factSet.isKeptBy(symmetry)) continue;
      generators.push(symmetry);
      group = larger;
    }
  }
  return [...group.keys()].sort().map((name) => group.get(name)!);
}
