import type { Art } from '../rules/art.ts';

/** A piece as a viewer sees it. */
export interface Piece {
  readonly side: string;
  /** The kind, as the game file names it: `Flier`. */
  readonly name: string;
  /** What this side's variant of it is called: `Chained Odwar`. The same as `name` for most pieces. */
  readonly title: string;
  /** A capital, whichever side it belongs to. */
  readonly letter: string;
  readonly about?: string;
  readonly art?: Art;
  readonly value?: number;
  readonly royal: boolean;
}

/** One thing that an action does to the board. Applied in order, changes turn one position into the next. */
export type Change =
  | { readonly kind: 'remove'; readonly piece: Piece; readonly cell: string }
  | { readonly kind: 'add'; readonly piece: Piece; readonly cell: string }
  /** The moves of one action happen together, so that two pieces can change places. */
  | {
      readonly kind: 'move';
      readonly piece: Piece;
      readonly from: string;
      readonly to: string;
      readonly becomes?: Piece;
    };

/** Anything that can happen in a game. */
export interface Action {
  /** `move` is a move of a piece, a drop included; `duel` is a duel's result. */
  readonly kind: 'move' | 'pass' | 'huff' | 'escape' | 'duel';
  /** Who acts. For a duel's result, who wins it. */
  readonly side: string;
  /** Unique among a position's actions, and the same in every release. */
  readonly id: string;
  /** The game's own notation. */
  readonly text: string;
  /** The origin and then every landing. A drop and a huff have one cell, and a pass has none. */
  readonly cells: readonly string[];
  readonly changes: readonly Change[];
  /** The cells that a player picks to make it, in order. A pass and a result of chance have none. */
  readonly picks: readonly string[];
  /** Whether the turn goes to the other side after it. */
  readonly endsTurn: boolean;
  /** Whether a side makes it of its own will without using a turn, perhaps while it is another side's. */
  readonly free: boolean;
  /** A duel's result only: its chance, from 0 to 1. */
  readonly probability?: number;
}

/** What the game is waiting for. */
export type Next =
  { readonly kind: 'turn' | 'choice'; readonly side: string } | { readonly kind: 'chance' } | { readonly kind: 'over' };

export interface Outcome {
  /** `null` for a draw. */
  readonly winner: string | null;
  /** A key of the game file's `end`, or `resignation`, `timeout`, `forfeit` or `agreement`. */
  readonly reason: string;
  /** By side, where the game has a wager or splits the point. */
  readonly scores?: Readonly<Record<string, number>>;
}

/** The state of a wager. */
export interface Stakes {
  readonly antes: Readonly<Record<string, number>>;
  /** What each side has been paid in ransoms. */
  readonly received: Readonly<Record<string, number>>;
  /** What is left to be won. */
  readonly pot: number;
}

/** A duel that is waiting for its result. */
export interface PendingDuel {
  readonly attacker: Piece;
  readonly defender: Piece;
  readonly from: string;
  readonly to: string;
}

/** One throw of a duel's dice, by side. Each total includes the piece's value. */
export type Throw = Readonly<Record<string, { readonly dice: readonly number[]; readonly total: number }>>;
