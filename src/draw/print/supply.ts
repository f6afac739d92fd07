import type { Game, Piece, Position } from '../../game/index.ts';
import { definitionOf } from '../../game/internal.ts';
import { opponent, SIDES, type Side } from '../../rules/board/board.ts';

/** The pieces that one side needs in order to play on paper. */
export interface Supply {
  readonly pieces: readonly Piece[];
  /** For promotions, and for captured pieces that change sides. */
  readonly spares: readonly Piece[];
}

const MAX_LOTS = 30;
export const LOTS_CAPTION = 'Numbers to draw in a duel';

function countPieces(position: Position, side: Side): number[] {
  const name = position.game.sides[side];
  const standing = [...position.pieces().values()];
  const hand = position.hand(name);
  return position.game
    .pieces(name)
    .map(
      (kind) =>
        standing.filter((piece) => piece.side === name && piece.name === kind.name).length +
        (hand.find(({ piece }) => piece.name === kind.name)?.count ?? 0),
    );
}

/** Enough for a whole game, and for `position` too. */
export function supplyOf(game: Game, position: Position, side: Side): Supply {
  const { pieces, hands } = definitionOf(game);
  const counts = SIDES.map((each) => {
    const atStart = countPieces(game.start(), each);
    return countPieces(position, each).map((count, kind) => Math.max(count, atStart[kind] ?? 0));
  });
  const own = counts[side] ?? [];
  const spare = pieces[side].map(({ drops }, kind) => (hands && drops ? (counts[opponent(side)]?.[kind] ?? 0) : 0));
  pieces[side].forEach(({ promotion }, kind) => {
    const promoters = own[kind] ?? 0;
    // Where there is no choice, half may be promoted. Where there is, the first listed is the usual one.
    promotion?.to.forEach((target, index, all) => {
      const wanted = all.length === 1 ? Math.ceil(promoters / 2) : index === 0 ? 2 : 1;
      spare[target] = (spare[target] ?? 0) + Math.max(1, Math.min(wanted, promoters));
    });
  });
  const spread = (numbers: readonly number[]): Piece[] =>
    game.pieces(game.sides[side]).flatMap((piece, kind) => Array<Piece>(numbers[kind] ?? 0).fill(piece));
  return { pieces: spread(own), spares: spread(spare) };
}

/** The numbers to draw from a cup in a duel. None where an ordinary die will do, or a cup would not. */
export function lotsOf(game: Game): number[] {
  const { lowest = 1, highest = 6 } = definitionOf(game).duel ?? {};
  return (lowest === 1 && highest === 6) || highest - lowest >= MAX_LOTS
    ? []
    : Array.from({ length: highest - lowest + 1 }, (_, index) => lowest + index);
}
