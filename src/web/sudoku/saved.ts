// Each attempt has a key of its own, so that no puzzle, and no other attempt at the same one, can take its place.
import { forget, keep, keysFrom, recall } from '../page/storage.ts';
import { type Attempt, isMove } from './moves.ts';

export interface SavedAttempt extends Attempt {
  readonly id: string;
  readonly savedAt: number;
}

const PREFIX = 'sudoku.';
const PENCIL = 'sudoku-pencil';
const TYPED = 'sudoku-typed';

/** In characters. A longer text is a collection that was pasted, and is still where it came from. */
const MAX_TYPED = 2000;

export function recallAttempt(id: string): SavedAttempt | undefined {
  const { puzzle, moves, savedAt } = recall(PREFIX + id).value ?? {};
  const isWhole = typeof puzzle === 'string' && /^[1-9.]{81}$/.test(puzzle) && Array.isArray(moves);
  return isWhole && moves.every((move) => typeof move === 'string' && isMove(move))
    ? { id, puzzle, moves, savedAt: Number(savedAt) || 0 }
    : undefined;
}

/** The latest first. */
export const recallAttempts = (): SavedAttempt[] =>
  keysFrom(PREFIX)
    .flatMap((key) => recallAttempt(key.slice(PREFIX.length)) ?? [])
    .sort((a, b) => b.savedAt - a.savedAt);

/** The attempt that a link stands for: the one with its moves, or if it has none, the latest at its puzzle. */
export const attemptLike = ({ puzzle, moves }: Attempt): SavedAttempt | undefined =>
  recallAttempts().find((each) => each.puzzle === puzzle && (moves.length === 0 || `${each.moves}` === `${moves}`));

/** Says whether it could. */
export const keepAttempt = ({ id, ...attempt }: SavedAttempt): boolean => keep(PREFIX + id, attempt);

export function forgetAttempt(id: string): void {
  if (recallAttempt(id)) forget(PREFIX + id);
}

export const recallPencil = (): boolean => recall(PENCIL).value?.isOn === true;
export const keepPencil = (isOn: boolean): void => void keep(PENCIL, { isOn });

/** A puzzle that was being typed in. */
export const recallTyped = (): string => String(recall(TYPED).value?.text ?? '');
export const keepTyped = (text: string): void => void keep(TYPED, { text: text.length > MAX_TYPED ? '' : text });
