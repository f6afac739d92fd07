import { lowestCell } from '../bitset.ts';
import { type Cell, opponent, type Side } from '../board/board.ts';
import { type Code, EMPTY } from '../compile/forms.ts';
import { shelved } from '../compile/shelf.ts';
import { INTRICATE, TAKES_IN_PASSING, TRAIT_BITS } from '../compile/tables.ts';
import type { Trail } from '../compile/trails.ts';
import { cellOf, NODE, PASS_SHIFT, skipOf } from '../compile/trie.ts';
import { DROP, encode, type Move, toOf } from '../move.ts';
import type { Core } from './core.ts';
import { keepDistinct } from './distinct.ts';
import { codeOn, moves, stored, TRAIL } from './state.ts';

/** Adds the moves of a side's pieces, safe or not, but for castling and those of the piece on one cell. */
export function addPieces(core: Core, side: Side, except: Cell): void {
  const { words, tables } = core;
  const own = core.occupied + side * words;
  const index = tables.plainIndex.at | 0;
  const nodes = tables.plainNodes.at | 0;
  const cells = tables.cells | 0;
  const special = specialTraits();
  let end = core.end | 0;
  for (let word = 0; word < words; word++) {
    let bits = stored(own + word);
    if (word === except >> 5) bits ^= 1 << except;
    for (; bits !== 0; bits &= bits - 1) {
      const from = lowestCell(word, bits);
      const entry = (index + ((Math.imul(codeOn(from), cells) + from) << 1)) | 0;
      const lengthAndTraits = shelved((entry + 1) | 0);
      if (lengthAndTraits & special) {
        core.end = end;
        addPiece(core, side, from, codeOn(from));
        end = core.end | 0;
      } else {
        end = addPlain((nodes + shelved(entry)) | 0, lengthAndTraits >> TRAIT_BITS, end);
      }
    }
  }
  core.end = end;
}

/** The traits of the pieces whose plain trie is not the whole story in this position. */
const specialTraits = (): number => (stored(TRAIL) === 0 ? INTRICATE : INTRICATE | TAKES_IN_PASSING);

/** The loop that nearly every move comes from. Returns the new end of `moves`. */
function addPlain(start: number, length: number, end: number): number {
  const stop = (start + length) | 0;
  let count = end | 0;
  for (let at = start | 0; at < stop; ) {
    const head = shelved(at);
    const allowed = head >> (codeOn(cellOf(head)) & 3);
    // Always written and only sometimes kept, which is quicker than a branch that is hard to predict.
    moves[count] = shelved((at + 1) | 0);
    count = (count + (allowed & 1)) | 0;
    // To skip, the head is read again, since V8 would have to spill it to the stack on every step to keep it.
    if (allowed & (1 << PASS_SHIFT)) at = (at + NODE) | 0;
    else at = (at + skipOf(shelved(at))) | 0;
  }
  return count;
}

/** Adds the moves of one piece, but for castling. */
export function addPiece(core: Core, side: Side, from: Cell, code: Code): void {
  const { plainIndex, plainNodes, cells } = core.tables;
  const start = core.end;
  const entry = plainIndex.at + 2 * (code * cells + from);
  const lengthAndTraits = shelved(entry + 1);
  core.end = addPlain(plainNodes.at + shelved(entry), lengthAndTraits >> TRAIT_BITS, start);
  if (lengthAndTraits & specialTraits()) addIntricate(core, side, from, code, start);
}

function addIntricate(core: Core, side: Side, from: Cell, code: Code, start: number): void {
  const { single, chain, inPassing } = core.tables.repertoires[code]!;
  const plainEnd = core.end;
  if (single) core.explorer.add(single, from, code);
  if (chain) core.explorer.add(chain, from, code);
  if (inPassing && stored(TRAIL) !== 0) {
    const trail = trailOf(core, opponent(side), stored(TRAIL))!;
    if (trail.watchers.includes(from)) core.explorer.add(inPassing, from, code, trail);
  }
  if (core.end - start > 1 && (core.end > plainEnd || core.tables.plain.overlaps[code])) keepDistinct(core, start);
  core.checkMoveCount();
}

export function trailOf({ tables }: Core, side: Side, move: Move): Trail | undefined {
  const trails = tables.trails[side][toOf(move)]!;
  for (let index = 0; index < trails.length; index++) if (trails[index]!.move === move) return trails[index];
  return undefined;
}

export function addDrops(core: Core, side: Side): void {
  const drops = core.tables.drops[side];
  for (let index = 0; index < drops.length; index++) {
    const { kind, code, cells } = drops[index]!;
    if (stored(core.hand(side, kind)) === 0) continue;
    for (let at = 0; at < cells.length; at++) {
      if (codeOn(cells[at]!) === EMPTY) moves[core.end++] = encode(DROP, cells[at]!, cells[at]!, code);
    }
  }
}
