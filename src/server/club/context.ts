import type { Compiler } from '../games/compiler.ts';
import type { Limits } from '../limits.ts';
import type { Log, Store } from '../store/store.ts';

/** What every part of the club is given. */
export interface Context {
  readonly store: Store;
  readonly compiler: Compiler;
  readonly log: Log;
  readonly limits: Limits;
  /** Milliseconds since 1970. */
  readonly now: () => number;
  readonly random: () => number;
}

/** The topics of `PubSub`. */
export const TOPICS = {
  /** A match's log. */
  match: (id: string): string => `match:${id}`,
  /** Who is present at it. */
  presence: (id: string): string => `table:${id}`,
  /** Any of a player's matches. */
  player: (id: string): string => `player:${id}`,
  /** Whether a player's sessions still stand. */
  sessions: (id: string): string => `sessions:${id}`,
  /** Whom a player has muted or blocked. */
  restrictions: (id: string): string => `restrictions:${id}`,
  /** The open challenges, and the list of games in play. */
  lobby: 'lobby',
  /** A tournament's players, and how far each of its games has got. */
  tournament: (id: string): string => `tournament:${id}`,
  /** The list of tournaments. */
  tournaments: 'tournaments',
} as const;
