import { lowestCell } from '../../rules/bitset.ts';
import type { Cell } from '../../rules/board/board.ts';
import { arenaAt } from '../../rules/compile/arena.ts';
import type { Code } from '../../rules/compile/forms.ts';
import { TRAIT_BITS } from '../../rules/compile/tables.ts';
import { cellOf, NODE, PASS_SHIFT, skipOf } from '../../rules/compile/trie.ts';
import type { Core } from '../../rules/core/core.ts';
import { codeOn, stateAt } from '../../rules/core/state.ts';
import { LIMITS } from '../../rules/limits.ts';
import { CLASSES, type EvaluationTables } from './tables.ts';

/** How deep a search can go. */
export const MAX_PLIES = 120;

/*
 * Who attacks each cell, by plain moves and with no regard to pins: a bit for each class of piece, and above them a
 * count. There is one map for each ply, so that a position's is still there when the search comes back to it.
 */
const maps = new Int32Array((MAX_PLIES + 1) * 2 * LIMITS.cells);
const ONE = 1 << CLASSES;

/** Where a side's map starts. */
export const mapAt = (cells: number, ply: number, side: number): number => ((2 * ply + side) * cells) | 0;
export const attackersOn = (map: number, cell: Cell): number => maps[(map + cell) | 0]!;
export const countOf = (attackers: number): number => attackers >> CLASSES;
export const cheapestClass = (attackers: number): number => 31 - Math.clz32(attackers & -attackers);

/** The last mapped position's pieces, the first side's first: each one's cell, and where its landings end. */
const pieces = new Int32Array(2 * LIMITS.cells);
const landings = new Int16Array(LIMITS.cells ** 2);
/** For each cell, the last piece to be counted on it: a piece may have several routes there. */
const counted = new Int32Array(LIMITS.cells);

export const pieceCell = (piece: number): Cell => pieces[piece << 1]!;
export const landingsEnd = (piece: number): number => pieces[(piece << 1) | 1]!;
export const landing = (at: number): Cell => landings[at]!;

/** Maps both sides' attacks and lists their pieces' landings. Returns the number of pieces. */
export function mapAttacks(core: Core, { classBits }: EvaluationTables, ply: number): number {
  const { words, tables } = core;
  const cells = tables.cells | 0;
  const index = tables.plainIndex.at | 0;
  const nodes = tables.plainNodes.at | 0;
  for (let cell = 0, at = mapAt(cells, ply, 0); cell < cells; cell++)
    counted[cell] = maps[at + cell] = maps[at + cells + cell] = 0;
  let count = 0;
  let end = 0;
  for (let side = 0; side < 2; side++) {
    const map = mapAt(cells, ply, side);
    const enemy = 4 >> side;
    for (let word = 0; word < words; word++) {
      for (let bits = stateAt(core.occupied + side * words + word); bits !== 0; bits &= bits - 1) {
        const from = lowestCell(word, bits);
        const code = codeOn(from);
        const bit = classBits[code]!;
        const entry = (index + ((code * cells + from) << 1)) | 0;
        let at = (nodes + arenaAt(entry)) | 0;
        const stop = (at + (arenaAt((entry + 1) | 0) >> TRAIT_BITS)) | 0;
        pieces[count << 1] = from;
        count = (count + 1) | 0;
        while (at < stop) {
          const head = arenaAt(at);
          const cell = cellOf(head);
          const allowed = head >> (codeOn(cell) & 3);
          if (((head & enemy) | (allowed & 1)) !== 0 && counted[cell] !== count) {
            counted[cell] = count;
            if (head & enemy) maps[(map + cell) | 0] = ((maps[(map + cell) | 0]! | bit) + ONE) | 0;
            landings[end] = cell;
            end = (end + (allowed & 1)) | 0;
          }
          at = (at + (allowed & (1 << PASS_SHIFT) ? NODE : skipOf(head))) | 0;
        }
        pieces[(count << 1) - 1] = end;
      }
    }
  }
  return count;
}

/** Lists, after the pieces' own landings, the empty cells that some piece could move to from a cell. Returns where they end. */
export function listOpenCells({ tables }: Core, code: Code, from: Cell, start: number): number {
  const entry = tables.plainIndex.at + 2 * (code * tables.cells + from);
  let at = tables.plainNodes.at + arenaAt(entry);
  let end = start;
  for (const stop = at + (arenaAt(entry + 1) >> TRAIT_BITS); at < stop && end < landings.length; ) {
    const head = arenaAt(at);
    const occupant = codeOn(cellOf(head)) & 3;
    landings[end] = cellOf(head);
    if (occupant === 0) end += head & 1;
    at += (head >> occupant) & (1 << PASS_SHIFT) ? NODE : skipOf(head);
  }
  return end;
}
