import { opponent } from '../../rules/board/board.ts';
import { EMPTY, sideOf } from '../../rules/compile/forms.ts';
import { CRITICAL } from '../../rules/compile/tables.ts';
import type { Core } from '../../rules/core/core.ts';
import { capturesAt, capturesEnd, endsOf } from '../../rules/core/extended.ts';
import { codeOn, moves } from '../../rules/core/state.ts';
import {
  ALLOWS_EN_PASSANT,
  arrivalOf,
  CASTLE,
  DROP,
  EXTENDED,
  fromOf,
  indexOf,
  toOf,
  typeOf,
} from '../../rules/move.ts';
import { attackersOn, cheapestClass, countOf, MAX_PLIES, mapAt } from '../evaluation/attack-maps.ts';
import { mix } from '../evaluation/score.ts';
import type { EvaluationTables } from '../evaluation/tables.ts';
import { ESCAPE, HUFF, PASS, type Step, type Steps } from './steps.ts';

/** Bands of rank, from the top: the step that was best before, sound captures, killers, quiet steps, losing captures. */
const HASH_STEP = 1 << 30;
const GOOD_CAPTURE = 1 << 28;
export const KILLER = 1 << 26;
export const BAD_CAPTURE = -(1 << 26);
const TRIED = -(1 << 30);

/** Within the quiet band: history stays within `MAX_HISTORY`, and a step that gives a piece away lies below it. */
export const MAX_HISTORY = 1 << 13;
export const HANGS_PIECE = -3 * MAX_HISTORY;

/** What a capture that may end the game is taken to gain. */
const CRITICAL_GAIN = 20_000;

/** Beside `moves`. */
const ranks = new Int32Array(moves.length);

const HISTORY = 1 << 16;
const COUNTER_HISTORY = 1 << 18;

/** Guesses which steps are best, so that the search tries those first. */
export class MoveOrder {
  /** The rank of the step that `next` last gave. */
  rank = 0;
  readonly #core: Core;
  readonly #evaluationTables: EvaluationTables;
  readonly #steps: Steps;
  /** By ply, two quiet steps that lately refuted a move. */
  readonly #killers = new Int32Array(2 * (MAX_PLIES + 2));
  /** How often a quiet step has refuted a move: at all, and as the reply to a certain step. Both are hashed. */
  readonly #history = new Int16Array(HISTORY);
  readonly #counterHistory = new Int16Array(COUNTER_HISTORY);

  constructor(core: Core, evaluationTables: EvaluationTables, steps: Steps) {
    this.#core = core;
    this.#evaluationTables = evaluationTables;
    this.#steps = steps;
  }

  clear(): void {
    for (const table of [this.#killers, this.#history, this.#counterHistory]) table.fill(0);
  }

  /** The material that a step wins at once, by capture or promotion. It is 0 for a quiet one. */
  gain(step: Step): number {
    const { tables, turn, moveData: scripts } = this.#core;
    const { values } = this.#evaluationTables;
    const type = typeOf(step);
    if (type === HUFF) return this.#victimValue(fromOf(step));
    if (type > ALLOWS_EN_PASSANT && type !== EXTENDED) return 0;
    const ends = endsOf(scripts, step);
    const mover = codeOn(fromOf(ends));
    const arrives = arrivalOf(ends, turn);
    let gain = tables.kinds[arrives] === tables.kinds[mover] ? 0 : values[arrives]! - values[mover]!;
    if (type !== EXTENDED) return codeOn(toOf(step)) === EMPTY ? gain : gain + this.#victimValue(toOf(step));
    for (let at = capturesAt(scripts, step); at < capturesEnd(scripts, step); at++)
      gain += this.#victimValue(scripts[at]!);
    return gain;
  }

  #victimValue(cell: number): number {
    const victim = codeOn(cell);
    const value = this.#core.tables.traits[victim]! & CRITICAL ? CRITICAL_GAIN : this.#evaluationTables.values[victim]!;
    return sideOf(victim) === this.#core.turn ? -value : value;
  }

  /** What a plain capture or promotion can be expected to keep, once its cell has been fought over. */
  #exchangeValue(ply: number, step: Step, gain: number): number {
    const { tables, turn } = this.#core;
    const { values, classValues } = this.#evaluationTables;
    const to = toOf(step);
    const stake = values[arrivalOf(step, turn)]!;
    const guards = attackersOn(mapAt(tables.cells, ply, opponent(turn)), to);
    const odds = codeOn(to) === EMPTY ? 1 : this.#steps.odds(codeOn(fromOf(step)), codeOn(to));
    if (odds < 1) return Math.round(odds * gain - (1 - odds) * stake);
    if (guards === 0) return gain;
    const backers = countOf(attackersOn(mapAt(tables.cells, ply, turn), to)) - (codeOn(to) === EMPTY ? 0 : 1);
    const recapture = backers >= countOf(guards) ? Math.min(classValues[cheapestClass(guards)]!, stake) : 0;
    return gain - stake + recapture;
  }

  /** Ranks the listed steps. The ply must have been judged. With `loudOnly`, quiet steps are left out. */
  sort(ply: number, best: Step, previous: Step, capturesOnly: boolean): void {
    const { first, end, turn } = this.#core;
    for (let at = first; at < end; at++) {
      const step = moves[at]!;
      const gain = this.gain(step);
      if (gain <= 0 && capturesOnly) ranks[at] = TRIED;
      else if (this.#steps.signature(step) === best) ranks[at] = HASH_STEP;
      else if (gain <= 0) ranks[at] = this.#quietRank(ply, step, previous);
      else if (typeOf(step) > ALLOWS_EN_PASSANT) ranks[at] = GOOD_CAPTURE + 64 * gain;
      else {
        const band = this.#exchangeValue(ply, step, gain) >= -20 ? GOOD_CAPTURE : BAD_CAPTURE;
        ranks[at] = band + 64 * gain - (this.#evaluationTables.values[arrivalOf(step, turn)]! >> 4);
      }
    }
  }

  #quietRank(ply: number, step: Step, previous: Step): number {
    const { tables, turn } = this.#core;
    const { cheaperBits, placement } = this.#evaluationTables;
    const { cells } = tables;
    const type = typeOf(step);
    if (step === this.#killers[2 * ply]) return KILLER + 1;
    if (step === this.#killers[2 * ply + 1]) return KILLER;
    if (type === PASS) return HANGS_PIECE;
    if (type === EXTENDED || type === CASTLE) return MAX_HISTORY / 4;
    const to = toOf(step);
    const from = fromOf(step);
    const code = arrivalOf(step, turn);
    const cheaper = cheaperBits[code]!;
    const enemy = mapAt(cells, ply, opponent(turn));
    const betterPlace = mix((placement[code * cells + to]! - placement[code * cells + from]!) | 0, 128);
    if (type === ESCAPE) return 2 * HANGS_PIECE + betterPlace;
    let rank =
      this.#history[this.#historyAt(step)]! +
      this.#counterHistory[this.#counterHistoryAt(step, previous)]! +
      16 * betterPlace;
    if (attackersOn(enemy, to) & cheaper) rank += HANGS_PIECE + HANGS_PIECE / 2;
    else if (type !== DROP && attackersOn(enemy, from) & cheaper) rank += MAX_HISTORY;
    else if (
      attackersOn(enemy, to) !== 0 &&
      countOf(attackersOn(mapAt(cells, ply, turn), to)) < (type === DROP || cheaper === 0 ? 1 : 2)
    )
      rank -= MAX_HISTORY;
    return rank;
  }

  #historyAt(step: Step): number {
    return (2 * (toOf(step) + 131 * fromOf(step) + 17 * typeOf(step)) + this.#core.turn) & (HISTORY - 1);
  }

  /** Only the pieces and where they land count. The replies to one step lie together, which spares the cache. */
  #counterHistoryAt(step: Step, previous: Step): number {
    const block = Math.imul(2 * (previous >> 10) + this.#core.turn, 0x85ebca6b) >>> 14;
    return (block + toOf(step) + 61 * indexOf(step)) & (COUNTER_HISTORY - 1);
  }

  /** Where the best step that has not yet been tried is listed, or -1. */
  next(): number {
    const { first, end } = this.#core;
    let found = -1;
    let rank = TRIED;
    for (let at = first; at < end; at++) {
      if (ranks[at]! > rank) {
        rank = ranks[at]!;
        found = at;
      }
    }
    if (found >= 0) ranks[found] = TRIED;
    this.rank = rank;
    return found;
  }

  /** Leaves untried all the quiet steps that remain. */
  dropQuiet(): void {
    const { first, end } = this.#core;
    for (let at = first; at < end; at++) if (ranks[at]! > BAD_CAPTURE / 2 && ranks[at]! < KILLER) ranks[at] = TRIED;
  }

  /** Learns that a quiet step refuted the move before, and that those tried ahead of it did not. */
  learn(ply: number, depth: number, step: Step, previous: Step, failures: Int32Array, count: number): void {
    if (this.#killers[2 * ply] !== step) {
      this.#killers[2 * ply + 1] = this.#killers[2 * ply]!;
      this.#killers[2 * ply] = step;
    }
    const credit = Math.min(32 * depth * depth + 64 * depth, MAX_HISTORY / 4);
    this.#credit(step, previous, credit);
    for (let index = 0; index < count; index++) this.#credit(failures[index]!, previous, -credit);
  }

  #credit(step: Step, previous: Step, credit: number): void {
    const at = this.#historyAt(step);
    const reply = this.#counterHistoryAt(step, previous);
    this.#history[at]! += credit - (this.#history[at]! * Math.abs(credit)) / MAX_HISTORY;
    this.#counterHistory[reply]! += credit - (this.#counterHistory[reply]! * Math.abs(credit)) / MAX_HISTORY;
  }
}
