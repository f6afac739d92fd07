import { BoardwrightError } from '../rules/error.ts';
import type { Outcome } from './types.ts';

interface MaybeFinished {
  readonly game: { describe(outcome: Outcome): { words: string } };
  outcome(): Outcome | undefined;
}

/** Throws `game-over`, with the result, for a finished game. */
export function checkUnfinished(position: MaybeFinished): void {
  const outcome = position.outcome();
  if (!outcome) return;
  const result = outcome.winner === null ? 'drawn' : `won by ${outcome.winner}`;
  const { words } = position.game.describe(outcome);
  throw new BoardwrightError('game-over', `the game is over, ${result}: ${words.toLowerCase()}`);
}
