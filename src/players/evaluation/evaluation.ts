import { type Cell, opponent, SIDES, type Side } from '../../rules/board/board.ts';
import { sideOf } from '../../rules/compile/forms.ts';
import type { Core } from '../../rules/core/core.ts';
import { codeOn } from '../../rules/core/state.ts';
import {
  attackersOn,
  countOf,
  landing,
  landingsEnd,
  listOpenCells,
  mapAt,
  mapAttacks,
  pieceCell,
} from './attack-maps.ts';
import { type Balance, FULL_SCALE } from './balance.ts';
import { mix, type Packed, pack } from './score.ts';
import { type EvaluationTables, KING_LIKE, MAX_MOVES, PAWN_LIKE } from './tables.ts';
import { PIECE_WEIGHTS, WEIGHTS } from './weights.ts';

const NOWHERE = -1;
/** The most that are counted of the pressure on a king-like piece, and of the cells from which it can be seen. */
const MAX_PRESSURE = 48;
const MAX_OPEN_CELLS = 14;
/** A piece this far from a king-like one neither gains nor loses by it. */
const USUAL_DISTANCE = 4;

/** 2 for the next cell, 1 for the one after, and 0 beyond, found without a branch. */
const closeness = (distance: number): number => (3 - distance) & ~((3 - distance) >> 31);

const tabled = (length: number, score: (index: number) => Packed): Int32Array =>
  Int32Array.from({ length }, (_, index) => score(index));

/** The static evaluation: it scores a position without searching. */
export class Evaluation {
  readonly #core: Core;
  readonly #evaluationTables: EvaluationTables;
  readonly #weights = Object.fromEntries(
    Object.entries(WEIGHTS).map(([name, weight]) => [name, pack(weight)]),
  ) as Record<keyof typeof WEIGHTS, Packed>;
  readonly #danger = tabled(
    MAX_PRESSURE + 1,
    (kingPressure) => pack(WEIGHTS.pressure, kingPressure / 10) + pack(WEIGHTS.danger, (kingPressure / 10) ** 2),
  );
  /** By code. */
  readonly #distance: Int32Array;
  readonly #pawnGuarded: Int32Array;
  readonly #attackedByLesser: Int32Array;
  readonly #hanging: Int32Array;
  readonly #open: Int32Array;
  /** By `side * cells + cell`. */
  readonly #passed: Int32Array;
  readonly #unblocked: Int32Array;
  readonly #unopposed: Int32Array;
  readonly #ownKingDistance: Int32Array;
  readonly #enemyKingDistance: Int32Array;
  /** By cell. */
  readonly #pushToEdge: Int32Array;
  /** For each side, the bit of its pawn-like pieces' class. */
  readonly #pawnLikeBits: readonly number[];

  // Of the position in hand, for each side: its king-like piece's cell, and a bitset of its pawn-like pieces.
  readonly #kingLike = new Int32Array(2);
  readonly #pawnLike: Int32Array;
  #count = 0;

  constructor(core: Core, evaluationTables: EvaluationTables) {
    const { promotionValues, geometry, profiles, pawnLike, classBits } = evaluationTables;
    const { forms } = core.tables;
    const byCode = (name: keyof typeof PIECE_WEIGHTS): Int32Array =>
      forms.table(({ side, kind }) => pack(PIECE_WEIGHTS[name][profiles[side][kind]!.pieceClass]));
    const byPromotionValue = (name: keyof typeof WEIGHTS): Int32Array =>
      promotionValues.map((promotionValue) => pack(WEIGHTS[name], promotionValue / 256));
    this.#core = core;
    this.#evaluationTables = evaluationTables;
    this.#distance = byCode('distance');
    this.#pawnGuarded = byCode('pawnGuarded');
    this.#attackedByLesser = byCode('attackedByLesser');
    this.#hanging = byCode('hanging');
    this.#open = byCode('open');
    this.#passed = byPromotionValue('passed');
    this.#unblocked = byPromotionValue('unblocked');
    this.#unopposed = byPromotionValue('unopposed');
    this.#ownKingDistance = byPromotionValue('ownKingDistance');
    this.#enemyKingDistance = byPromotionValue('enemyKingDistance');
    this.#pawnLikeBits = SIDES.map((side) =>
      pawnLike[side].kind < 0 ? 0 : classBits[forms.fresh(side, pawnLike[side].kind)]!,
    );
    this.#pushToEdge = Int32Array.from(geometry.centrality, (centrality) => pack(WEIGHTS.pushToEdge, centrality));
    this.#pawnLike = new Int32Array(2 * core.words);
  }

  /** The score for the side to move. It leaves this ply's map of attacks behind. */
  evaluate(ply: number, balance: Balance): number {
    const core = this.#core;
    const count = mapAttacks(core, this.#evaluationTables, ply);
    const split = this.#locate(count);
    this.#count = count;
    let score = (this.#side(0, ply, 0, split, balance) - this.#side(1, ply, split, count, balance)) | 0;
    if (balance.mopUpSide === 0) score += this.#mopUp(0, 0, split, count - 1);
    else if (balance.mopUpSide === 1) score -= this.#mopUp(1, split, count, 0);
    const sign = core.turn === 0 ? 1 : -1;
    const lead = balance.lead + mix((score + sign * this.#weights.tempo) | 0, balance.phase);
    return ((sign * lead * balance.scaleFactors[lead > 0 ? 0 : 1]!) / FULL_SCALE) | 0;
  }

  /** Finds the king-like pieces and the pawn-like pieces, and returns the number of the first side's pieces. */
  #locate(count: number): number {
    const { roles } = this.#evaluationTables;
    const { words } = this.#core;
    const pawnLike = this.#pawnLike;
    let split = 0;
    this.#kingLike[0] = this.#kingLike[1] = NOWHERE;
    for (let word = 0; word < pawnLike.length; word++) pawnLike[word] = 0;
    for (let piece = 0; piece < count; piece++) {
      const cell = pieceCell(piece);
      const code = codeOn(cell);
      split += code & 1;
      if (roles[code] === KING_LIKE) this.#kingLike[sideOf(code)] = cell;
      else if (roles[code] === PAWN_LIKE) pawnLike[sideOf(code) * words + (cell >> 5)]! |= 1 << cell;
    }
    return split;
  }

  /** The worth of one side's pieces where they stand, and of their attack on the enemy's king-like piece. */
  #side(side: Side, ply: number, first: number, end: number, balance: Balance): Packed {
    const { roles, placement, mobility, cheaperBits, attackWeight, geometry } = this.#evaluationTables;
    const { distances } = geometry;
    const weights = this.#weights;
    const cells = this.#core.tables.cells | 0;
    const own = mapAt(cells, ply, side);
    const enemy = mapAt(cells, ply, opponent(side));
    const ownKing = this.#kingLike[side]!;
    const enemyKing = this.#kingLike[opponent(side)]!;
    const fromEnemyKing = (Math.max(enemyKing, 0) * cells) | 0;
    const pawnLikeBit = this.#pawnLikeBits[side]!;
    let score = 0;
    let tempoWhenAttacked = side === this.#core.turn ? weights.tempoWhenAttacked : 0;
    let pressure = 0;
    let attackers = 0;
    let at = first === 0 ? 0 : landingsEnd(first - 1);
    for (let piece = first; piece < end; piece++) {
      const cell = pieceCell(piece);
      const code = codeOn(cell);
      const cheaper = cheaperBits[code]!;
      let safe = 0;
      let near = 0;
      for (const stop = landingsEnd(piece); at < stop; at++) {
        const to = landing(at);
        safe += ((attackersOn(enemy, to) & cheaper) - 1) >>> 31;
        near += closeness(distances[(fromEnemyKing + to) | 0]!);
      }
      score =
        (score +
          placement[(code * cells + cell) | 0]! +
          mobility[code * (MAX_MOVES + 1) + Math.min(safe, MAX_MOVES)]!) |
        0;

      const threats = attackersOn(enemy, cell);
      const guards = attackersOn(own, cell);
      if (guards & pawnLikeBit) score = (score + this.#pawnGuarded[code]!) | 0;
      if (threats & cheaper || (threats !== 0 && guards === 0)) {
        score =
          (score + (threats & cheaper ? this.#attackedByLesser[code]! : this.#hanging[code]!) + tempoWhenAttacked) | 0;
        tempoWhenAttacked = 0;
      }

      const distance = enemyKing === NOWHERE ? USUAL_DISTANCE : distances[(fromEnemyKing + cell) | 0]!;
      const isCovered = this.#hasPawnLikeAhead(side, cell);
      if (roles[code] === PAWN_LIKE) {
        score =
          (score + this.#pawnStructure(side, cell, isCovered, own, enemy) - weights.storm * closeness(distance)) | 0;
        if (ownKing !== NOWHERE) score = (score + weights.shelter * closeness(distances[ownKing * cells + cell]!)) | 0;
        continue;
      }
      score = (score + this.#distance[code]! * (distance - USUAL_DISTANCE) + (isCovered ? 0 : this.#open[code]!)) | 0;
      if (near > 0 && roles[code] !== KING_LIKE) {
        attackers++;
        pressure += attackWeight[code]! * (Math.min(near, 8) + 1);
      }
    }
    if (enemyKing === NOWHERE) return score;
    const kingPressure = (pressure >> (attackers > 1 ? 1 : 2)) + balance.handPressure[side]!;
    return (
      (score - this.#kingSafety(opponent(side), enemy, own) - this.#danger[Math.min(kingPressure, MAX_PRESSURE)]!) | 0
    );
  }

  /** King safety: how exposed a side's king-like piece is. */
  #kingSafety(side: Side, own: number, enemy: number): Packed {
    const { strongest, geometry } = this.#evaluationTables;
    const weights = this.#weights;
    const ownKing = this.#kingLike[side]!;
    const start = landingsEnd(this.#count - 1);
    const end = Math.min(listOpenCells(this.#core, strongest[side]!, ownKing, start), start + MAX_OPEN_CELLS);
    const fromOwnKing = ownKing * this.#core.tables.cells;
    const pieces = ~this.#pawnLikeBits[opponent(side)]! & this.#evaluationTables.cheaperBits[codeOn(ownKing)]!;
    let score = (weights.exposure * (end - start)) | 0;
    for (let at = start; at < end; at++) {
      const cell = landing(at);
      const threats = attackersOn(enemy, cell);
      if (threats === 0) continue;
      const guards = countOf(attackersOn(own, cell));
      if (guards === 0 && threats & pieces) score = (score + weights.safeCheck) | 0;
      else if (geometry.distances[fromOwnKing + cell] === 1 && countOf(threats) >= guards)
        score = (score + weights.weakCell) | 0;
    }
    return score;
  }

  #hasPawnLikeAhead(side: Side, cell: Cell): boolean {
    const { path } = this.#evaluationTables.pawnLike[side];
    const { words } = this.#core;
    let ahead = 0;
    for (let word = 0; word < words; word++) ahead |= path[cell * words + word]! & this.#pawnLike[side * words + word]!;
    return ahead !== 0;
  }

  #pawnStructure(side: Side, cell: Cell, isBehind: boolean, own: number, enemy: number): Packed {
    const { pawnLike, geometry } = this.#evaluationTables;
    const { stoppers, neighbours, next } = pawnLike[side];
    const { words, tables } = this.#core;
    const weights = this.#weights;
    let stopped = 0;
    let wanted = 0;
    let beside = 0;
    for (let word = 0; word < words; word++) {
      const at = (cell * words + word) | 0;
      stopped |= stoppers[at]! & this.#pawnLike[opponent(side) * words + word]!;
      wanted |= neighbours[at]!;
      beside |= neighbours[at]! & this.#pawnLike[side * words + word]!;
    }
    const ahead = next[cell]!;
    let score = isBehind ? weights.doubled : 0;
    if (wanted !== 0 && beside === 0) score = (score + weights.isolated) | 0;
    else if (attackersOn(own, ahead) & this.#pawnLikeBits[side]!) score = (score + weights.phalanx) | 0;
    if (stopped !== 0 || isBehind) return score;

    const at = side * tables.cells + cell;
    score = (score + this.#passed[at]!) | 0;
    if (codeOn(ahead) === 0)
      score = (score + this.#unblocked[at]! + (attackersOn(enemy, ahead) === 0 ? this.#unopposed[at]! : 0)) | 0;
    const ownKingDistance = this.#kingLike[side]!;
    const enemyKingDistance = this.#kingLike[opponent(side)]!;
    if (ownKingDistance === NOWHERE || enemyKingDistance === NOWHERE) return score;
    const { distances } = geometry;
    const fromAhead = ahead * tables.cells;
    const ownKingTerm = this.#ownKingDistance[at]! * (distances[fromAhead + ownKingDistance]! - USUAL_DISTANCE);
    return (
      (score +
        ownKingTerm +
        this.#enemyKingDistance[at]! * (distances[fromAhead + enemyKingDistance]! - USUAL_DISTANCE)) |
      0
    );
  }

  /** A side that is well ahead closes in on the enemy's king-like piece, or else on any, and drives it to the edge. */
  #mopUp(side: Side, first: number, end: number, anyEnemy: number): Packed {
    const { roles, geometry } = this.#evaluationTables;
    const kingLike = this.#kingLike[opponent(side)]!;
    const enemyKing = kingLike === NOWHERE ? pieceCell(Math.max(anyEnemy, 0)) : kingLike;
    const fromEnemyKing = enemyKing * this.#core.tables.cells;
    let steps = 0;
    for (let piece = first; piece < end; piece++) {
      const cell = pieceCell(piece);
      const role = roles[codeOn(cell)];
      if (role !== PAWN_LIKE)
        steps += (geometry.distances[fromEnemyKing + cell]! - USUAL_DISTANCE) * (role === KING_LIKE ? 3 : 1);
    }
    return (steps * this.#weights.mopUp + (kingLike === NOWHERE ? 0 : this.#pushToEdge[enemyKing]!)) | 0;
  }
}
