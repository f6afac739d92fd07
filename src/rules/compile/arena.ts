import { BoardwrightError } from '../error.ts';

/**
 * The tables that every position consults, for the games in recent use. They are copied here because V8 compiles an
 * access to a constant array to two instructions, and an access to any other to eight. Pages that are never written
 * cost no memory.
 */
const arena = new Int32Array(1 << 23);

export const arenaAt = (at: number): number => arena[at]!;

/** A table, and where its copy starts on the shelf. Offsets within it count from its own start. */
export class ArenaTable {
  readonly data: Int32Array;
  at = 0;

  constructor(data: Int32Array) {
    this.data = data;
  }
}

let used = 0;
/** How many times the shelf has filled and been cleared. */
let clearings = 0;

/** One game's volumes, which are on the shelf all together or not at all. */
export class TableSet {
  readonly #tables: readonly ArenaTable[];
  readonly #length: number;
  #copiedAfter = -1;

  constructor(tables: readonly ArenaTable[]) {
    this.#tables = tables;
    this.#length = tables.reduce((sum, { data }) => sum + data.length, 0);
    if (this.#length > arena.length) {
      throw new BoardwrightError(
        'over-limit',
        "the pieces' routes need more than 32 MB of tables; use fewer or shorter ones",
      );
    }
  }

  /** Puts the volumes on the shelf, unless they are still there. */
  copyToArena(): void {
    if (this.#copiedAfter === clearings) return;
    if (used + this.#length > arena.length) {
      used = 0;
      clearings++;
    }
    for (const table of this.#tables) {
      arena.set(table.data, used);
      table.at = used;
      used += table.data.length;
    }
    this.#copiedAfter = clearings;
  }
}
