import { BoardwrightError } from '../error.ts';

/**
 * The tables that every position consults, for the games in recent use. They are copied here because V8 compiles an
 * access to a constant array to two instructions, and an access to any other to eight. Pages that are never written
 * cost no memory.
 */
const arena = new Int32Array(1 << 23);

export const arenaAt = (at: number): number => arena[at]!;

/** A table, and where its copy starts in the arena. Offsets within it count from its own start. */
export class ArenaTable {
  readonly data: Int32Array;
  at = 0;

  constructor(data: Int32Array) {
    this.data = data;
  }
}

let used = 0;
/** How many times the arena has filled and been cleared. */
let clearings = 0;

/** One game's tables, which are in the arena all together or not at all. */
export class TableSet {
  readonly #tables: ArenaTable[] = [];
  #length = 0;
  #copiedAfter = -1;

  /** Only while the game is being compiled. */
  add<Table extends ArenaTable>(table: Table): Table {
    this.#tables.push(table);
    this.#length += table.data.length;
    if (this.#length > arena.length) {
      throw new BoardwrightError(
        'over-limit',
        "the pieces' routes need more than 32 MB of tables; use fewer or shorter ones",
      );
    }
    return table;
  }

  /** Does nothing if they are still there. */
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
