import { opponent } from '../../rules/board/board.ts';
import { EMPTY, sideOf } from '../../rules/compile/forms.ts';
import { EVENTFUL } from '../../rules/compile/tables.ts';
import type { Core } from '../../rules/core/core.ts';
import { capturesAt, capturesEnd, endsOf } from '../../rules/core/script.ts';
import { codeOn, moves } from '../../rules/core/state.ts';
import { arrivalOf, CASTLE, DROP, fromOf, indexOf, PASSING, SCRIPTED, toOf, typeOf } from '../../rules/move.ts';
import type { Knowledge } from '../judge/knowledge.ts';
import { mix } from '../judge/score.ts';
import { bearing, cheapestClass, countOf, MOST_PLIES, mapAt } from '../judge/survey.ts';
import { ESCAPE, HUFF, PASS, type Step, type Steps } from './steps.ts';

/** Bands of rank, from the top: the step that was best before, sound captures, killers, quiet steps, losing captures. */
const BEST_BEFORE = 1 << 30;
const SOUND = 1 << 28;
export const KILLER = 1 << 26;
export const LOSING = -(1 << 26);
const TRIED = -(1 << 30);

/** Within the quiet band: history stays within `MOST_HISTORY`, and a step that gives a piece away lies below it. */
export const MOST_HISTORY = 1 << 13;
export const CARELESS = -3 * MOST_HISTORY;

/** What a capture that may end the game is taken to gain. */
const EVENT = 20_000;

/** Beside `moves`. */
const ranks = new Int32Array(moves.length);

const HISTORY = 1 << 16;
const REPLIES = 1 << 18;

/** Guesses which steps are best, so that the search tries those first. */
export class Order {
  /** The rank of the step that `next` last gave. */
  rank = 0;
  readonly #core: Core;
  readonly #knowledge: Knowledge;
  readonly #steps: Steps;
  /** By ply, two quiet steps that lately refuted a move. */
  readonly #killers = new Int32Array(2 * (MOST_PLIES + 2));
  /** How often a quiet step has refuted a move: at all, and as the reply to a certain step. Both are hashed. */
  readonly #history = new Int16Array(HISTORY);
  readonly #replies = new Int16Array(REPLIES);

  constructor(core: Core, knowledge: Knowledge, steps: Steps) {
    this.#core = core;
    this.#knowledge = knowledge;
    this.#steps = steps;
  }

  forget(): void {
    for (const table of [this.#killers, this.#history, this.#replies]) table.fill(0);
  }

  /** The material that a step wins at once, by capture or promotion. It is 0 for a quiet one. */
  gain(step: Step): number {
    const { tables, turn, scripts } = this.#core;
    const { values } = this.#knowledge;
    const type = typeOf(step);
    if (type === HUFF) return this.#prize(fromOf(step));
    if (type > PASSING && type !== SCRIPTED) return 0;
    const ends = endsOf(scripts, step);
    const mover = codeOn(fromOf(ends));
    const arrives = arrivalOf(ends, turn);
    let gain = tables.kinds[arrives] === tables.kinds[mover] ? 0 : values[arrives]! - values[mover]!;
    if (type !== SCRIPTED) return codeOn(toOf(step)) === EMPTY ? gain : gain + this.#prize(toOf(step));
    for (let at = capturesAt(scripts, step); at < capturesEnd(scripts, step); at++) gain += this.#prize(scripts[at]!);
    return gain;
  }

  #prize(cell: number): number {
    const victim = codeOn(cell);
    const value = this.#core.tables.traits[victim]! & EVENTFUL ? EVENT : this.#knowledge.values[victim]!;
    return sideOf(victim) === this.#core.turn ? -value : value;
  }

  /** What a plain capture or promotion can be expected to keep, once its cell has been fought over. */
  #kept(ply: number, step: Step, gain: number): number {
    const { tables, turn } = this.#core;
    const { values, classValues } = this.#knowledge;
    const to = toOf(step);
    const stake = values[arrivalOf(step, turn)]!;
    const guards = bearing(mapAt(tables.cells, ply, opponent(turn)), to);
    const odds = codeOn(to) === EMPTY ? 1 : this.#steps.odds(codeOn(fromOf(step)), codeOn(to));
    if (odds < 1) return Math.round(odds * gain - (1 - odds) * stake);
    if (guards === 0) return gain;
    const backers = countOf(bearing(mapAt(tables.cells, ply, turn), to)) - (codeOn(to) === EMPTY ? 0 : 1);
    const recapture = backers >= countOf(guards) ? Math.min(classValues[cheapestClass(guards)]!, stake) : 0;
    return gain - stake + recapture;
  }

  /** Ranks the listed steps. The ply must have been judged. With `loudOnly`, quiet steps are left out. */
  sort(ply: number, best: Step, previous: Step, loudOnly: boolean): void {
    const { first, end, turn } = this.#core;
    for (let at = first; at < end; at++) {
      const step = moves[at]!;
      const gain = this.gain(step);
      if (gain <= 0 && loudOnly) ranks[at] = TRIED;
      else if (this.#steps.signature(step) === best) ranks[at] = BEST_BEFORE;
      else if (gain <= 0) ranks[at] = this.#quietRank(ply, step, previous);
      else if (typeOf(step) > PASSING) ranks[at] = SOUND + 64 * gain;
      else {
        const band = this.#kept(ply, step, gain) >= -20 ? SOUND : LOSING;
        ranks[at] = band + 64 * gain - (this.#knowledge.values[arrivalOf(step, turn)]! >> 4);
      }
    }
  }

  #quietRank(ply: number, step: Step, previous: Step): number {
    const { tables, turn } = this.#core;
    const { cheaperBits, placement } = this.#knowledge;
    const { cells } = tables;
    const type = typeOf(step);
    if (step === this.#killers[2 * ply]) return KILLER + 1;
    if (step === this.#killers[2 * ply + 1]) return KILLER;
    if (type === PASS) return CARELESS;
    if (type === SCRIPTED || type === CASTLE) return MOST_HISTORY / 4;
    const to = toOf(step);
    const from = fromOf(step);
    const code = arrivalOf(step, turn);
    const cheaper = cheaperBits[code]!;
    const enemy = mapAt(cells, ply, opponent(turn));
    const betterPlace = mix((placement[code * cells + to]! - placement[code * cells + from]!) | 0, 128);
    if (type === ESCAPE) return 2 * CARELESS + betterPlace;
    let rank = this.#history[this.#historyAt(step)]! + this.#replies[this.#replyAt(step, previous)]! + 16 * betterPlace;
    if (bearing(enemy, to) & cheaper) rank += CARELESS + CARELESS / 2;
    else if (type !== DROP && bearing(enemy, from) & cheaper) rank += MOST_HISTORY;
    else if (
      bearing(enemy, to) !== 0 &&
      countOf(bearing(mapAt(cells, ply, turn), to)) < (type === DROP || cheaper === 0 ? 1 : 2)
    )
      rank -= MOST_HISTORY;
    return rank;
  }

  #historyAt(step: Step): number {
    return (2 * (toOf(step) + 131 * fromOf(step) + 17 * typeOf(step)) + this.#core.turn) & (HISTORY - 1);
  }

  /** Only the pieces and where they land count. The replies to one step lie together, which spares the cache. */
  #replyAt(step: Step, previous: Step): number {
    const block = Math.imul(2 * (previous >> 10) + this.#core.turn, 0x85ebca6b) >>> 14;
    return (block + toOf(step) + 61 * indexOf(step)) & (REPLIES - 1);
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
    for (let at = first; at < end; at++) if (ranks[at]! > LOSING / 2 && ranks[at]! < KILLER) ranks[at] = TRIED;
  }

  /** Learns that a quiet step refuted the move before, and that those tried ahead of it did not. */
  learn(ply: number, depth: number, step: Step, previous: Step, failures: Int32Array, count: number): void {
    if (this.#killers[2 * ply] !== step) {
      this.#killers[2 * ply + 1] = this.#killers[2 * ply]!;
      this.#killers[2 * ply] = step;
    }
    const credit = Math.min(32 * depth * depth + 64 * depth, MOST_HISTORY / 4);
    this.#credit(step, previous, credit);
    for (let index = 0; index < count; index++) this.#credit(failures[index]!, previous, -credit);
  }

  #credit(step: Step, previous: Step, credit: number): void {
    const at = this.#historyAt(step);
    const reply = this.#replyAt(step, previous);
    this.#history[at]! += credit - (this.#history[at]! * Math.abs(credit)) / MOST_HISTORY;
    this.#replies[reply]! += credit - (this.#replies[reply]! * Math.abs(credit)) / MOST_HISTORY;
  }
}
