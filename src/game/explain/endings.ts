import { capitalise, FRACTIONS } from '../../formats/words.ts';
import { isExempt } from '../../rules/armies.ts';
import { opponent, SIDES, type Side } from '../../rules/board/board.ts';
import type { Condition, Ending, Kind, MaterialCount } from '../../rules/definition.ts';
import { friendlyTests } from './captures.ts';
import { bySide, type ExplainContext, isUnique, kindsWhere } from './context.ts';
import { a, cases, counted, numeral, ordinal, pluralOf, series, truthy } from './english.ts';
import { deadlockOf, matchupsOf } from './material.ts';
import { placeOf } from './places.ts';
import { worthOf } from './stakes.ts';

type Of<Type> = Extract<Condition, { type: Type }>;

/** The words for the side that a condition is about. */
interface Subject {
  readonly who: string;
  readonly whose: string;
  /** Ends a verb that follows `who`. */
  readonly s: string;
  readonly has: string;
  readonly is: string;
}

const YOU: Subject = { who: 'you', whose: 'your', s: '', has: 'have', is: 'are' };
const ANYONE: Subject = { who: 'a player', whose: 'their', s: 's', has: 'has', is: 'is' };

const share = (points: number): string => FRACTIONS[points] ?? String(Number(points.toFixed(6)));

const movesPlayed = (plies: number): string =>
  plies % 2 === 0
    ? `each player makes ${counted(plies / 2, 'move')}`
    : `the players make ${counted(plies, 'move')} between them`;

/** `your King`, or `one of your Rooks`. */
const owned = (context: ExplainContext, whose: string, kind: Kind): string =>
  isUnique(context, kind) ? `${whose} ${context.nameOf(kind)}` : `one of ${whose} ${pluralOf(context.nameOf(kind))}`;

const royalsOf = (context: ExplainContext): string =>
  series(
    kindsWhere(context, ({ royal }) => royal),
    'or',
  ) || 'royal piece';

/** Whether a side with no move that is also in check is judged by another ending first. */
function isStalemate({ endings }: ExplainContext, condition: Condition): boolean {
  const byPrecedence = endings.toSorted(
    (one, other) => Number(one.result === 'draw') - Number(other.result === 'draw'),
  );
  const first = byPrecedence.find((each) => each.condition === condition || each.condition.type === 'checkmate');
  return first?.condition.type === 'checkmate';
}

function countedKind(
  { pieces, nameOf }: ExplainContext,
  { kind = pieces[0].length === 1 ? 0 : undefined }: Of<'pieces at most'>,
): string {
  return kind === undefined ? 'piece' : nameOf(kind);
}

const held = ({ hands, start }: ExplainContext): string =>
  hands || start.hands.flat().some(Boolean) ? ', counting any in hand' : '';

function arrivalOf(context: ExplainContext, { kind, cells }: Of<'reaches'>, whose: string): string {
  const piece = kind === undefined ? `any of ${whose} pieces` : owned(context, whose, kind);
  return `${piece} to ${bySide(context, (side) => placeOf(context, cells[side], side))}`;
}

function captureOf(context: ExplainContext, { victim, captor }: Of<'captures'>, whose: string): string {
  const { nameOf, endings } = context;
  const target = `${isUnique(context, victim) ? 'the' : 'an'} enemy ${nameOf(victim)}`;
  if (captor !== undefined)
    return `${target} with ${owned(context, captor === victim ? `${whose} own` : whose, captor)}`;
  const winners = endings.flatMap(({ condition, result }) =>
    condition.type === 'captures' && condition.victim === victim && condition.captor !== undefined && result !== 'draw'
      ? a(nameOf(condition.captor))
      : [],
  );
  return winners.length > 0 && whose !== YOU.whose ? `${target} with any piece but ${series(winners, 'or')}` : target;
}

function standoffOf(context: ExplainContext, { forces, count }: MaterialCount): string {
  if (!('evenAtMost' in forces)) return `${movesPlayed(count)} while ${cases(matchupsOf(context, forces))}`;
  const escapes = context.pieces.flat().some((piece) => piece.escape?.value) ? ' (escapes aside)' : '';
  return `${movesPlayed(count)} while both sides have at most ${counted(forces.evenAtMost, 'piece')}, of equal total worth${escapes}`;
}

/** A condition as a clause. Undefined if it can never hold. */
function conditionOf(
  context: ExplainContext,
  condition: Condition,
  { who, whose, s, has, is }: Subject,
): string | undefined {
  switch (condition.type) {
    case 'checkmate':
      return `${who} ${is} in check and ${has} no legal move (checkmate)`;
    case 'no moves':
      return `${who} ${has} no legal move on ${whose} turn${isStalemate(context, condition) ? `, but ${is} not in check (stalemate)` : ''}`;
    case 'neither can win':
      return deadlockOf(context);
    case 'pieces at most': {
      const noun = countedKind(context, condition);
      return condition.count === 0
        ? `${who} ${has} no ${pluralOf(noun)} left${held(context)}`
        : `${who} ${is} down to ${counted(condition.count, noun)} or fewer${held(context)}`;
    }
    case 'reaches':
      return `${who} bring${s} ${arrivalOf(context, condition, whose)}`;
    case 'captures':
      return `${who} capture${s} ${captureOf(context, condition, whose)}`;
    case 'passes':
      return `${who} pass${s && 'es'}${condition.count > 1 ? ` on ${numeral(condition.count)} of ${whose} turns in a row` : ''}`;
    case 'repeated':
      return `the same position comes up for the ${ordinal(condition.count)} time, with the same player to move`;
    case 'perpetual check':
      return `the same position comes up for the ${ordinal(condition.count)} time, and only ${who} ${has} given check with every move since the first (perpetual check)`;
    case 'plies without progress': {
      const movers = kindsWhere(context, ({ progress }) => progress);
      return `${movesPlayed(condition.count)} in a row with nothing captured${movers.length > 0 ? ` and no ${series(movers, 'or')} moved` : ''}`;
    }
    case 'standoff':
      return standoffOf(context, condition);
  }
}

/** An ending as something to aim for, to follow `You win by`. Undefined for one that a player can only bring on themselves. */
function aimOf(context: ExplainContext, { result, condition }: Ending): string | undefined {
  const { duel, turn, pieces } = context;
  if (result === 'win') {
    if (condition.type === 'reaches') return `bringing ${arrivalOf(context, condition, YOU.whose)}`;
    return condition.type === 'captures' ? `capturing ${captureOf(context, condition, YOU.whose)}` : undefined;
  }
  if (condition.type === 'checkmate') {
    const canFall = duel || turn.otherwise === 'huffed' || pieces.flat().some((piece) => piece.escape);
    return `checkmate: attacking the enemy ${royalsOf(context)} so that no move can save it${canFall ? '. Capturing it counts as checkmate too' : ''}`;
  }
  if (condition.type === 'no moves')
    return isStalemate(context, condition)
      ? 'stalemate: leaving your opponent with no legal move, though not in check'
      : 'leaving your opponent with no legal move';
  if (condition.type !== 'pieces at most') return undefined;
  const noun = countedKind(context, condition);
  if (condition.count > 0)
    return `reducing your opponent to ${counted(condition.count, noun)} or fewer${held(context)}`;
  const canGoOtherwise =
    friendlyTests(context).length > 0 || pieces.some((own) => own[condition.kind ?? -1]?.promotion);
  return canGoOtherwise || held(context)
    ? `leaving your opponent with no ${pluralOf(noun)}${held(context)}`
    : `capturing all of your opponent’s ${pluralOf(noun)}`;
}

/** These name no player: they are about whoever moved last. */
const IMPERSONAL: ReadonlySet<Condition['type']> = new Set([
  'neither can win',
  'repeated',
  'plies without progress',
  'standoff',
]);

/** The side that a condition is about, where the other is exempt. */
const onlySubject = (context: ExplainContext, condition: Condition): Side | undefined =>
  SIDES.find((side) => isExempt(context, opponent(side), condition));

/** A way for the reader to win or lose. */
interface WinCondition {
  readonly verb: Ending['result'];
  /** The one side that it is open to. */
  readonly side: Side | undefined;
  readonly how: string;
}

function winConditionOf(context: ExplainContext, ending: Ending): WinCondition | [] {
  const { result, condition, points } = ending;
  const only = onlySubject(context, condition);
  const score =
    points === undefined || context.wager
      ? ''
      : ` The winner then scores ${share(points)} of a point, and the loser ${share(1 - points)}.`;
  const aim = aimOf(context, ending);
  if (aim) return { verb: 'win', side: only === undefined ? only : opponent(only), how: `by ${aim}.${score}` };
  const clause = conditionOf(context, condition, YOU);
  const last = IMPERSONAL.has(condition.type) ? ', after a move of yours,' : '';
  return clause ? { verb: result, side: only, how: `if${last} ${clause}.${score}` } : [];
}

export function goalOf(context: ExplainContext): string[] {
  const winConditions = context.endings
    .flatMap((ending) => (ending.result === 'draw' ? [] : winConditionOf(context, ending)))
    .sort((one, other) => Number(one.verb === 'lose') - Number(other.verb === 'lose'));
  if (winConditions.length === 0) return ['You win only if your opponent resigns.'];
  return winConditions.map(({ verb, side, how }, index) => {
    const isFurther = winConditions
      .slice(0, index)
      .some((earlier) => earlier.verb === verb && (earlier.side ?? side) === side);
    const who = side === undefined ? 'You' : `Playing ${context.sides[side]}, you`;
    return `${who} ${isFurther ? 'also ' : ''}${verb} ${how}`;
  });
}

/** Draws that come of play are told before these, which come of its going nowhere. */
const DRAW_ORDER: readonly Condition['type'][] = ['repeated', 'standoff', 'plies without progress', 'neither can win'];

export function drawsOf(context: ExplainContext): string[] {
  const { endings, turn, duel, wager } = context;
  const draws = endings.filter(({ result }) => result === 'draw').map(({ condition }) => condition);
  const mayClash = draws.length < endings.length && draws.some(({ type }) => type !== 'no moves');
  if (!turn.pass && !endings.some(({ condition }) => condition.type === 'no moves')) draws.push({ type: 'no moves' });
  const needsWorth = (condition: Condition): boolean =>
    condition.type === 'standoff' && 'evenAtMost' in condition.forces && !duel && !wager;
  const reasons = draws
    .sort((one, other) => DRAW_ORDER.indexOf(one.type) - DRAW_ORDER.indexOf(other.type))
    .flatMap((condition) => {
      const only = onlySubject(context, condition);
      const subject = only === undefined ? ANYONE : { ...ANYONE, who: `the player of ${context.sides[only]}` };
      const clause = conditionOf(context, condition, subject);
      return clause
        ? truthy(`${capitalise(clause)}.`, needsWorth(condition) && worthOf(context).join(' ')).join(' ')
        : [];
    });
  if (reasons.length === 0) return ['The game is drawn only if the players agree.'];
  return [
    `${mayClash ? 'Unless someone has just won, the' : 'The'} game is drawn in any of these cases:`,
    ...reasons,
    'The players agree to a draw.',
  ];
}
