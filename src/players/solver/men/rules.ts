import { isExempt } from '../../../rules/armies.ts';
import { bitCount } from '../../../rules/bitset.ts';
import { type Cell, opponent, SIDES, type Side } from '../../../rules/board/board.ts';
import { type Code, sideOf } from '../../../rules/compile/forms.ts';
import type { Tables } from '../../../rules/compile/tables.ts';
import { winnerBy } from '../../../rules/core/make.ts';
import { bySide, type Condition, type Ending, type Pair } from '../../../rules/definition.ts';
import { countedPlies } from '../forces.ts';
import { List } from '../list.ts';
import { DRAW, finished, type Value } from '../value.ts';
import { type ByCell, type RouteIndex, routeIndexOf } from './route-index.ts';
import { isOpen, type Mask, type MaskRoute, routesOf } from './routes.ts';

/** Numbering takes tables with an entry for every set of cells. */
const MAX_CELLS = 24;

const BEYOND_MASKS: readonly Condition['type'][] = ['captures', 'neither can win'];

const lowest = (mask: Mask): Cell => 31 - Math.clz32(mask & -mask);

/** An ending that the men alone can bring about, with each side's goal cells. */
interface MaskEnding extends Ending {
  readonly goals: Pair<Mask>;
}

/**
 * The rules of a game of men: one in which each side has a single form of piece, so that a position is two masks. They
 * can be run backwards, and are several times as quick as the core's.
 */
export class MenRules {
  readonly cells: number;
  /** With fewer men than this on either side, the game is over. */
  readonly fewest: number;
  /** Whether a side that can capture must. */
  readonly forcesCaptures: boolean;
  /** What the last search found: for each move, the mover's men and then the other side's. */
  readonly found = new List();
  readonly #routeIndexes: Pair<RouteIndex>;
  readonly #endings: readonly MaskEnding[];
  readonly #goals: Pair<Mask>;
  readonly #wantsMost: boolean;
  readonly #mayStopShort: boolean;
  readonly #fallenStay: boolean;

  /** The rules for play with some forms, if that is a game of men. */
  static of(tables: Tables, codes: readonly Code[]): MenRules | undefined {
    const { turn, hands, endings } = tables.definition;
    const forms = SIDES.flatMap((side) => codes.find((code) => sideOf(code) === side) ?? []).map((code) =>
      tables.forms.of(code),
    );
    if (tables.cells > MAX_CELLS || codes.length !== 2 || forms.length !== 2) return undefined;
    if (hands || turn.pass || turn.otherwise === 'huffed' || turn.sameMove === 'ends') return undefined;
    if (countedPlies(tables) > 0 || endings.some(({ condition }) => BEYOND_MASKS.includes(condition.type)))
      return undefined;
    if (endings.some(({ condition }) => SIDES.some((side) => isExempt(tables.definition, side, condition))))
      return undefined;
    if (forms.some(({ piece }) => piece.royal || piece.escape || piece.promotion || piece.drops)) return undefined;
    const [first, second] = forms.map(({ code, kind }) => {
      const routes = routesOf(tables.forms.of(code), tables.cells);
      return routes && routeIndexOf(kind, routes, tables.cells);
    });
    return first && second && new MenRules(tables, [first, second]);
  }

  private constructor(tables: Tables, routeIndexes: Pair<RouteIndex>) {
    const { turn, endings } = tables.definition;
    const goalsOf = (condition: Condition, side: Side): Mask =>
      condition.type === 'reaches' && (condition.kind ?? routeIndexes[side].kind) === routeIndexes[side].kind
        ? [...condition.cells[side]].reduce((mask, cell) => mask | (1 << cell), 0)
        : 0;
    this.cells = tables.cells;
    this.forcesCaptures = tables.forcesCaptures;
    this.#routeIndexes = routeIndexes;
    this.#endings = tables.precedence
      .map((index) => endings[index]!)
      .map((ending) => ({ ...ending, goals: [goalsOf(ending.condition, 0), goalsOf(ending.condition, 1)] }));
    const allGoals = (side: Side): Mask => this.#endings.reduce((mask, { goals }) => mask | goals[side], 0);
    this.#goals = bySide(allGoals);
    // A count of one kind is a count of all: had a side none of that kind, the game would never have begun.
    const counts = endings.map(({ condition }) => (condition.type === 'pieces at most' ? condition.count + 1 : 0));
    this.fewest = Math.max(0, ...counts);
    this.#wantsMost = tables.forcesCaptures && turn.must === 'capture the most';
    this.#mayStopShort = turn.otherwise !== 'illegal';
    this.#fallenStay = turn.capturedLeave === 'after the move';
  }

  hasReachedGoal(side: Side, own: Mask, enemies: Mask): boolean {
    return ((own & this.#goals[side]) | (enemies & this.#goals[opponent(side)])) !== 0;
  }

  /** The value of a position in which the game is over, for the side to move. */
  judge(side: Side, own: Mask, enemies: Mask): Value {
    const other = opponent(side);
    for (const { condition, result, goals } of this.#endings) {
      let subject: Side | undefined;
      if (condition.type === 'pieces at most')
        subject = bitCount(own) <= condition.count ? side : bitCount(enemies) <= condition.count ? other : undefined;
      else if (condition.type === 'no moves') subject = this.#isStuck(side, own, enemies) ? side : undefined;
      else subject = enemies & goals[other] ? other : own & goals[side] ? side : undefined;
      if (subject !== undefined) return finished(winnerBy(result, subject), side);
    }
    return DRAW;
  }

  countQuiet(side: Side, own: Mask, enemies: Mask): number {
    const { stepsFrom, quietFrom } = this.#routeIndexes[side];
    let count = 0;
    for (let men = own; men !== 0; men &= men - 1) {
      count += bitCount(stepsFrom[lowest(men)]! & ~(own | enemies));
      const routes = quietFrom[lowest(men)]!;
      for (let at = 0; at < routes.length; at++)
        if (isOpen(routes[at]!, own, enemies) && (routes[at]!.takes & enemies) === 0) count++;
    }
    return count;
  }

  /** Lists where a side's men could have stood before a quiet move, as often as `countQuiet` counts each. */
  listUnmoves(side: Side, own: Mask, enemies: Mask, into: List): void {
    const { stepsTo, quietTo } = this.#routeIndexes[side];
    for (let men = own; men !== 0; men &= men - 1) {
      const rest = own ^ (men & -men);
      for (let origins = stepsTo[lowest(men)]! & ~(own | enemies); origins !== 0; origins &= origins - 1)
        into.push(rest | (origins & -origins));
      const routes = quietTo[lowest(men)]!;
      for (let at = 0; at < routes.length; at++) {
        const route = routes[at]!;
        const origin = 1 << route.from;
        if ((((own | enemies) & origin) | (route.takes & enemies)) === 0 && isOpen(route, rest, enemies))
          into.push(rest | origin);
      }
    }
  }

  /** Puts the legal captures in `found`. */
  findCaptures(side: Side, own: Mask, enemies: Mask): void {
    const { capturingFrom } = this.#routeIndexes[side];
    this.found.length = 0;
    for (let men = own; men !== 0; men &= men - 1)
      this.#jump(capturingFrom, lowest(men), own ^ (men & -men), enemies, 0);
    if (this.#wantsMost) this.#keepLargest();
  }

  /** Follows each capture from a cell, and says whether there was one. `taken` have fallen earlier in the chain. */
  #jump(capturingFrom: ByCell, from: Cell, friends: Mask, enemies: Mask, taken: Mask): boolean {
    const routes = capturingFrom[from]!;
    let jumped = false;
    for (let at = 0; at < routes.length; at++) {
      const route = routes[at]!;
      const victims = route.takes & enemies;
      if (victims === 0 || !isOpen(route, friends, enemies) || (taken !== 0 && !this.#goesOn(route, taken))) continue;
      jumped = true;
      const left = enemies ^ victims;
      const goesOn = route.again !== undefined && this.#jump(capturingFrom, route.to, friends, left, taken | victims);
      if (goesOn && route.again === 'while possible' && !this.#mayStopShort) continue;
      this.found.push(friends | (1 << route.to));
      this.found.push(left);
    }
    return jumped;
  }

  #goesOn({ again, notEmpty, notFriend, notEnemy, takes }: MaskRoute, taken: Mask): boolean {
    return again !== undefined && !(this.#fallenStay && (notEmpty | notFriend | notEnemy | takes) & taken);
  }

  #keepLargest(): void {
    const { items, length } = this.found;
    let fewest = MAX_CELLS;
    for (let at = 1; at < length; at += 2) fewest = Math.min(fewest, bitCount(items[at]!));
    this.found.length = 0;
    for (let at = 0; at < length; at += 2) {
      if (bitCount(items[at + 1]!) !== fewest) continue;
      this.found.push(items[at]!);
      this.found.push(items[at + 1]!);
    }
  }

  #isStuck(side: Side, own: Mask, enemies: Mask): boolean {
    const captures = (route: MaskRoute): boolean => (own >> route.from) % 2 === 1 && isOpen(route, own, enemies);
    return (
      this.countQuiet(side, own, enemies) === 0 &&
      !this.#routeIndexes[side].capturingFrom.some((routes) => routes.some(captures))
    );
  }
}
