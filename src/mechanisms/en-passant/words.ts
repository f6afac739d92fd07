import { type ExplainContext, kindsWhere, type MechanismWords } from '../../game/explain/context.ts';
import { a, counted, series } from '../../game/explain/english.ts';
import { takesPiece } from '../../game/explain/limits.ts';
import { canCapture, type MoveRule, type Piece } from '../../rules/definition.ts';

declare module '../../game/explain/context.ts' {
  interface SectionIds {
    'en-passant': true;
  }
}

/** Whether a piece can be taken en passant after some of its long moves but not others. */
const isSometimesOpen = ({ moves }: Piece): boolean =>
  moves.some(({ enPassant }) => enPassant === 'allows') &&
  moves.some(({ enPassant, legs }) => enPassant !== 'allows' && (legs.length > 1 || legs.some(({ max }) => max > 1)));

/** Whether all of a piece's captures may be made en passant. */
const alwaysTakesEnPassant = ({ moves }: Piece): boolean =>
  moves.some(({ enPassant }) => enPassant === 'captures') &&
  moves.filter(canCapture).every(({ enPassant, to }) => enPassant === 'captures' && takesPiece(to));

/** Says of one move that it allows the capture, where its length does not show that. */
const moveRemark = ({ pieces }: ExplainContext, { enPassant }: MoveRule): string | false =>
  enPassant === 'allows' && pieces.flat().some(isSometimesOpen) && 'That leaves it open to capture en passant.';

function sentences(context: ExplainContext): string[] {
  const kinds = (part: MoveRule['enPassant']): string[] =>
    kindsWhere(context, ({ moves }) => moves.some(({ enPassant }) => enPassant === part));
  const [victims, captors] = [kinds('allows'), kinds('captures')];
  if (victims.length === 0 || captors.length === 0) return [];
  const { noun, rules, pieces } = context;
  const isMarked = pieces.flat().some(isSometimesOpen);
  const isDouble =
    !isMarked &&
    rules.every(({ enPassant, legs }) => enPassant !== 'allows' || (legs.length === 1 && legs[0]?.max === 2));
  const how = isMarked
    ? 'makes a move that leaves it open'
    : `moves ${isDouble ? counted(2, noun) : `more than one ${noun}`}`;
  const where = isDouble ? 'moved only one' : `stopped on any ${noun} that it crossed`;
  return [
    `When ${a(series(victims, 'or'))} ${how}, an enemy ${series(captors, 'or')} may capture it as if it had ${where}.`,
    'This is allowed only on the very next move.',
  ];
}

export const words: MechanismWords = {
  section: { id: 'en-passant', title: 'En passant', follows: 'drops', sentences },
  piece: (_, piece) => alwaysTakesEnPassant(piece) && 'It may capture en passant.',
  moveLimit: ({ enPassant }, piece) =>
    enPassant === 'captures' && !alwaysTakesEnPassant(piece) && 'can capture en passant',
  moveRemark,
};
