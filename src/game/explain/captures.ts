import type { CellTest, MoveRule, Piece } from '../../rules/definition.ts';
import { type Context, kindsWhere } from './context.ts';
import { series, those } from './english.ts';
import { canCapture, capturesOnTheWay } from './limits.ts';

/** Whether a chain that has begun must be finished. */
export const isBinding = ({ turn }: Context, { again }: MoveRule): boolean =>
  again === 'while possible' && turn.otherwise !== 'forgiven';

/** Whether some move can capture a piece that it does not land on, or more than one. */
export const hasLongCaptures = ({ rules }: Context): boolean =>
  rules.some((rule) => rule.again || capturesOnTheWay(rule));

/** The tests by which some piece captures one of its own side. */
export const friendlyTests = ({ rules }: Context): CellTest[] =>
  rules
    .flatMap(({ to, legs }) => [...to, ...legs.flatMap(({ capturing }) => capturing)])
    .filter(({ holds }) => holds.includes('friend'));

/** Words for exactly those of a piece's captures that go on, where a few will do. */
function triggerOf({ moves }: Piece): 'capture' | 'jump' | undefined {
  const chained = moves.filter(({ again }) => again);
  const isAlike = (rules: readonly MoveRule[]): boolean =>
    rules.length === chained.length && rules.every(({ again }) => again === chained[0]?.again);
  if (isAlike(moves.filter(canCapture))) return 'capture';
  const jumps = moves.filter((rule) => canCapture(rule) && rule.legs.length === 3 && rule.legs[1]?.go === 'on');
  return isAlike(jumps) ? 'jump' : undefined;
}

const dutyOf = (context: Context, rule: MoveRule, act: string): string =>
  isBinding(context, rule) ? `must ${act} if it can` : `may ${act}`;

/** Whether one move goes on, where that cannot be said once for the whole piece. */
export const chainAfter = (context: Context, rule: MoveRule, piece: Piece): string | false =>
  !!rule.again && !triggerOf(piece) && `After that capture, it ${dutyOf(context, rule, 'go on capturing')}.`;

export function chainOf(context: Context, piece: Piece): string | undefined {
  const rule = piece.moves.find(({ again }) => again);
  if (!rule) return undefined;
  switch (triggerOf(piece)) {
    case 'capture':
      return `After each capture, it ${dutyOf(context, rule, 'capture again')}.`;
    case 'jump':
      return `After capturing by a jump, it ${dutyOf(context, rule, 'do so again')}.`;
    case undefined:
      return 'Only a capture that could begin a chain can continue one.';
  }
}

function fateOf(context: Context, onPaper: boolean): string[] {
  const { turn, hands, rules } = context;
  const chains = rules.some(({ again }) => again);
  const lingers = turn.capturedLeave === 'after the move' && hasLongCaptures(context);
  return those(
    chains && 'A chain of captures by one piece is all one move, and may change direction at each landing.',
    lingers
      ? 'Captured pieces stay on the board until the move is over. Until then they block the way, and none can be captured twice.'
      : (chains || !hands) && `A captured piece leaves the board${chains ? ' at once' : ''}.`,
    hands && 'A piece that you capture becomes yours, and joins your hand: a reserve beside the board.',
    hands && onPaper && 'Swap it for a spare of your own colour.',
  );
}

export function capturesOf(context: Context, onPaper: boolean): string[] {
  const { turn, rules, duel, noun, capturesByLanding } = context;
  if (!rules.some(canCapture)) return [];
  const royals = kindsWhere(context, ({ royal }) => royal);
  const takesFriends = friendlyTests(context).some(({ kind }) => kind === undefined || context.pieces[0][kind]?.royal);
  const isOptional = !turn.must || turn.otherwise === 'forgiven';
  return those(
    capturesByLanding && `To capture an enemy piece, move onto its ${noun}${duel ? ' and win the duel' : ''}.`,
    ...fateOf(context, onPaper),
    isOptional &&
      (rules.some((rule) => isBinding(context, rule))
        ? 'You never have to start a capture.'
        : 'You never have to capture.'),
    takesFriends && royals.length > 0 && `You may never capture your own ${series(royals, 'or')}.`,
    turn.sameMove === 'ends' &&
      hasLongCaptures(context) &&
      `If several routes lead to the same ${noun}, a piece must take the one that captures most.`,
  );
}
