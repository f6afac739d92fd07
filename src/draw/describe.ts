import type { Piece } from '../game/types.ts';
import type { Drawable } from './scene.ts';

/** So many of one piece in a hand. */
export interface HandEntry {
  readonly piece: Piece;
  readonly count: number;
}

/** What drawing needs of a position. Any `Position` will do. */
export interface DrawablePosition {
  readonly game: Drawable & { readonly name: string; readonly hasHands: boolean };
  readonly turn: string;
  pieces(): ReadonlyMap<string, Piece>;
  hand(side: string): readonly HandEntry[];
}

/** A kind of piece, and the cells that it stands on, as a list in words. */
export interface PieceList {
  readonly side: string | null;
  readonly title: string;
  readonly cells: string;
}

export const handOf = (position: DrawablePosition, side: string): readonly HandEntry[] =>
  position.game.hasHands ? position.hand(side).filter(({ count }) => count > 0) : [];

/** Each side's pieces in a sentence or two. `write` escapes the other names as the lists' text is escaped. */
export function describePieceLists(
  position: DrawablePosition,
  lists: readonly PieceList[],
  write: (name: string) => string,
): string {
  let words = '';
  const placedBy = (side: string | null): string => {
    let placed = '';
    for (const list of lists) {
      if (list.side === side) placed += `${placed && '; '}${list.title} on ${list.cells}`;
    }
    return placed;
  };
  for (const side of position.game.sides) {
    words += `${words && ' '}${write(side)}: ${placedBy(side) || 'nothing on the board'}.`;
    const held = handOf(position, side).map(({ piece, count }) => `${write(piece.title)} (${count})`);
    if (held.length > 0) words += ` In hand: ${held.join(', ')}.`;
  }
  const neutral = placedBy(null);
  return neutral ? `${words} Neutral: ${neutral}.` : words;
}

/** A position in words, for a picture's alternative text: `White: King on e1; Rook on a1, h1. Black: King on e8.` */
export function describePosition(position: DrawablePosition): string {
  const places = new Map<Piece, string>();
  for (const [cell, piece] of position.pieces()) {
    places.set(piece, places.has(piece) ? `${places.get(piece)}, ${cell}` : cell);
  }
  const lists = Array.from(places, ([{ side, title }, cells]) => ({ side, title, cells }));
  return describePieceLists(position, lists, (name) => name);
}
