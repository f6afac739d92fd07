import { lowestCell } from '../bitset.ts';
import type { Cell } from '../board/board.ts';
import { COMPLEX } from '../compile/tables.ts';
import { cellOf, NODE } from '../compile/trie.ts';
import { EXTENDED, toOf, typeOf } from '../move.ts';
import { addMovesFrom } from './candidates.ts';
import type { Core } from './core.ts';
import { isPlaying } from './generate.ts';
import { isSafe } from './safety.ts';
import { codeOn, moves, stateAt } from './state.ts';

/** Finds where some kinds of piece can go without generating every move. */
export class TargetedGenerator {
  readonly #core: Core;
  /** By code, whether a piece is one of them. */
  readonly #movers: readonly boolean[];
  /** By cell and word, a bitset of the cells from which any of them might get there. */
  readonly #origins: Int32Array;

  constructor(core: Core, movers: readonly boolean[]) {
    const { words } = core;
    const { cells, traits, plain } = core.tables;
    const origins = new Int32Array(cells * words);
    for (const [code, isMover] of movers.entries()) {
      if (!isMover) continue;
      if (traits[code]! & COMPLEX) origins.fill(-1);
      for (let from = 0; from < cells; from++) {
        const trie = code * cells + from;
        for (let node = plain.starts[trie]!; node < plain.starts[trie + 1]!; node += NODE)
          origins[cellOf(plain.nodes[node]!) * words + (from >> 5)]! |= 1 << from;
      }
    }
    this.#core = core;
    this.#movers = movers;
    this.#origins = origins;
  }

  /**
   * Finds their legal moves to one cell, but for drops and pair moves. It says `false` where that takes the whole of
   * `generate`: if captures are compulsory, or there may be an extended move, whose data must lie where `generate` puts it.
   */
  generate(to: Cell): boolean {
    const core = this.#core;
    const { words, turn: side } = core;
    if (core.tables.forcesCaptures || core.hasTurnState || core.hooks.turn || !isPlaying(core)) return false;
    core.clearMoves();
    for (let word = 0; word < words; word++) {
      let bits = stateAt(core.occupied + side * words + word) & this.#origins[to * words + word]!;
      for (; bits !== 0; bits &= bits - 1) {
        const from = lowestCell(word, bits);
        if (this.#movers[codeOn(from)]) addMovesFrom(core, from, codeOn(from));
      }
    }
    const { end } = core;
    let kept = core.first;
    for (let at = kept; at < end; at++) {
      const move = moves[at]!;
      if (typeOf(move) === EXTENDED) return false;
      if (toOf(move) === to && isSafe(core, side, move)) moves[kept++] = move;
    }
    core.end = kept;
    return true;
  }
}
