import { type Cell, opponent, SIDES, type Side } from '../../rules/board/board.ts';
import { sideOf } from '../../rules/compile/forms.ts';
import type { Core } from '../../rules/core/core.ts';
import { codeOn } from '../../rules/core/state.ts';
import { type Balance, FULL_PROSPECTS } from './balance.ts';
import { type Knowledge, MOST_MOVES, RUNNER, VITAL } from './knowledge.ts';
import { mix, type Packed, pack } from './score.ts';
import { bearing, countOf, landing, landingsEnd, listSight, mapAt, pieceCell, survey } from './survey.ts';
import { PIECE_WEIGHTS, WEIGHTS } from './weights.ts';

const NOWHERE = -1;
/** The most that are counted of the pressure on a vital piece, and of the cells from which it can be seen. */
const MOST_PRESSURE = 48;
const MOST_SIGHT = 14;
/** A piece this far from a vital one neither gains nor loses by it. */
const USUAL_DISTANCE = 4;

/** 2 for the next cell, 1 for the one after, and 0 beyond, found without a branch. */
const closeness = (distance: number): number => (3 - distance) & ~((3 - distance) >> 31);

const tabled = (length: number, score: (index: number) => Packed): Int32Array =>
  Int32Array.from({ length }, (_, index) => score(index));

/** Says how a position stands, without looking ahead. */
export class Judge {
  readonly #core: Core;
  readonly #knowledge: Knowledge;
  readonly #weights = Object.fromEntries(
    Object.entries(WEIGHTS).map(([name, weight]) => [name, pack(weight)]),
  ) as Record<keyof typeof WEIGHTS, Packed>;
  readonly #danger = tabled(
    MOST_PRESSURE + 1,
    (felt) => pack(WEIGHTS.pressure, felt / 10) + pack(WEIGHTS.danger, (felt / 10) ** 2),
  );
  /** By code. */
  readonly #distance: Int32Array;
  readonly #anchored: Int32Array;
  readonly #harried: Int32Array;
  readonly #hanging: Int32Array;
  readonly #open: Int32Array;
  /** By `side * cells + cell`. */
  readonly #free: Int32Array;
  readonly #unblocked: Int32Array;
  readonly #unopposed: Int32Array;
  readonly #escort: Int32Array;
  readonly #catcher: Int32Array;
  /** By cell. */
  readonly #cornering: Int32Array;
  /** For each side, the bit of its runners' class. */
  readonly #runnerBits: readonly number[];

  // Of the position in hand, for each side: its vital piece's cell, and a bitset of its runners.
  readonly #vital = new Int32Array(2);
  readonly #runners: Int32Array;
  #count = 0;

  constructor(core: Core, knowledge: Knowledge) {
    const { promises, geography, profiles, runners, classBits } = knowledge;
    const { forms } = core.tables;
    const byCode = (name: keyof typeof PIECE_WEIGHTS): Int32Array =>
      forms.table(({ side, kind }) => pack(PIECE_WEIGHTS[name][profiles[side][kind]!.sort]));
    const byPromise = (name: keyof typeof WEIGHTS): Int32Array =>
      promises.map((promise) => pack(WEIGHTS[name], promise / 256));
    this.#core = core;
    this.#knowledge = knowledge;
    this.#distance = byCode('distance');
    this.#anchored = byCode('anchored');
    this.#harried = byCode('harried');
    this.#hanging = byCode('hanging');
    this.#open = byCode('open');
    this.#free = byPromise('free');
    this.#unblocked = byPromise('unblocked');
    this.#unopposed = byPromise('unopposed');
    this.#escort = byPromise('escort');
    this.#catcher = byPromise('catcher');
    this.#runnerBits = SIDES.map((side) =>
      runners[side].kind < 0 ? 0 : classBits[forms.fresh(side, runners[side].kind)]!,
    );
    this.#cornering = Int32Array.from(geography.centrality, (centrality) => pack(WEIGHTS.cornering, centrality));
    this.#runners = new Int32Array(2 * core.words);
  }

  /** The lead of the side to move. It leaves this ply's map of attacks behind. */
  judge(ply: number, balance: Balance): number {
    const core = this.#core;
    const count = survey(core, this.#knowledge, ply);
    const split = this.#locate(count);
    this.#count = count;
    let score = (this.#side(0, ply, 0, split, balance) - this.#side(1, ply, split, count, balance)) | 0;
    if (balance.hunter === 0) score += this.#hunt(0, 0, split, count - 1);
    else if (balance.hunter === 1) score -= this.#hunt(1, split, count, 0);
    const sign = core.turn === 0 ? 1 : -1;
    const lead = balance.lead + mix((score + sign * this.#weights.tempo) | 0, balance.phase);
    return ((sign * lead * balance.prospects[lead > 0 ? 0 : 1]!) / FULL_PROSPECTS) | 0;
  }

  /** Finds the vital pieces and the runners, and returns the number of the first side's pieces. */
  #locate(count: number): number {
    const { roles } = this.#knowledge;
    const { words } = this.#core;
    const runners = this.#runners;
    let split = 0;
    this.#vital[0] = this.#vital[1] = NOWHERE;
    for (let word = 0; word < runners.length; word++) runners[word] = 0;
    for (let piece = 0; piece < count; piece++) {
      const cell = pieceCell(piece);
      const code = codeOn(cell);
      split += code & 1;
      if (roles[code] === VITAL) this.#vital[sideOf(code)] = cell;
      else if (roles[code] === RUNNER) runners[sideOf(code) * words + (cell >> 5)]! |= 1 << cell;
    }
    return split;
  }

  /** The worth of one side's pieces where they stand, and of their attack on the enemy's vital piece. */
  #side(side: Side, ply: number, first: number, end: number, balance: Balance): Packed {
    const { roles, placement, mobility, cheaperBits, menace, geography } = this.#knowledge;
    const { distances } = geography;
    const weights = this.#weights;
    const cells = this.#core.tables.cells | 0;
    const own = mapAt(cells, ply, side);
    const enemy = mapAt(cells, ply, opponent(side));
    const home = this.#vital[side]!;
    const prey = this.#vital[opponent(side)]!;
    const fromPrey = (Math.max(prey, 0) * cells) | 0;
    const runnerBit = this.#runnerBits[side]!;
    let score = 0;
    let reprieve = side === this.#core.turn ? weights.reprieve : 0;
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
        safe += ((bearing(enemy, to) & cheaper) - 1) >>> 31;
        near += closeness(distances[(fromPrey + to) | 0]!);
      }
      score =
        (score +
          placement[(code * cells + cell) | 0]! +
          mobility[code * (MOST_MOVES + 1) + Math.min(safe, MOST_MOVES)]!) |
        0;

      const threats = bearing(enemy, cell);
      const guards = bearing(own, cell);
      if (guards & runnerBit) score = (score + this.#anchored[code]!) | 0;
      if (threats & cheaper || (threats !== 0 && guards === 0)) {
        score = (score + (threats & cheaper ? this.#harried[code]! : this.#hanging[code]!) + reprieve) | 0;
        reprieve = 0;
      }

      const distance = prey === NOWHERE ? USUAL_DISTANCE : distances[(fromPrey + cell) | 0]!;
      const isCovered = this.#hasRunnerAhead(side, cell);
      if (roles[code] === RUNNER) {
        score = (score + this.#runner(side, cell, isCovered, own, enemy) - weights.storm * closeness(distance)) | 0;
        if (home !== NOWHERE) score = (score + weights.shelter * closeness(distances[home * cells + cell]!)) | 0;
        continue;
      }
      score = (score + this.#distance[code]! * (distance - USUAL_DISTANCE) + (isCovered ? 0 : this.#open[code]!)) | 0;
      if (near > 0 && roles[code] !== VITAL) {
        attackers++;
        pressure += menace[code]! * (Math.min(near, 8) + 1);
      }
    }
    if (prey === NOWHERE) return score;
    const felt = (pressure >> (attackers > 1 ? 1 : 2)) + balance.reserves[side]!;
    return (score - this.#weakness(opponent(side), enemy, own) - this.#danger[Math.min(felt, MOST_PRESSURE)]!) | 0;
  }

  /** How open a side's vital piece lies to the enemy. */
  #weakness(side: Side, own: number, enemy: number): Packed {
    const { strongest, geography } = this.#knowledge;
    const weights = this.#weights;
    const home = this.#vital[side]!;
    const start = landingsEnd(this.#count - 1);
    const end = Math.min(listSight(this.#core, strongest[side]!, home, start), start + MOST_SIGHT);
    const fromHome = home * this.#core.tables.cells;
    const pieces = ~this.#runnerBits[opponent(side)]! & this.#knowledge.cheaperBits[codeOn(home)]!;
    let score = (weights.exposure * (end - start)) | 0;
    for (let at = start; at < end; at++) {
      const cell = landing(at);
      const threats = bearing(enemy, cell);
      if (threats === 0) continue;
      const guards = countOf(bearing(own, cell));
      if (guards === 0 && threats & pieces) score = (score + weights.inroad) | 0;
      else if (geography.distances[fromHome + cell] === 1 && countOf(threats) >= guards)
        score = (score + weights.breach) | 0;
    }
    return score;
  }

  #hasRunnerAhead(side: Side, cell: Cell): boolean {
    const { path } = this.#knowledge.runners[side];
    const { words } = this.#core;
    let ahead = 0;
    for (let word = 0; word < words; word++) ahead |= path[cell * words + word]! & this.#runners[side * words + word]!;
    return ahead !== 0;
  }

  #runner(side: Side, cell: Cell, isBehind: boolean, own: number, enemy: number): Packed {
    const { runners, geography } = this.#knowledge;
    const { stoppers, neighbours, next } = runners[side];
    const { words, tables } = this.#core;
    const weights = this.#weights;
    let stopped = 0;
    let wanted = 0;
    let beside = 0;
    for (let word = 0; word < words; word++) {
      const at = (cell * words + word) | 0;
      stopped |= stoppers[at]! & this.#runners[opponent(side) * words + word]!;
      wanted |= neighbours[at]!;
      beside |= neighbours[at]! & this.#runners[side * words + word]!;
    }
    const ahead = next[cell]!;
    let score = isBehind ? weights.doubled : 0;
    if (wanted !== 0 && beside === 0) score = (score + weights.isolated) | 0;
    else if (bearing(own, ahead) & this.#runnerBits[side]!) score = (score + weights.abreast) | 0;
    if (stopped !== 0 || isBehind) return score;

    const at = side * tables.cells + cell;
    score = (score + this.#free[at]!) | 0;
    if (codeOn(ahead) === 0)
      score = (score + this.#unblocked[at]! + (bearing(enemy, ahead) === 0 ? this.#unopposed[at]! : 0)) | 0;
    const escort = this.#vital[side]!;
    const catcher = this.#vital[opponent(side)]!;
    if (escort === NOWHERE || catcher === NOWHERE) return score;
    const { distances } = geography;
    const fromAhead = ahead * tables.cells;
    const escorted = this.#escort[at]! * (distances[fromAhead + escort]! - USUAL_DISTANCE);
    return (score + escorted + this.#catcher[at]! * (distances[fromAhead + catcher]! - USUAL_DISTANCE)) | 0;
  }

  /** A side that is well ahead closes in on the enemy's vital piece, or else on any, and drives it to the edge. */
  #hunt(side: Side, first: number, end: number, anyEnemy: number): Packed {
    const { roles, geography } = this.#knowledge;
    const vital = this.#vital[opponent(side)]!;
    const prey = vital === NOWHERE ? pieceCell(Math.max(anyEnemy, 0)) : vital;
    const fromPrey = prey * this.#core.tables.cells;
    let steps = 0;
    for (let piece = first; piece < end; piece++) {
      const cell = pieceCell(piece);
      const role = roles[codeOn(cell)];
      if (role !== RUNNER) steps += (geography.distances[fromPrey + cell]! - USUAL_DISTANCE) * (role === VITAL ? 3 : 1);
    }
    return (steps * this.#weights.hunt + (vital === NOWHERE ? 0 : this.#cornering[prey]!)) | 0;
  }
}
