import { lowestCell } from '../../../rules/bitset.ts';
import { type Cell, SIDES, type Side } from '../../../rules/board/board.ts';
import { type Code, EMPTY } from '../../../rules/compile/forms.ts';
import { CAPTURES_EN_PASSANT, type Tables } from '../../../rules/compile/tables.ts';
import type { Core } from '../../../rules/core/core.ts';
import {
  codeOn,
  EN_PASSANT,
  ENDED,
  FLEEING,
  HALFMOVE_CLOCK,
  PASSES,
  PENDING,
  PHASE,
  stateAt,
} from '../../../rules/core/state.ts';
import { CELL_MASK, fromOf, toOf } from '../../../rules/move.ts';
import { setHuffable } from '../../../rules/play/huffing.ts';
import { keepsHands, setUp } from '../../../rules/play/setup.ts';
import { countedPlies } from '../forces.ts';
import type { Symmetry } from '../symmetry.ts';

/** What the keys of one table can say. */
export interface KeyLayout {
  readonly codes: readonly Code[];
  /** The most pieces that there can be, on the board and off it. */
  readonly pieces: number;
  readonly symmetries: readonly Symmetry[];
}

/** An integer of the core's state that a key holds, the most that it can be, and what it is in a symmetry's image. */
interface Register {
  readonly index: number;
  readonly most: number;
  seenBy(symmetry: Symmetry): number;
}

const bitsFor = (most: number): number => 32 - Math.clz32(most);

/** The other side's piece of the same form, if the symmetry exchanges the sides. */
const codeSeenBy = ({ swaps }: Symmetry, code: Code): Code => code ^ (3 * swaps);

function trailSeenBy({ images }: Symmetry): number {
  const move = stateAt(EN_PASSANT);
  return move === 0 ? 0 : (move & ~0xfffff) | (images[toOf(move)]! << 10) | images[fromOf(move)]!;
}

function pendingSeenBy(symmetry: Symmetry): number {
  const pending = stateAt(PENDING);
  if (stateAt(PHASE) === FLEEING)
    return (codeSeenBy(symmetry, pending >> 10) << 10) | symmetry.images[pending & CELL_MASK]!;
  return stateAt(PHASE) === ENDED && (pending & 3) < 2 ? pending ^ symmetry.swaps : pending;
}

/** All that affects play, but for the pieces on the board and the side to move. */
function registersOf(core: Core, { codes, pieces }: KeyLayout): Register[] {
  const { definition, traits, forms }: Tables = core.tables;
  const plain = (index: number, most: number): Register => ({
    index,
    most,
    seenBy: () => Math.min(stateAt(index), most),
  });
  const paired = (first: number, most: number): Register[] =>
    SIDES.map((side) => ({ index: first + side, most, seenBy: ({ swaps }) => stateAt(first + (side ^ swaps)) }));
  const passes = definition.endings.map(({ condition }) => (condition.type === 'passes' ? condition.count : 0));
  const escapes = codes.some((code) => forms.of(code).piece.escape);
  const inPassing = codes.some((code) => traits[code]! & CAPTURES_EN_PASSANT);
  const isHeld = keepsHands(definition) || core.tables.drops.flat().length > 0;
  return [
    plain(PHASE, ENDED),
    plain(HALFMOVE_CLOCK, countedPlies(core.tables)),
    { index: PENDING, most: escapes ? 0xfffff : 4 * definition.endings.length, seenBy: pendingSeenBy },
    { index: EN_PASSANT, most: inPassing ? 0x1fffffff : 0, seenBy: trailSeenBy },
    ...paired(PASSES, Math.max(0, ...passes)),
    ...definition.pieces[0].flatMap((_, kind) => paired(core.hand(0, kind), isHeld ? pieces : 0)),
  ].filter(({ most }) => most > 0);
}

/**
 * Packs a position into a few integers, which are the same for all positions that a symmetry makes alike. The fields
 * are the side to move, the registers, and a slot for each piece, which holds its cell, form and whether it may be huffed.
 */
export class Keys {
  /** The integers in a key. */
  readonly width: number;
  /** The key that `write` last made. */
  readonly key: Int32Array;
  readonly #core: Core;
  readonly #layout: KeyLayout;
  readonly #registers: readonly Register[];
  /** By the side to move, the symmetries to try. Where some exchange the sides, only the first side ever moves. */
  readonly #symmetries: readonly (readonly Symmetry[])[];
  /** By code, its place in the layout, or -1. */
  readonly #forms: Int32Array;
  readonly #huffBits: number;
  /** For each field, its lowest bit within the key, and its size. None lies across two integers. */
  readonly #places: { readonly at: number; readonly bits: number }[] = [];
  readonly #cells: Int32Array;
  readonly #slots: Int32Array;
  readonly #trial: Int32Array;

  constructor(core: Core, layout: KeyLayout) {
    const { codes, pieces, symmetries } = layout;
    const folds = symmetries.some(({ swaps }) => swaps);
    this.#core = core;
    this.#layout = layout;
    this.#registers = registersOf(core, layout);
    this.#symmetries = SIDES.map((side) => symmetries.filter(({ swaps }) => swaps === (folds ? side : 0)));
    this.#forms = core.tables.forms.table(({ code }) => codes.indexOf(code), -1);
    this.#huffBits = core.tables.definition.turn.otherwise === 'huffed' ? 1 : 0;
    const slot = (core.tables.cells * codes.length) << this.#huffBits;
    let at = 0;
    for (const bits of [1, ...this.#registers.map(({ most }) => most), ...Array(pieces).fill(slot)].map(bitsFor)) {
      if ((at & 31) + bits > 32) at = (at | 31) + 1;
      this.#places.push({ at, bits });
      at += bits;
    }
    this.width = Math.ceil(at / 32);
    this.key = new Int32Array(this.width);
    this.#trial = new Int32Array(this.width);
    this.#cells = new Int32Array(pieces);
    this.#slots = new Int32Array(pieces);
  }

  /** Makes `key` for the core's position, and says whether the layout has room for it. */
  write(): boolean {
    const count = this.#listPieces();
    if (count < 0) return false;
    const { key } = this;
    const trial = this.#trial;
    const symmetries = this.#symmetries[this.#core.turn]!;
    for (let number = 0; number < symmetries.length; number++) {
      if (!this.#writeImage(symmetries[number]!, count)) return false;
      let at = 0;
      while (at < key.length - 1 && trial[at] === key[at]) at++;
      if (number === 0 || trial[at]! < key[at]!) for (at = 0; at < key.length; at++) key[at] = trial[at]!;
    }
    return true;
  }

  /** Sets up in the core the position whose key starts at an index. */
  read(keys: Int32Array, start: number): void {
    const core = this.#core;
    const { codes } = this.#layout;
    const fields = this.#places.map(({ at, bits }) => (keys[start + (at >> 5)]! >>> at) & (-1 >>> (32 - bits)));
    const board = new Array<Code>(core.tables.cells).fill(EMPTY);
    const huffable: Cell[] = [];
    for (const slot of fields.slice(1 + this.#registers.length)) {
      if (slot === 0) break;
      const piece = (slot - 1) >> this.#huffBits;
      const cell = Math.floor(piece / codes.length);
      board[cell] = codes[piece % codes.length]!;
      if ((slot - 1) & this.#huffBits) huffable.push(cell);
    }
    const held = (index: number): number => fields[1 + this.#registers.findIndex((each) => each.index === index)]!;
    setUp(core, board, [[], []], fields[0] as Side, held(PHASE) === FLEEING ? held(PENDING) >> 10 : EMPTY);
    for (const [at, { index }] of this.#registers.entries()) core.set(index, fields[1 + at]!);
    setHuffable(core, huffable);
  }

  /** Lists the occupied cells, and counts them. The count is -1 if the pieces are not the layout's. */
  #listPieces(): number {
    const { occupied, words } = this.#core;
    let count = 0;
    for (let word = 0; word < words; word++) {
      for (let bits = stateAt(occupied + word) | stateAt(occupied + words + word); bits !== 0; bits &= bits - 1) {
        const cell = lowestCell(word, bits);
        if (count === this.#cells.length || this.#forms[codeOn(cell)]! < 0) return -1;
        this.#cells[count++] = cell;
      }
    }
    return count;
  }

  #writeImage(symmetry: Symmetry, count: number): boolean {
    const registers = this.#registers;
    const slots = this.#slots;
    for (let at = 0; at < this.width; at++) this.#trial[at] = 0;
    this.#put(0, this.#core.turn ^ symmetry.swaps);
    for (let at = 0; at < registers.length; at++) {
      const value = registers[at]!.seenBy(symmetry);
      if (value > registers[at]!.most) return false;
      this.#put(1 + at, value);
    }
    for (let sorted = 0; sorted < count; sorted++) {
      const cell = this.#cells[sorted]!;
      const piece =
        symmetry.images[cell]! * this.#layout.codes.length + this.#forms[codeSeenBy(symmetry, codeOn(cell))]!;
      const slot =
        1 + (piece << this.#huffBits) + ((stateAt(this.#core.huffable + (cell >> 5)) >> cell) & this.#huffBits);
      let at = sorted;
      for (; at > 0 && slots[at - 1]! > slot; at--) slots[at] = slots[at - 1]!;
      slots[at] = slot;
    }
    for (let at = 0; at < count; at++) this.#put(1 + registers.length + at, slots[at]!);
    return true;
  }

  #put(field: number, value: number): void {
    const { at } = this.#places[field]!;
    this.#trial[at >> 5]! |= value << at;
  }
}
