// Each attempt has a key of its own, so that no puzzle, and no other attempt at the same one, can take its place.
import { keysFrom, loadStored, removeStored, saveStored } from '../page/storage.ts';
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

export function loadAttempt(id: string): SavedAttempt | undefined {
  const { puzzle, moves, savedAt } = loadStored(PREFIX + id).value ?? {};
  const isWhole = typeof puzzle === 'string' && /^[1-9.]{81}$/.test(puzzle) && Array.isArray(moves);
  return isWhole && moves.every((move) => typeof move === 'string' && isMove(move))
    ? { id, puzzle, moves, savedAt: Number(savedAt) || 0 }
    : undefined;
}

/** The latest first. */
export const loadAttempts = (): SavedAttempt[] =>
  keysFrom(PREFIX)
    .flatMap((key) => loadAttempt(key.slice(PREFIX.length)) ?? [])
    .sort((a, b) => b.savedAt - a.savedAt);

/** The attempt that a link stands for: the one with its moves, or if it has none, the latest at its puzzle. */
export const attemptLike = ({ puzzle, moves }: Attempt): SavedAttempt | undefined =>
  loadAttempts().find((each) => each.puzzle === puzzle && (moves.length === 0 || `${each.moves}` === `${moves}`));

/** Returns whether that succeeded. */
export const saveAttempt = ({ id, ...attempt }: SavedAttempt): boolean => saveStored(PREFIX + id, attempt);

export function deleteAttempt(id: string): void {
  if (loadAttempt(id)) removeStored(PREFIX + id);
}

export const loadPencil = (): boolean => loadStored(PENCIL).value?.isOn === true;
export const savePencil = (isOn: boolean): void => void saveStored(PENCIL, { isOn });

/** A puzzle that was being typed in. */
export const loadTyped = (): string => String(loadStored(TYPED).value?.text ?? '');
export const saveTyped = (text: string): void => void saveStored(TYPED, { text: text.length > MAX_TYPED ? '' : text });
