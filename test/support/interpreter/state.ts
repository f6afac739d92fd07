import type { Cell, Side } from '../../../src/rules/board/board.ts';
import {
  type Definition,
  type Kind,
  type Piece,
  type Start,
  type Status,
  UNMOVED,
} from '../../../src/rules/definition.ts';

/** A piece on the board. */
export interface Man {
  readonly side: Side;
  readonly kind: Kind;
  readonly status: Status;
  /** The kind that it was before it was promoted. */
  readonly was?: Kind;
  readonly escaped?: boolean;
}

export type Men = readonly (Man | undefined)[];

/** One way for a piece to move. */
export interface Move {
  /** The origin and then every landing. A drop has one cell, and castling has the two pieces' origins. */
  readonly cells: readonly Cell[];
  readonly mover: Man;
  readonly captures: readonly Cell[];
  /** The board after it. */
  readonly men: Men;
  readonly special?: 'drop' | 'castling';
  /** The cells where the piece may next be taken en passant. */
  readonly passed?: readonly Cell[];
  /** A chain that stopped while it had to go on. */
  readonly unfinished?: boolean;
}

export interface State {
  readonly rules: Definition;
  readonly men: Men;
  readonly hands: readonly (readonly number[])[];
  readonly turn: Side;
  readonly passing?: { readonly cells: readonly Cell[]; readonly victim: Cell };
  readonly huffable?: readonly Cell[];
  readonly duel?: Move;
  /** A piece that was landed on, and must escape from that cell. */
  readonly flight?: { readonly man: Man; readonly cell: Cell };
  /** Each side's passes in a row. */
  readonly passes: readonly number[];
  /** What the last action took, and with what. */
  readonly fallen?: readonly { readonly victim: Man; readonly captor?: Man }[];
}

export const pieceOf = (rules: Definition, { side, kind }: Man): Piece => rules.pieces[side][kind]!;

export const newMan = (rules: Definition, side: Side, kind: Kind): Man => ({
  side,
  kind,
  status: rules.pieces[side][kind]!.status,
});

export const put = (men: Men, cell: Cell, man: Man | undefined): Men => men.with(cell, man);

export const cellsOf = (men: Men, side: Side): Cell[] => [...men.keys()].filter((cell) => men[cell]?.side === side);

/** A fresh game, in which the pieces on their home cells are unmoved. */
export function setUp(rules: Definition, { placements, hands, first }: Start = rules.start): State {
  const men = rules.board.cells.map((): Man | undefined => undefined);
  for (const { side, kind, cell } of placements) {
    const man = newMan(rules, side, kind);
    men[cell] = pieceOf(rules, man).homes.has(cell) ? { ...man, status: { ...man.status, [UNMOVED]: 'true' } } : man;
  }
  return { rules, men, hands, turn: first, passes: [0, 0] };
}
