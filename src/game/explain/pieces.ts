import { capitalise } from '../../formats/words.ts';
import type { Side } from '../../rules/board/board.ts';
import { type MoveRule, type Piece, type Promotion, type Status, UNMOVED } from '../../rules/definition.ts';
import type { Context } from './context.ts';
import { a, series, those } from './english.ts';
import { placeOf } from './places.ts';
import { emptyOrEnemy, jumpOf, oneOf, onlyEmpty, routeOf } from './routes.ts';

const statusOf = (status: Status, verb: string): string[] =>
  Object.entries(status).flatMap(([key, value]) => (key === UNMOVED ? [] : [`its “${key}” ${verb} “${value}”`]));

/** What must hold before a move, as the opening of a sentence. */
function condition(context: Context, { when, unattacked, from }: MoveRule, piece: Piece, side: Side): string {
  const tests = those(
    UNMOVED in when && 'it has not yet moved',
    unattacked && (piece.royal ? 'it is not in check' : 'it is not attacked'),
    ...statusOf(when, 'is'),
  );
  const clauses = those(
    from && `from ${placeOf(context, from, side)}`,
    tests.length > 0 && `if ${series(tests, 'and')}`,
  );
  return clauses.map((clause) => `${clause}, `).join('');
}

const captures = ({ to, legs }: MoveRule): boolean =>
  !onlyEmpty(to) || legs.some(({ capturing }) => capturing.length > 0);

/** Words for exactly those of a piece's captures that go on, where a few will do. */
function chainTrigger({ moves }: Piece): string | undefined {
  const isAlike = (rules: readonly MoveRule[]): boolean =>
    new Set(rules.map(({ again }) => again)).size === 1 && moves.every((rule) => !rule.again || rules.includes(rule));
  if (isAlike(moves.filter(captures))) return 'a capture';
  const jumps = moves.filter((rule) => captures(rule) && rule.legs.length === 3 && rule.legs[1]?.go === 'on');
  return isAlike(jumps) ? 'a capture by jumping' : undefined;
}

/** Whether a piece can be taken en passant after some of its long moves but not others. */
export const isSometimesOpen = ({ moves }: Piece): boolean =>
  moves.some(({ enPassant }) => enPassant === 'allows') &&
  moves.some(({ enPassant, legs }) => enPassant !== 'allows' && (legs.length > 1 || legs.some(({ max }) => max > 1)));

const alwaysTakesInPassing = ({ moves }: Piece): boolean =>
  moves.some(({ enPassant }) => enPassant === 'captures') &&
  moves.filter(captures).every(({ enPassant }) => enPassant === 'captures');

/** What follows from one move, where it cannot be said once for the whole piece. */
function sequelsOf(context: Context, { sets, again, enPassant }: MoveRule, piece: Piece): string[] {
  const changes = statusOf(sets, 'becomes');
  return those(
    changes.length > 0 && `then ${series(changes, 'and')}`,
    again &&
      !chainTrigger(piece) &&
      `after this capture it ${again === 'at will' ? 'may go on' : 'must go on if it can'}`,
    enPassant === 'allows' &&
      context.pieces.flat().some(isSometimesOpen) &&
      'this leaves it open to capture en passant',
    enPassant === 'captures' && !alwaysTakesInPassing(piece) && 'it can capture en passant in this way',
  );
}

/** One way of moving. Moves that differ only in `courses` are told together. */
interface Clause {
  readonly opening: string;
  readonly verb: string;
  readonly courses: string[];
  readonly ending: string;
}

function clauseOf(context: Context, rule: MoveRule, piece: Piece, side: Side): Clause | undefined {
  const { to, into, enPassant } = rule;
  const opening = condition(context, rule, piece, side);
  const after = (...parts: (string | false)[]): string =>
    those(...parts, into && `and must end within ${placeOf(context, into, side).replace(/^a (\w+ \w+)$/, 'the $1s')}`)
      .map((part) => `, ${part}`)
      .join('') +
    sequelsOf(context, rule, piece)
      .map((sequel) => `; ${sequel}`)
      .join('');
  const jump = jumpOf(context, rule, side);
  if (jump) return { opening, verb: jump, courses: [], ending: after() };

  const route = routeOf(context, rule, side);
  if (!route) return undefined;
  const { manner } = route;
  const courses = [route.course];
  if (emptyOrEnemy(to)) return { opening, verb: 'moves or captures', courses, ending: after(manner) };
  if (to.some(({ holds }) => holds.includes('empty'))) {
    const landing = onlyEmpty(to) ? `to an empty ${context.noun}` : `landing only on ${oneOf(context, to)}`;
    const ending =
      onlyEmpty(to) && !route.course.includes(',') ? ` ${landing}${after(manner)}` : after(manner, landing);
    const takes = to.some(({ holds }) => holds.join() !== 'empty');
    return { opening, verb: takes ? 'moves or captures' : 'moves', courses, ending };
  }
  const isRoyal = to.every(({ holds, kind = -1 }) => holds.join() === 'enemy' && context.pieces[side][kind]?.royal);
  if (isRoyal && piece.royal && enPassant === undefined) {
    const ending = after(manner, 'so no move may leave the two standing that way with nothing between them');
    return { opening, verb: `attacks ${oneOf(context, to)}`, courses, ending };
  }
  return { opening, verb: `captures ${oneOf(context, to)}`, courses, ending: after(manner) };
}

function movesOf(context: Context, rules: readonly MoveRule[], piece: Piece, side: Side): string[] {
  const clauses = new Map<string, Clause>();
  for (const rule of rules) {
    const clause = clauseOf(context, rule, piece, side);
    if (!clause) continue;
    const key = JSON.stringify([clause.opening, clause.verb, clause.ending]);
    if (!clauses.get(key)?.courses.push(...clause.courses)) clauses.set(key, clause);
  }
  const verbs = new Set<string>();
  return [...clauses.values()].map(({ opening, verb, courses, ending }) => {
    const [word = ''] = verb.split(' ');
    const also = verbs.has(word) && !opening.includes('“') && 'also';
    verbs.add(word);
    const pause = courses.length > 1 && ending.startsWith(' ') ? ',' : '';
    return capitalise(
      `${those(`${opening}it`, also, verb, [...new Set(courses)].join(', or ')).join(' ')}${pause}${ending}.`,
    );
  });
}

function chainOf(piece: Piece): string | undefined {
  const again = piece.moves.find((rule) => rule.again)?.again;
  if (!again) return undefined;
  const trigger = chainTrigger(piece);
  if (!trigger) return 'It goes on only with the captures that say so, as a chain in one turn.';
  const duty =
    again === 'at will' ? 'may go on capturing in this way' : 'goes on capturing in this way for as long as it can';
  return `After ${trigger} it ${duty}, as a chain in one turn, and may change direction each time.`;
}

const IN_CHAIN: Readonly<Record<Promotion['inChain'], string>> = {
  'ends it': 'Promotion ends a chain of captures.',
  'only at the end': 'It is not promoted if it only passes through during a chain of captures.',
  'goes on': 'If promoted during a chain of captures, it goes on as the new piece.',
};

function promotionOf(context: Context, { promotion, moves }: Piece, side: Side): string[] {
  if (!promotion) return [];
  const { cells, to, optional, inChain } = promotion;
  const kinds = a(series(to.map(context.nameOf), 'or')) + (to.length > 1 ? ', as its owner chooses' : '');
  return those(
    `On reaching ${placeOf(context, cells, side)} it ${optional ? 'may be' : 'is'} promoted to ${kinds}.`,
    moves.some(({ again }) => again) && IN_CHAIN[inChain],
  );
}

function escapeOf(context: Context, piece: Piece, side: Side): string[] {
  if (!piece.escape) return [];
  const { name, moves, value } = piece.escape;
  const [first = 'It has nowhere to go.', ...rest] = movesOf(context, moves, piece, side);
  const worth = context.wager ? `, worth ${value}` : '';
  return [`Its escape (${name}${worth}): ${first.charAt(0).toLowerCase()}${first.slice(1)}`, ...rest];
}

/** All that one side's piece can do. */
export function sentencesOf(context: Context, piece: Piece, side: Side): string[] {
  const { castlings, drops, status, value = 0, duels, ransomed } = piece;
  const moves = movesOf(context, piece.moves, piece, side);
  const memory = statusOf(status, 'is');
  const partners = castlings.map(({ partner }) => a(context.nameOf(partner)));

  return those(
    memory.length > 0 && `At the start ${series(memory, 'and')}.`,
    ...(moves.length > 0 ? moves : ['It never moves.']),
    chainOf(piece),
    alwaysTakesInPassing(piece) && 'It can capture en passant.',
    partners.length > 0 && `It can castle with ${series(partners, 'or')}.`,
    ...promotionOf(context, piece, side),
    drops && drops.size < context.board.cells.length && `It may be dropped only on ${placeOf(context, drops, side)}.`,
    context.hands && !drops && !piece.royal && 'It cannot be dropped.',
    (context.duel || context.wager) && `It is worth ${value}.`,
    context.duel && !duels && 'When attacked it loses without a duel.',
    context.wager === 'ransom' && !ransomed && 'It pays no ransom.',
    ...escapeOf(context, piece, side),
  );
}
