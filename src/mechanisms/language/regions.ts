// Searches that spread from cell to cell.
import type { Cell } from '../../rules/board/board.ts';
import { add, type Bits, clear, has, nextCell } from './bits.ts';
import type { Along } from './phrases.ts';
import type { View } from './view.ts';

/** Finds the joined regions that some cells lie in. Each phrase has its own, since phrases lie inside one another. */
export class Regions {
  /** The region last found runs from 0 to `length`. */
  readonly cells: Int32Array;
  length = 0;
  readonly #view: View;
  readonly #along: Along;
  readonly #seen: Bits;
  readonly #own: Bits;

  constructor(view: View, along: Along) {
    this.#view = view;
    this.#along = along;
    this.cells = new Int32Array(view.core.tables.cells);
    this.#seen = view.newBits();
    this.#own = view.newBits();
  }

  /**
   * Calls `found` for each region of `within` that holds a seed, until it says to stop. A region that holds any cell of
   * `leaks` is given up as soon as that is seen.
   */
  each(seeds: Bits, within: Bits, leaks: Bits | undefined, found: () => boolean): boolean {
    const seen = clear(this.#seen);
    for (let seed = nextCell(seeds, 0); seed >= 0; seed = nextCell(seeds, seed + 1)) {
      if (has(seen, seed) || !has(within, seed)) continue;
      const isWhole = this.#spread(seed, within, leaks);
      for (let at = 0; at < this.length; at++) add(seen, this.cells[at]!);
      this.#view.spend(4 * this.length + seen.length);
      if (isWhole && found()) return true;
    }
    return false;
  }

  /** Adds the region last found to a set. As a `found`, it never says to stop. */
  addTo(bits: Bits): false {
    for (let at = 0; at < this.length; at++) add(bits, this.cells[at]!);
    return false;
  }

  #spread(seed: Cell, within: Bits, leaks: Bits | undefined): boolean {
    const own = clear(this.#own);
    const { cells } = this;
    cells[0] = seed;
    this.length = 1;
    add(own, seed);
    for (let at = 0; at < this.length; at++) {
      const cell = cells[at]!;
      // A cell that an earlier search gave up on lies in a region that leaks.
      if (leaks && (has(leaks, cell) || has(this.#seen, cell))) return false;
      for (const { to } of this.#view.edges(this.#along, cell)) {
        if (has(own, to) || !has(within, to)) continue;
        add(own, to);
        cells[this.length++] = to;
      }
    }
    return true;
  }
}
