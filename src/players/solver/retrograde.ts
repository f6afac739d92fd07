import { BoardwrightError } from '../../rules/error.ts';
import { List } from './list.ts';
import { better, DRAW, LONGEST, type Value } from './value.ts';

/** Calls `learn` for each action that leads to a position whose value has just become final. */
type Propagate = (position: number, value: Value) => void;

/** Positions settled between pauses. */
const BATCH = 1 << 18;

/**
 * Works back from the ends of a game, over positions that are numbered from 0. They are settled in the order of their
 * distance from the end, so the first win that is found for one is its quickest, and its last loss is its slowest.
 */
export class Retrograde {
  /** Until `settle` is done, the best that each position is known to have. */
  readonly values: Int16Array;
  /** How many of each position's actions have no value yet, or 0 once none can matter. */
  readonly #open: Uint16Array;
  /** By the size of their values, the positions that are to be passed on. */
  readonly #due: (List | undefined)[] = [];

  constructor(positions: number) {
    this.values = new Int16Array(positions);
    this.#open = new Uint16Array(positions);
  }

  /** Gives a position the best value among its actions that leave these positions, and the count of those that stay. */
  begin(position: number, known: Value, open: number): void {
    this.values[position] = known;
    this.#open[position] = open;
    if (open === 0 || known > 0) this.#schedule(position, known);
  }

  /** Records the value of one of a position's open actions. */
  learn(position: number, value: Value): void {
    const open = this.#open[position]!;
    if (open === 0) return;
    const known = this.values[position]!;
    const best = better(known, value);
    this.values[position] = best;
    this.#open[position] = value > 0 ? 0 : open - 1;
    if (value > 0 ? best !== known : open === 1 && best < 0) this.#schedule(position, best);
  }

  /** Settles every position, and yields the count so far. One that is never won or lost is drawn. */
  *settle(propagate: Propagate): Generator<number, void, void> {
    let settled = 0;
    for (let size = 1; size < this.#due.length; size++) {
      const due = this.#due[size]?.view() ?? new Int32Array();
      this.#due[size] = undefined;
      for (let at = 0; at < due.length; at += BATCH) {
        settled += this.#passOn(due.subarray(at, at + BATCH), size, propagate);
        yield settled;
      }
    }
    this.#drawTheRest();
  }

  #passOn(positions: Int32Array, size: number, propagate: Propagate): number {
    let count = 0;
    for (let at = 0; at < positions.length; at++) {
      const value = this.values[positions[at]!]!;
      // It has been propagated already, if a quicker win was found after it was queued.
      if (Math.abs(value) !== size) continue;
      propagate(positions[at]!, value);
      count++;
    }
    return count;
  }

  #drawTheRest(): void {
    const { values } = this;
    for (let at = 0; at < values.length; at++) if (this.#open[at] !== 0 && values[at]! < 0) values[at] = DRAW;
  }

  #schedule(position: number, value: Value): void {
    if (value === DRAW) return;
    const size = Math.abs(value);
    if (size > LONGEST)
      throw new BoardwrightError('over-limit', `a win takes more than ${LONGEST.toLocaleString('en')} plies`);
    this.#due[size] ??= new List();
    this.#due[size].push(position);
  }
}
