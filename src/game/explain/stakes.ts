// The rules in which a piece's worth counts: duels and wagers.
import { capitalise } from '../../formats/words.ts';
import { isForeign } from '../../rules/armies.ts';
import { SIDES, type Side } from '../../rules/board/board.ts';
import type { Duel } from '../../rules/definition.ts';
import { hasLongCaptures } from './captures.ts';
import { bySide, type ExplainContext, kindsWhere, shortName } from './context.ts';
import { a, counted, grouped, numeral, series, truthy } from './english.ts';

/** What the pieces are worth, cheapest first. */
export function worthOf(context: ExplainContext): string[] {
  const listOf = (side: Side): string => {
    const army = context.pieces[side].filter((_, kind) => !isForeign(context, side, kind));
    const groups = grouped(
      army.toSorted((one, other) => (one.value ?? 0) - (other.value ?? 0)),
      ({ value = 0 }) => value,
    );
    const parts = groups.map(
      (group, index) =>
        `${a(series(group.map(shortName), 'or'))} ${index === 0 ? 'is worth ' : ''}${group[0].value ?? 0}`,
    );
    return series(parts, 'and');
  };
  if (listOf(0) === listOf(1)) return [`${capitalise(listOf(0))}.`];
  return SIDES.flatMap((side) => (listOf(side) ? `For ${context.sides[side]}, ${listOf(side)}.` : []));
}

const isDie = ({ lowest, highest }: Duel): boolean => lowest === 1 && highest === 6;

export function duelsOf(context: ExplainContext, onPaper: boolean): string[] {
  const { duel, noun } = context;
  if (!duel) return [];
  const { dice, lowest, highest } = duel;
  const roll = isDie(duel)
    ? dice === 1
      ? 'an ordinary die'
      : `${numeral(dice)} ordinary dice`
    : `${counted(dice, 'number')} from ${lowest} to ${highest}`;
  const helpless = kindsWhere(context, ({ duels }) => !duels);
  const fleeing = kindsWhere(context, (piece) => piece.duels && piece.escape);
  return truthy(
    `When a piece lands on an enemy${hasLongCaptures(context) ? ' and captures nothing else' : ''}, the two fight for the ${noun}.`,
    `Each player rolls ${roll} and adds the worth of their piece. On a tie, both roll again.`,
    `The piece with the higher total captures the other and holds the ${noun}, whichever of them attacked.`,
    helpless.length > 0 && `${capitalise(a(series(helpless, 'or')))} never fights: it is captured without a duel.`,
    fleeing.length > 0 && `${capitalise(a(series(fleeing, 'or')))} that is attacked fights only if it cannot escape.`,
    ...worthOf(context),
    onPaper &&
      !isDie(duel) &&
      `To roll a number, draw one of ${counted(highest - lowest + 1, 'slip')} numbered ${lowest} to ${highest} from a cup, unseen, and put it back.`,
  );
}

function ransomsOf(context: ExplainContext): string[] {
  const exempt = kindsWhere(context, ({ ransomed }) => !ransomed);
  const mayExceed = context.hands || context.pieces.flat().some(({ promotion }) => promotion);
  return truthy(
    'Whenever you lose a piece, the pot pays its worth to your opponent as a ransom.',
    exempt.length > 0 && `No ransom is paid for ${a(series(exempt, 'or'))}.`,
    mayExceed && 'The ransoms for your pieces stop when they add up to your stake.',
    'The winner takes what is left in the pot. In a draw, you take back your stake, less the ransoms paid for your pieces.',
  );
}

export function wagerOf(context: ExplainContext, antes: Readonly<Record<string, number>> | undefined): string[] {
  const { wager, duel, sides, pieces } = context;
  if (!wager || !antes) return [];
  const isEqual = antes[sides[0]] === antes[sides[1]];
  const stakes = isEqual ? `${antes[sides[0]]} each` : bySide(context, (side) => String(antes[sides[side]]));
  const escapes = pieces[0].flatMap(({ name }, kind) =>
    pieces.some((own) => own[kind]?.escape?.value)
      ? `${capitalise(a(name))}’s escape adds ${bySide(context, (side) => String(pieces[side][kind]?.escape?.value ?? 0))}.`
      : [],
  );
  return [
    `The game is played for points. Each player puts the worth of their army into a pot: ${stakes}.`,
    ...(duel ? [] : worthOf(context)),
    ...escapes,
    ...(wager === 'ransom'
      ? ransomsOf(context)
      : ['The winner takes the pot. In a draw, both take back their stakes.']),
  ];
}
