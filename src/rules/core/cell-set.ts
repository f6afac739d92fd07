import type { Cell } from '../board/board.ts';

/** Small enough to stay an unboxed integer in every JavaScript engine. */
const LAST_STAMP = 2 ** 30 - 1;

/** A set of cells that is cleared in one step. */
export class CellSet {
  readonly #stamps: Int32Array;
  #stamp = 1;

  constructor(cells: number) {
    this.#stamps = new Int32Array(cells);
  }

  add(cell: Cell): void {
    this.#stamps[cell] = this.#stamp;
  }

  has(cell: Cell): boolean {
    return this.#stamps[cell] === this.#stamp;
  }

  clear(): void {
    if (this.#stamp++ < LAST_STAMP) return;
    this.#stamps.fill(0);
    this.#stamp = 1;
  }
}
