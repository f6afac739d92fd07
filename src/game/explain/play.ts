import { possessive } from '../../formats/words.ts';
import { SIDES } from '../../rules/board/board.ts';
import type { Duel, MoveRule, Piece } from '../../rules/definition.ts';
import { bySide, type Context } from './context.ts';
import { waysOf } from './directions.ts';
import { a, counted, numeral, series, those } from './english.ts';
import { isSometimesOpen } from './pieces.ts';
import { onlyEmpty } from './routes.ts';

const kindsWhere = ({ pieces }: Context, test: (piece: Piece) => unknown): string[] => [
  ...new Set(pieces.flat().flatMap((piece) => (test(piece) ? [piece.name] : []))),
];

export function turnOf(context: Context): string[] {
  const { turn, rules, noun } = context;
  const royals = kindsWhere(context, ({ royal }) => royal);
  const legs = rules.flatMap((rule) => rule.legs);
  const tests = [...rules.flatMap(({ to }) => to), ...legs.flatMap(({ over, capturing }) => [...over, ...capturing])];
  const judges = (word: string): boolean => tests.some(({ threat }) => threat?.endsWith(word));
  const unless = those(
    royals.length > 0 && 'you are in check',
    turn.must && turn.otherwise === 'illegal' && 'you can capture',
  );
  return those(
    `On your turn, move one of your pieces${kindsWhere(context, ({ drops }) => drops).length > 0 ? ' or drop one' : ''}.`,
    turn.pass
      ? `You may pass instead${unless.length > 0 ? `, unless ${series(unless, 'or')}` : ''}.`
      : 'You may not pass.',
    turn.pass &&
      !context.endings.some(({ condition }) => condition.type === 'no moves') &&
      'If you have no move, you must pass.',
    legs.some(({ max }) => max > 1) &&
      'A piece cannot pass over another, or land on one of its own side, unless its rule says so.',
    legs.some(({ turning }) => turning !== 'never') &&
      `A piece that turns as it goes may not visit ${a(noun)} twice, or return to its start.`,
    (judges('attacked') || rules.some(({ unattacked }) => unattacked)) &&
      `A ${noun} is attacked if an enemy piece could capture the moving piece there.`,
    judges('defended') && `A ${noun} is defended if another of your pieces could capture an enemy there.`,
    royals.length > 0 &&
      `You are in check when an enemy piece could capture your ${series(royals, 'or')}. You may never make a move that puts or leaves you in check.`,
  );
}

/** Whether one of the game's options brings in huffing. */
const offersHuffing = ({ file }: Context): boolean =>
  (file.get('options')?.entries() ?? []).some(([, option]) =>
    (option.get('values')?.entries() ?? []).some(
      ([, value]) =>
        (value.get('rules')?.value as { turn?: { otherwise?: string } } | undefined)?.turn?.otherwise === 'huffed',
    ),
  );

export function capturesOf(context: Context, onPaper: boolean): string[] {
  const { turn, rules, hands, duel, noun } = context;
  const lands = rules.some(({ to }) => to.some(({ holds }) => holds.includes('enemy')));
  const jumps = rules.some(({ legs }) => legs.some(({ capturing }) => capturing.length > 0));
  if (!lands && !jumps && rules.every(({ to }) => onlyEmpty(to))) return [];
  const chains = rules.some(({ again }) => again);
  const bound = rules.some(({ again }) => again === 'while possible');
  const most = turn.must === 'capture the most';
  const lapses = those(
    turn.must && (most ? 'capture fewer pieces than you could' : `miss a ${lands ? 'capture' : 'jump'}`),
    bound && 'stop a chain early',
  );
  const royals = kindsWhere(context, ({ royal }) => royal);
  const spared = royals.length > 0 ? ` (but never ${a(series(royals, 'or'))})` : '';
  // A screen refuses the wrong move. On paper nothing does, so the game's own penalty takes its place.
  const huffed =
    turn.otherwise === 'huffed' || (onPaper && turn.must && turn.otherwise === 'illegal' && offersHuffing(context));
  const choice = most
    ? 'and you must choose a move that captures the most pieces'
    : 'but you may choose which capture to make';
  return those(
    lands && `To capture a piece, land on its ${noun}${duel ? ' and win the duel' : ''}.`,
    chains && turn.capturedLeave === 'after the move'
      ? 'Captured pieces are taken off only when the whole move is over: until then they block the way, and none can be captured twice.'
      : `A ${lands ? 'captured piece' : 'piece that is captured by a jump'} ${hands ? 'goes to your hand, a reserve beside the board' : 'leaves the board'}${chains ? ' at once' : ''}.`,
    turn.must && turn.otherwise !== 'forgiven'
      ? `If you can capture you must, ${choice}.`
      : 'You never have to capture.',
    bound && turn.otherwise === 'forgiven' && 'You may stop a chain of captures whenever you like.',
    jumps && turn.sameMove === 'ends' && `Of several routes to one ${noun}, a piece takes the one that captures most.`,
    huffed &&
      lapses.length > 0 &&
      `Penalty: if you ${series(lapses, 'or')}, your opponent may take off one piece that failed to capture${spared}, and then move as usual.`,
  );
}

export function castlingOf(context: Context): string[] {
  const { pieces, board, nameOf, noun } = context;
  const ways = pieces[0].flatMap(({ name, castlings }, kind) =>
    castlings.map(({ partner, toward }, index) => {
      const cells = bySide(context, (side) => {
        const { to = -1, partnerTo = -1 } = pieces[side][kind]?.castlings[index] ?? {};
        return `${board.cells[to]?.name} and ${board.cells[partnerTo]?.name}`;
      });
      const where = waysOf(context, toward, 0).steps.replace('to the', `to ${possessive(context.sides[0], '’')}`);
      return `With the ${nameOf(partner)} ${where}, the ${name} and the ${nameOf(partner)} go to ${cells}.`;
    }),
  );
  if (ways.length === 0) return [];
  const leaders = series(
    kindsWhere(context, ({ castlings }) => castlings.length > 0),
    'or',
  );
  return [
    `Castling moves two pieces in one turn. Neither may have moved before, and every ${noun} that they cross or reach must be free of other pieces.`,
    `The ${leaders} may not start on, cross or reach ${a(noun)} that an enemy attacks.`,
    ...ways,
  ];
}

export function enPassantOf(context: Context): string[] {
  const kinds = (part: MoveRule['enPassant']): string[] =>
    kindsWhere(context, ({ moves }) => moves.some(({ enPassant }) => enPassant === part));
  const [runners, captors] = [kinds('allows'), kinds('captures')];
  if (runners.length === 0 || captors.length === 0) return [];
  const { noun } = context;
  const how = context.pieces.flat().some(isSometimesOpen)
    ? 'makes a move that leaves it open'
    : `moves more than one ${noun}`;
  return [
    `When ${a(series(runners, 'or'))} ${how}, an enemy ${series(captors, 'or')} may capture it as if it had stopped on ${a(noun)} that it passed, and lands on that ${noun}.`,
    'This is allowed only on the very next move.',
  ];
}

export function dropsOf(context: Context, onPaper: boolean): string[] {
  const { hands, noun } = context;
  if (kindsWhere(context, ({ drops }) => drops).length === 0) return [];
  const promotes = kindsWhere(context, ({ promotion }) => promotion).length > 0;
  return those(
    hands && `A piece that you capture becomes yours${onPaper ? ': swap it for a spare of your colour' : ''}.`,
    `In place of a move, you may drop a piece from your hand on an empty ${noun}.`,
    hands &&
      promotes &&
      `A promoted piece ${hands.promotedRevert ? 'goes back to what it was' : 'stays promoted'} when it is captured.`,
  );
}

export function escapesOf(context: Context): string[] {
  const kinds = kindsWhere(context, (piece) => piece.escape);
  if (kinds.length === 0) return [];
  return [
    `Once a game, ${a(series(kinds, 'or'))} may make its escape, on either player’s turn and without using a turn.`,
    `If an enemy lands on it first, capturing nothing else, it must escape at once and the enemy keeps the ${context.noun}. It is captured only if its escape is used up or has nowhere to go.`,
  ];
}

function howToRoll({ dice, lowest, highest }: Duel): string {
  if (lowest === 1 && highest === 6)
    return `To roll, throw ${dice === 1 ? 'an ordinary die' : `${numeral(dice)} ordinary dice`}.`;
  const slips = `${counted(highest - lowest + 1, 'slip')} numbered ${lowest} to ${highest}`;
  return `To roll a number, draw one of ${slips} from a cup, unseen, and put it back before the next draw.`;
}

export function duelsOf({ duel, noun }: Context, onPaper: boolean): string[] {
  if (!duel) return [];
  return those(
    'A move that lands on an enemy, and captures nothing else, starts a duel.',
    `Each player rolls ${counted(duel.dice, 'number')} from ${duel.lowest} to ${duel.highest} and adds the worth of their piece. A tie is rolled again.`,
    `The higher total holds the ${noun}, and the other piece is captured, even if it was the attacker.`,
    onPaper && howToRoll(duel),
  );
}

export function wagerOf(context: Context, antes: Readonly<Record<string, number>> | undefined): string[] {
  if (!context.wager || !antes) return [];
  const escapes = kindsWhere(context, (piece) => piece.escape).length > 0 ? ' and escapes' : '';
  const equal = new Set(SIDES.map((side) => antes[context.sides[side]])).size === 1;
  const stakes = bySide(context, (side) => String(antes[context.sides[side]]));
  return [
    `Each player puts the worth of their pieces${escapes} into a pot, as points: ${stakes}${equal ? ' each' : ''}.`,
    ...(context.wager === 'ransom'
      ? [
          'Whenever a piece is captured, the pot pays its worth to the other player as a ransom. The winner takes what is left.',
          'In a draw you take back your stake, less the ransoms paid for your pieces.',
        ]
      : ['The winner takes the pot. In a draw each takes back their stake.']),
  ];
}
