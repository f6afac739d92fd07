import type { Side } from '../../rules/board/board.ts';
import type { Leg, MoveRule } from '../../rules/definition.ts';
import type { ExplainContext } from './context.ts';
import { directionWordsOf, spelt } from './directions.ts';
import { a, counted, grouped, pluralOf, series, span, truthy } from './english.ts';
import {
  crossingOf,
  emptyOrEnemy,
  JUMPS,
  joinLimits,
  landingOf,
  oneOf,
  onlyEmpty,
  takesEmpty,
  takesPiece,
  thingsOf,
} from './limits.ts';

/** Where a move goes, in parts, so that several moves can share a sentence. */
export interface MovePhrase {
  readonly verb: 'move' | 'leap' | 'jump';
  /** How far it goes, where `legs` says only which way. */
  readonly distance?: string;
  readonly legs: readonly string[];
  /** Whether it may turn at every step. */
  readonly isWalk?: boolean;
  readonly limits: readonly string[];
  /** A limit that goes without saying, but is worth saying where it holds for all that a piece does. */
  readonly reminder?: string | false;
  /** For a hop: which way it goes, as `legs` would say of a slide, and what it must jump. */
  readonly hop?: { readonly way: string; readonly screen: string };
  /** Whole sentences that follow. */
  readonly remarks?: readonly string[];
}

const ANY = 'in any direction';

function turnsOf(turns: readonly number[]): string {
  const [first = 0, second] = turns;
  if (turns.length === 1) return `curving by ${Math.abs(first)}° the same way at each step`;
  if (turns.length === 2 && second === -first) return `in a zigzag that turns ${Math.abs(first)}° at each step`;
  const each = turns.map((turn) => (turn === 0 ? 'not at all' : `${Math.abs(turn)}° ${turn > 0 ? 'left' : 'right'}`));
  return `turning ${each.join(', then ')}, and so on (or the mirror image of that)`;
}

const straight = (steps: string, { max, turning }: Leg): string =>
  steps === ANY && max > 1 && turning === 'never' ? 'in any one direction' : steps;

/** Where any leg goes. Empty if no step of it fits on the board. */
function legOf(context: ExplainContext, leg: Leg, side: Side): string {
  const { noun } = context;
  const { go, min, max, turning, bend } = leg;
  const optional = min === 0 ? ' (or none)' : '';
  if (go === 'on') return `${span(leg, noun)} straight on${optional}`;
  const { steps, leaps } = directionWordsOf(context, go, side);
  const each = series(truthy(steps && `one ${noun} ${steps}`, ...leaps.map((leap) => `a leap of ${leap}`)), 'or');
  if (!each) return '';
  if (max === 0) return `no distance, but facing as if to go ${each},`;
  const isOutward = bend === 45 && leaps.length === 0 && /^(orthogonally|diagonally)$/.test(steps);
  const course =
    leaps.length === 0
      ? `${span(leg, noun)} ${straight(steps, leg)}`
      : max === 1
        ? `by ${each}`
        : `by ${span(leg, 'step')}${turning === 'never' ? ' in one line' : ''}, each ${each}`;
  const turn = bend === 0 ? 'without turning' : `after a turn of ${Math.abs(bend ?? 0)}°`;
  return (
    truthy(
      truthy(course, bend !== undefined && (isOutward ? 'outward' : turn)).join(' '),
      turning === 'freely' && 'turning at will',
      typeof turning !== 'string' && turnsOf(turning),
    ).join(', ') + optional
  );
}

const BETWEEN_LEAPS = 'can be blocked only where a leap lands';

/** A move of one leg. Its steps and its leaps are told apart where they cannot be mixed. */
function simplePhrases(context: ExplainContext, leg: Leg, side: Side): MovePhrase[] {
  const { go, min, max, turning } = leg;
  if (go === 'on') return [];
  const { steps, leaps } = directionWordsOf(context, go, side);
  const limits = max > 1 ? crossingOf(context, leg) : [];
  const distance = span(leg, context.noun);
  if (turning === 'freely' && steps && leaps.length === 0)
    return [{ verb: 'move', distance, legs: [steps], isWalk: true, limits }];
  if (turning !== 'never') {
    const legs = truthy(legOf(context, leg, side));
    return legs.length > 0
      ? [{ verb: 'move', legs, limits: truthy(...limits, leaps.length > 0 && BETWEEN_LEAPS) }]
      : [];
  }
  const reminder = min === max && max > 1 && limits.length === 0 && 'cannot jump';
  const stepping: MovePhrase = { verb: 'move', distance, legs: [straight(steps, leg)], limits, reminder };
  const leaping = (leap: string): MovePhrase =>
    max === 1
      ? { verb: 'leap', legs: [leap], limits, reminder: JUMPS }
      : {
          verb: 'leap',
          legs: [`${span(leg, 'time')} in one direction`],
          limits: [...limits, BETWEEN_LEAPS],
          remarks: [`Each leap is ${leap}.`],
        };
  return [...(steps ? [stepping] : []), ...leaps.map(leaping)];
}

/** Whether a leg may set off by the way that the one before it came. */
function doublesBack({ go: before }: Leg, { go, bend }: Leg): boolean {
  if (before === 'on' || go === 'on' || (bend !== undefined && Math.abs(bend) !== 180)) return false;
  return before.some((edges, cell) => edges.some(({ to }) => go[to]?.some((back) => back.to === cell)));
}

function compoundPhrases(context: ExplainContext, legs: readonly Leg[], side: Side): MovePhrase[] {
  const courses = legs.map((leg) => legOf(context, leg, side));
  if (courses.some((words, index) => words === '' && legs[index]?.min !== 0)) return [];
  const crossed = legs.filter(({ max }, index) => index < legs.length - 1 || max > 1);
  const crossings = crossed.map((leg) => crossingOf(context, leg));
  const isShared = new Set(crossings.map(String)).size === 1;
  const told = courses.map((words, index) => {
    const own = joinLimits(crossings[index] ?? []);
    return words && own && !isShared ? `${words} (where it ${own})` : words;
  });
  const hasLeap = courses.some((words) => words.includes('a leap of'));
  const limits = truthy(
    ...((isShared && crossings[0]) || []),
    hasLeap && 'is not blocked in the middle of a leap',
    legs.some((leg, index) => legs[index + 1] && doublesBack(leg, legs[index + 1] as Leg)) && 'may double back',
  );
  const isClear = !hasLeap && crossings.flat().length === 0;
  return [{ verb: 'move', legs: truthy(...told), limits, reminder: isClear && 'cannot jump' }];
}

const isUnlimited = ({ min, max }: Leg, least: number): boolean => min === least && max === Infinity;

/** The empty cells before a jump. There may be none, so a least of one must be said. */
function runUpOf({ noun }: ExplainContext, leg: Leg): string {
  const empty = `empty ${noun}`;
  if (leg.min !== 1 || leg.max < 3) return span(leg, empty);
  return leg.max === Infinity ? `one or more ${pluralOf(empty)}` : `one to ${counted(leg.max, empty)}`;
}

/** Where a hopper's screen may stand, and where it lands beyond it. */
function hopOf(context: ExplainContext, runUp: Leg, beyond: Leg, to: MoveRule['to']): string[] {
  const { noun } = context;
  const empties = `empty ${pluralOf(noun)}`;
  const isFar = isUnlimited(beyond, 1);
  const takesFirst = isFar && !takesEmpty(to);
  const victim = oneOf(context, to).replace(/^an enemy piece$/, 'an enemy');
  const first = `It takes the first piece beyond the screen, which must be ${victim}.`;
  if (takesFirst && isUnlimited(runUp, 0))
    return [first, `Any number of ${empties} may lie before and after the screen, which is not captured.`];

  const things = emptyOrEnemy(to) ? noun : series(thingsOf(context, to), 'or');
  const place = beyond.max === 1 ? `the ${things} just` : `${a(things)} ${isFar ? 'any distance' : span(beyond, noun)}`;
  const taken = emptyOrEnemy(to) ? 'any enemy there' : takesEmpty(to) ? 'any piece there' : 'it';
  const manner = truthy(beyond.max > 1 && `crossing only ${empties}`, takesPiece(to) && `capturing ${taken}`);
  return truthy(
    runUp.max > 0 && `It ${runUp.min > 0 ? 'must' : 'may'} cross ${runUpOf(context, runUp)} to reach the screen.`,
    takesFirst ? first : `${truthy(`It lands on ${place} beyond the screen`, series(manner, 'and')).join(', ')}.`,
    'The screen is not captured.',
  );
}

/** A straight move over exactly one piece. Undefined for any other move. */
export function jumpOf(context: ExplainContext, { legs, to }: MoveRule, side: Side): MovePhrase | undefined {
  const [runUp, hurdle, beyond] = legs;
  if (legs.length !== 3 || !runUp || !hurdle || !beyond || runUp.go === 'on') return undefined;
  const isClear = ({ over, capturing, turning }: Leg): boolean =>
    onlyEmpty(over) && capturing.length === 0 && turning === 'never';
  const isJump = hurdle.go === 'on' && hurdle.min === 1 && hurdle.max === 1 && beyond.go === 'on';
  const { steps, leaps } = directionWordsOf(context, runUp.go, side);
  if (!isJump || !isClear(runUp) || !isClear(beyond) || (!steps && leaps.length === 0)) return undefined;
  if (takesEmpty(hurdle.over)) return undefined;

  const { noun } = context;
  const hurdles = series(
    thingsOf(context, [...hurdle.capturing, ...hurdle.over]).map((thing) =>
      thing.replace(/^piece$/, '$& of either side'),
    ),
    'or',
  );
  const line = series(truthy(spelt(context, steps), leaps.length > 0 && 'along a line of leaps'), 'or');
  const stride = leaps.length > 0 && `Each leap is ${series(leaps, 'or')}, and counts as one ${noun}.`;
  if (hurdle.capturing.length === 0) {
    const screen = `${runUp.max === 0 ? 'an adjacent' : 'exactly one'} ${hurdles}, called the screen`;
    const remarks = truthy(stride, ...hopOf(context, runUp, beyond, to));
    const hop = { way: leaps.length > 0 ? line : steps, screen };
    return { verb: 'jump', legs: [`${line} over ${screen}`], limits: [], hop, remarks };
  }

  const gap = isUnlimited(runUp, 0) ? 'near or far' : `after ${runUpOf(context, runUp)}`;
  const over = runUp.max === 0 ? `an adjacent ${hurdles}` : `one ${hurdles}, ${gap},`;
  const things = emptyOrEnemy(to) ? noun : series(thingsOf(context, to), 'or');
  const distance = isUnlimited(beyond, 1) ? 'any distance' : span(beyond, noun);
  const landing = beyond.max === 1 ? `the ${things} just beyond` : `${a(things)} ${distance} beyond`;
  const remarks = truthy(
    stride,
    (runUp.max > 0 || beyond.max > 1) && 'The rest of its way must be clear.',
    hurdle.over.length > 0 &&
      `It may spare ${oneOf(context, hurdle.over)} that it jumps, and may capture ${oneOf(context, hurdle.capturing)}.`,
    takesPiece(to) && 'A piece on which it lands is captured too.',
  );
  const onto = takesEmpty(to) ? 'to' : 'onto';
  return { verb: 'jump', legs: [`${line} over ${over} ${onto} ${landing}`], limits: [], remarks };
}

/** The routes of a move. None if it can never be made on this board. */
export function phrasesOf(context: ExplainContext, rule: MoveRule, side: Side): MovePhrase[] {
  if (rule.to.length === 0) return [];
  const jump = jumpOf(context, rule, side);
  if (jump) return [jump];
  const [leg, next] = rule.legs;
  const routes = leg && !next ? simplePhrases(context, leg, side) : compoundPhrases(context, rule.legs, side);
  return routes.map((route) => ({ ...route, limits: [...route.limits, ...landingOf(context, rule)] }));
}

/** Routes that go one distance, each its own way. */
function fanOf(context: ExplainContext, routes: readonly [MovePhrase, ...MovePhrase[]]): string {
  const [{ distance, isWalk }] = routes;
  const ways = [...new Set(routes.flatMap(({ legs }) => legs))];
  if (!isWalk) return `${distance} ${spelt(context, series(ways, 'or'))}`;
  if (ways.join() === ANY) return `${distance}, in any mix of directions`;
  const way = ways.length > 1 ? `, either all ${ways.join(' or all ')}` : ` ${ways.join()}`;
  return `${distance}${way}, and may turn on the way`;
}

/** Routes that have the same legs, in any order. */
function sequenceOf(context: ExplainContext, routes: readonly [MovePhrase, ...MovePhrase[]]): string[] {
  const orders = grouped(routes, ({ legs }) => legs).map(([{ legs }]) => legs);
  // `one square orthogonally and then one diagonally` says the square once.
  const brief = (legs: readonly string[]): string[] =>
    legs.map((leg, index) => (index > 0 ? leg.replace(`one ${context.noun} `, 'one ') : leg));
  const [first = []] = orders;
  if (orders.length === 2 && first.length === 2) return [`${brief(first).join(' and ')}, in either order`];
  return orders.map((legs) => brief(legs).join(' and then '));
}

/** What follows the verb, for routes that share it. */
export function courseOf(context: ExplainContext, routes: readonly MovePhrase[]): string {
  const courses = grouped(routes, ({ distance, legs }) => distance ?? legs.toSorted()).flatMap((group) =>
    group[0].distance ? fanOf(context, group) : sequenceOf(context, group),
  );
  const [only = ''] = courses;
  if (courses.length > 1 || routes[0]?.verb !== 'leap') return courses.join(', or ');
  return only.endsWith('at a right angle')
    ? `in an L shape: ${spelt(context, only).replace(' and then', ', then')}`
    : spelt(context, only);
}
