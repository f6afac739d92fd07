import { lowestCell } from '../bitset.ts';
import { type Cell, opponent, type Side } from '../board/board.ts';
import { arenaAt } from '../compile/arena.ts';
import type { EnPassantMove } from '../compile/en-passant.ts';
import { type Code, EMPTY } from '../compile/forms.ts';
import { CAPTURES_EN_PASSANT, COMPLEX, TRAIT_BITS } from '../compile/tables.ts';
import { cellOf, NODE, PASS_SHIFT, skipOf } from '../compile/trie.ts';
import { DROP, encode, type Move, toOf } from '../move.ts';
import type { Core } from './core.ts';
import { keepDistinct } from './distinct.ts';
import { codeOn, EN_PASSANT, moves, stateAt } from './state.ts';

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
    let bits = stateAt(own + word);
    if (word === except >> 5) bits ^= 1 << except;
    for (; bits !== 0; bits &= bits - 1) {
      const from = lowestCell(word, bits);
      const entry = (index + ((Math.imul(codeOn(from), cells) + from) << 1)) | 0;
      const lengthAndTraits = arenaAt((entry + 1) | 0);
      if (lengthAndTraits & special) {
        core.end = end;
        addPiece(core, side, from, codeOn(from));
        end = core.end | 0;
      } else {
        end = addPlain((nodes + arenaAt(entry)) | 0, lengthAndTraits >> TRAIT_BITS, end);
      }
    }
  }
  core.end = end;
}

/** The traits of the pieces whose plain trie is not the whole story in this position. */
const specialTraits = (): number => (stateAt(EN_PASSANT) === 0 ? COMPLEX : COMPLEX | CAPTURES_EN_PASSANT);

/** The loop that nearly every move comes from. Returns the new end of `moves`. */
function addPlain(start: number, length: number, end: number): number {
  const stop = (start + length) | 0;
  let count = end | 0;
  for (let at = start | 0; at < stop; ) {
    const head = arenaAt(at);
    const allowed = head >> (codeOn(cellOf(head)) & 3);
    // Always written and only sometimes kept, which is quicker than a branch that is hard to predict.
    moves[count] = arenaAt((at + 1) | 0);
    count = (count + (allowed & 1)) | 0;
    // To skip, the head is read again, since V8 would have to spill it to the stack on every step to keep it.
    if (allowed & (1 << PASS_SHIFT)) at = (at + NODE) | 0;
    else at = (at + skipOf(arenaAt(at))) | 0;
  }
  return count;
}

/** Adds the moves of one piece, but for castling. */
export function addPiece(core: Core, side: Side, from: Cell, code: Code): void {
  const { plainIndex, plainNodes, cells } = core.tables;
  const start = core.end;
  const entry = plainIndex.at + 2 * (code * cells + from);
  const lengthAndTraits = arenaAt(entry + 1);
  core.end = addPlain(plainNodes.at + arenaAt(entry), lengthAndTraits >> TRAIT_BITS, start);
  if (lengthAndTraits & specialTraits()) addComplex(core, side, from, code, start);
}

function addComplex(core: Core, side: Side, from: Cell, code: Code, start: number): void {
  const { single, chain, enPassant } = core.tables.complexMoves[code]!;
  const plainEnd = core.end;
  if (single) core.generator.add(single, from, code);
  if (chain) core.generator.add(chain, from, code);
  if (enPassant && stateAt(EN_PASSANT) !== 0) {
    const answered = enPassantMoveOf(core, opponent(side), stateAt(EN_PASSANT))!;
    if (answered.captorCells.includes(from)) core.generator.add(enPassant, from, code, answered);
  }
  if (core.end - start > 1 && (core.end > plainEnd || core.tables.plain.overlaps[code])) keepDistinct(core, start);
  core.checkMoveCount();
}

export function enPassantMoveOf({ tables }: Core, side: Side, move: Move): EnPassantMove | undefined {
  const enPassantMoves = tables.enPassantMoves[side][toOf(move)]!;
  for (let index = 0; index < enPassantMoves.length; index++)
    if (enPassantMoves[index]!.move === move) return enPassantMoves[index];
  return undefined;
}

export function addDrops(core: Core, side: Side): void {
  const drops = core.tables.drops[side];
  for (let index = 0; index < drops.length; index++) {
    const { kind, code, cells } = drops[index]!;
    if (stateAt(core.hand(side, kind)) === 0) continue;
    for (let at = 0; at < cells.length; at++) {
      if (codeOn(cells[at]!) === EMPTY) moves[core.end++] = encode(DROP, cells[at]!, cells[at]!, code);
    }
  }
}
