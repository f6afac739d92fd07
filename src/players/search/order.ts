import { opponent } from '../../rules/board/board.ts';
import { EMPTY, sideOf } from '../../rules/compile/forms.ts';
import { CRITICAL } from '../../rules/compile/tables.ts';
import type { Core } from '../../rules/core/core.ts';
import { capturesAt, capturesEnd, endsOf } from '../../rules/core/extended.ts';
import { codeOn, moves } from '../../rules/core/state.ts';
import {
  arrivalOf,
  DROP,
  EXTENDED,
  fromOf,
  indexOf,
  MARKED,
  type Move,
  PAIR,
  PASS,
  toOf,
  typeOf,
} from '../../rules/move.ts';
import { attackersOn, cheapestClass, countOf, MAX_PLIES, mapAt } from '../evaluation/attack-maps.ts';
import { mix } from '../evaluation/score.ts';
import type { EvaluationTables } from '../evaluation/tables.ts';

/** Bands of rank, from the top: the hash action, good captures, killers, quiet actions, bad captures. */
const HASH_ACTION = 1 << 30;
const GOOD_CAPTURE = 1 << 28;
export const KILLER = 1 << 26;
export const BAD_CAPTURE = -(1 << 26);
const TRIED = -(1 << 30);

/** Within the quiet band: history stays within `MAX_HISTORY`, and an action that gives a piece away lies below it. */
export const MAX_HISTORY = 1 << 13;
export const HANGS_PIECE = -3 * MAX_HISTORY;

/** What a capture that may end the game is taken to gain. */
const CRITICAL_GAIN = 20_000;

/** Beside `moves`. */
const ranks = new Int32Array(moves.length);

const HISTORY = 1 << 16;
const COUNTER_HISTORY = 1 << 18;

/** Guesses which actions are best, so that the search tries those first. */
export class MoveOrder {
  /** The rank of the action that `next` last gave. */
  rank = 0;
  readonly #core: Core;
  readonly #evaluationTables: EvaluationTables;
  /** By ply, two quiet actions that lately refuted a move. */
  readonly #killers = new Int32Array(2 * (MAX_PLIES + 2));
  /** How often a quiet action has refuted a move: at all, and as the reply to a certain action. Both are hashed. */
  readonly #history = new Int16Array(HISTORY);
  readonly #counterHistory = new Int16Array(COUNTER_HISTORY);

  constructor(core: Core, evaluationTables: EvaluationTables) {
    this.#core = core;
    this.#evaluationTables = evaluationTables;
  }

  clear(): void {
    for (const table of [this.#killers, this.#history, this.#counterHistory]) table.fill(0);
  }

  /** An action as it would be known again in another list: where its data lies is no part of it. */
  signature(action: Move): Move {
    return typeOf(action) === EXTENDED ? (EXTENDED << 28) | endsOf(this.#core.moveData, action) : action;
  }

  isFreeCapture(action: Move): boolean {
    return typeOf(action) > PASS && this.#core.hooks.kindOf(action).effect === 'captures';
  }

  #successChance(capture: Move): number {
    const { chances } = this.#core.hooks;
    let chance = 1;
    for (let index = 0; index < chances.length; index++) chance *= chances[index]!.interruption.successChance(capture);
    return chance;
  }

  /** The material that an action wins at once, by capture or promotion. It is 0 for a quiet one. */
  gain(action: Move): number {
    const { tables, turn, moveData } = this.#core;
    const { values } = this.#evaluationTables;
    const type = typeOf(action);
    if (this.isFreeCapture(action)) return this.#victimValue(fromOf(action));
    if (type > MARKED && type !== EXTENDED) return 0;
    const ends = endsOf(moveData, action);
    if (typeOf(ends) === DROP) return 0;
    const mover = codeOn(fromOf(ends));
    const arrives = arrivalOf(ends, turn);
    let gain = tables.kinds[arrives] === tables.kinds[mover] ? 0 : values[arrives]! - values[mover]!;
    if (type !== EXTENDED) return codeOn(toOf(action)) === EMPTY ? gain : gain + this.#victimValue(toOf(action));
    for (let at = capturesAt(moveData, action); at < capturesEnd(moveData, action); at++)
      gain += this.#victimValue(moveData[at]!);
    return gain;
  }

  #victimValue(cell: number): number {
    const victim = codeOn(cell);
    const value = this.#core.tables.traits[victim]! & CRITICAL ? CRITICAL_GAIN : this.#evaluationTables.values[victim]!;
    return sideOf(victim) === this.#core.turn ? -value : value;
  }

  /** What a plain capture or promotion can be expected to keep, once its cell has been fought over. */
  #exchangeValue(ply: number, action: Move, gain: number): number {
    const { tables, turn } = this.#core;
    const { values, classValues } = this.#evaluationTables;
    const to = toOf(action);
    const stake = values[arrivalOf(action, turn)]!;
    const guards = attackersOn(mapAt(tables.cells, ply, opponent(turn)), to);
    const odds = codeOn(to) === EMPTY ? 1 : this.#successChance(action);
    if (odds < 1) return Math.round(odds * gain - (1 - odds) * stake);
    if (guards === 0) return gain;
    const backers = countOf(attackersOn(mapAt(tables.cells, ply, turn), to)) - (codeOn(to) === EMPTY ? 0 : 1);
    const recapture = backers >= countOf(guards) ? Math.min(classValues[cheapestClass(guards)]!, stake) : 0;
    return gain - stake + recapture;
  }

  /** Ranks the listed actions. The ply must have been evaluated. With `capturesOnly`, quiet actions are left out. */
  sort(ply: number, best: Move, previous: Move, capturesOnly: boolean): void {
    const { first, end, turn } = this.#core;
    for (let at = first; at < end; at++) {
      const action = moves[at]!;
      const gain = this.gain(action);
      if (gain <= 0 && capturesOnly) ranks[at] = TRIED;
      else if (this.signature(action) === best) ranks[at] = HASH_ACTION;
      else if (gain <= 0) ranks[at] = this.#quietRank(ply, action, previous);
      else if (typeOf(action) > MARKED) ranks[at] = GOOD_CAPTURE + 64 * gain;
      else {
        const band = this.#exchangeValue(ply, action, gain) >= -20 ? GOOD_CAPTURE : BAD_CAPTURE;
        ranks[at] = band + 64 * gain - (this.#evaluationTables.values[arrivalOf(action, turn)]! >> 4);
      }
    }
  }

  #quietRank(ply: number, action: Move, previous: Move): number {
    const { tables, turn } = this.#core;
    const { cheaperBits, placement } = this.#evaluationTables;
    const { cells } = tables;
    const type = typeOf(action);
    if (action === this.#killers[2 * ply]) return KILLER + 1;
    if (action === this.#killers[2 * ply + 1]) return KILLER;
    if (type === PASS || (type > PASS && this.#core.hooks.kindOf(action).effect !== 'moves')) return HANGS_PIECE;
    if (type === EXTENDED || type === PAIR) return MAX_HISTORY / 4;
    const to = toOf(action);
    const from = fromOf(action);
    const code = arrivalOf(action, turn);
    const cheaper = cheaperBits[code]!;
    const enemy = mapAt(cells, ply, opponent(turn));
    const betterPlace = mix((placement[code * cells + to]! - placement[code * cells + from]!) | 0, 128);
    if (type > PASS) return 2 * HANGS_PIECE + betterPlace;
    let rank =
      this.#history[this.#historyAt(action)]! +
      this.#counterHistory[this.#counterHistoryAt(action, previous)]! +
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

  #historyAt(action: Move): number {
    return (2 * (toOf(action) + 131 * fromOf(action) + 17 * typeOf(action)) + this.#core.turn) & (HISTORY - 1);
  }

  /** Only the pieces and where they land count. The replies to one action lie together, which spares the cache. */
  #counterHistoryAt(action: Move, previous: Move): number {
    const block = Math.imul(2 * (previous >> 10) + this.#core.turn, 0x85ebca6b) >>> 14;
    return (block + toOf(action) + 61 * indexOf(action)) & (COUNTER_HISTORY - 1);
  }

  /** Where the best action that has not yet been tried is listed, or -1. */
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

  /** Leaves untried all the quiet actions that remain. */
  dropQuiet(): void {
    const { first, end } = this.#core;
    for (let at = first; at < end; at++) if (ranks[at]! > BAD_CAPTURE / 2 && ranks[at]! < KILLER) ranks[at] = TRIED;
  }

  /** Learns that a quiet action refuted the move before, and that those tried ahead of it did not. */
  learn(ply: number, depth: number, action: Move, previous: Move, failures: Int32Array, count: number): void {
    if (this.#killers[2 * ply] !== action) {
      this.#killers[2 * ply + 1] = this.#killers[2 * ply]!;
      this.#killers[2 * ply] = action;
    }
    const credit = Math.min(32 * depth * depth + 64 * depth, MAX_HISTORY / 4);
    this.#credit(action, previous, credit);
    for (let index = 0; index < count; index++) this.#credit(failures[index]!, previous, -credit);
  }

  #credit(action: Move, previous: Move, credit: number): void {
    const at = this.#historyAt(action);
    const reply = this.#counterHistoryAt(action, previous);
    this.#history[at]! += credit - (this.#history[at]! * Math.abs(credit)) / MAX_HISTORY;
    this.#counterHistory[reply]! += credit - (this.#counterHistory[reply]! * Math.abs(credit)) / MAX_HISTORY;
  }
}
