import { lowestCell } from '../../rules/bitset.ts';
import type { Core } from '../../rules/core/core.ts';
import { codeOn, stateAt } from '../../rules/core/state.ts';
import { scramble } from '../../rules/random.ts';
import { type Balance, balanceOf } from '../evaluation/balance.ts';
import type { EvaluationTables } from '../evaluation/tables.ts';

const MAX_BALANCES = 1 << 16;

/** The material hash table: a `Balance` for each set of forces that the search has met. */
export class MaterialCache {
  readonly #core: Core;
  readonly #tables: EvaluationTables;
  /** By `code * cells + cell`, a piece's part of the key. It depends on the cell only where the colour of that matters. */
  readonly #pieceKeys: Int32Array;
  readonly #balances = new Map<number, Balance>();
  #key = 0;
  #balance: Balance | undefined;

  constructor(core: Core, tables: EvaluationTables) {
    const { forms, cells, definition } = core.tables;
    this.#core = core;
    this.#tables = tables;
    this.#pieceKeys = new Int32Array(forms.codes * cells);
    for (const { code, side, kind } of forms.all) {
      const shadeMatters = definition.cannotWin.some(({ oneColour }) => oneColour === kind);
      definition.board.cells.forEach(({ shade }, cell) => {
        this.#pieceKeys[code * cells + cell] = scramble((((kind + 1) * 2 + side) << 2) | (shadeMatters ? shade : 0));
      });
    }
  }

  /** That of the core's position. */
  balance(): Balance {
    // Two bits fewer keep the key a small integer, which a map finds much sooner.
    const key = this.#materialKey() >> 2;
    if (key === this.#key && this.#balance) return this.#balance;
    let balance = this.#balances.get(key);
    if (balance === undefined) {
      if (this.#balances.size === MAX_BALANCES) this.#balances.clear();
      balance = balanceOf(this.#core, this.#tables);
      this.#balances.set(key, balance);
    }
    this.#key = key;
    this.#balance = balance;
    return balance;
  }

  #materialKey(): number {
    const { words, occupied, layout, tables } = this.#core;
    const cells = tables.cells | 0;
    let key = 0;
    for (let word = 0; word < words; word++) {
      for (let bits = stateAt(occupied + word) | stateAt(occupied + words + word); bits !== 0; bits &= bits - 1) {
        const cell = lowestCell(word, bits);
        key = (key + this.#pieceKeys[(codeOn(cell) * cells + cell) | 0]!) | 0;
      }
    }
    for (let at = layout.hands; at < layout.turnStart; at++)
      if (stateAt(at) !== 0) key = (key + scramble(Math.imul(stateAt(at), 0x9e3779b1) + at)) | 0;
    return key;
  }
}
