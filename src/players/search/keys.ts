import { lowestCell } from '../../rules/bitset.ts';
import type { Tables } from '../../rules/compile/tables.ts';
import type { Core } from '../../rules/core/core.ts';
import { BOARD, codeOn, stateAt, TURN } from '../../rules/core/state.ts';
import { scramble, seededRandom } from '../../rules/random.ts';

/** Zobrist hashing: two words that stand for a position, and one for the forces in it. */
export class Keys {
  low = 0;
  high = 0;
  forces = 0;
  /** The three words of each `code * cells + cell`. */
  readonly #words: Int32Array;

  constructor({ forms, cells, definition }: Tables) {
    const random = seededRandom(1);
    const word = (): number => (random() * 2 ** 32) | 0;
    this.#words = new Int32Array(3 * forms.codes * cells);
    for (const { code, side, kind } of forms.all) {
      const shadeMatters = definition.cannotWin.some(({ oneColour }) => oneColour === kind);
      definition.board.cells.forEach(({ shade }, cell) => {
        const force = scramble((((kind + 1) * 2 + side) << 2) | (shadeMatters ? shade : 0));
        this.#words.set([word(), word(), force], 3 * (code * cells + cell));
      });
    }
  }

  /** Takes the keys of the core's position. */
  read(core: Core): void {
    const { words, occupied, huffable, hands, counts } = core;
    const cells = core.tables.cells | 0;
    const table = this.#words;
    let low = 0;
    let high = 0;
    let forces = 0;
    for (let word = 0; word < words; word++) {
      for (let bits = stateAt(occupied + word) | stateAt(occupied + words + word); bits !== 0; bits &= bits - 1) {
        const cell = lowestCell(word, bits);
        const at = (3 * (codeOn(cell) * cells + cell)) | 0;
        low ^= table[at]!;
        high ^= table[at + 1]!;
        forces = (forces + table[at + 2]!) | 0;
      }
    }
    // The registers before the board, and the huffs and hands after it.
    for (let at = TURN; at < counts; at = at === BOARD - 1 ? huffable : at + 1) {
      if (stateAt(at) === 0) continue;
      const key = scramble(Math.imul(stateAt(at), 0x9e3779b1) + at);
      low ^= key;
      high ^= scramble(key);
      if (at >= hands) forces = (forces + key) | 0;
    }
    this.low = low;
    this.high = high;
    this.forces = forces;
  }
}
