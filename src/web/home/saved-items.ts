// What the list of a person's games holds: games and records from the table, and unfinished Sudokus.
import { blanksIn } from '../../sudoku/grid.ts';
import { gameName } from '../online/games.ts';
import type { SaveSlot } from '../page/saved-games.ts';
import { removeStored } from '../page/storage.ts';
import { writeLink } from '../sudoku/link.ts';
import { gridStateOf } from '../sudoku/moves.ts';
import { deleteAttempt, type SavedAttempt } from '../sudoku/saved.ts';
import { WORDS as SUDOKU_WORDS } from '../sudoku/words.ts';
import { joined, SITE_WORDS } from '../words.ts';
import { WORDS } from './words.ts';

export interface SavedItem {
  readonly key: string;
  readonly name: string;
  /** Undefined if it cannot be read. */
  readonly href?: string | undefined;
  readonly standing?: string | undefined;
  readonly players?: string | undefined;
  readonly terms?: string | undefined;
  readonly played?: number | undefined;
  /** Undefined where that is not known. */
  readonly isUnfinished?: boolean | undefined;
  remove(): void;
}

export function gameItem({ key, gameId, saved, fault }: SaveSlot, summary = saved?.summary): SavedItem {
  const isSetUp = new URLSearchParams(saved?.search).has('position');
  return {
    ...summary,
    key,
    name: summary?.name ?? gameName(gameId),
    href: saved && `/play/${gameId}${saved.search}${saved.hash}`,
    standing: fault ? WORDS.faults[fault] : summary?.standing,
    terms: joined(isSetUp && WORDS.fromSetUp, summary?.terms),
    played: saved?.played,
    remove: () => removeStored(key),
  };
}

export function sudokuItem(attempt: SavedAttempt): SavedItem {
  const left = blanksIn(gridStateOf(attempt).grid);
  return {
    key: attempt.id,
    name: SITE_WORDS.sudoku,
    href: writeLink(attempt),
    standing: SUDOKU_WORDS.progress(blanksIn(attempt.puzzle) - left, left),
    played: attempt.savedAt || undefined,
    isUnfinished: true,
    remove: () => deleteAttempt(attempt.id),
  };
}

const rank = ({ href, isUnfinished }: SavedItem): number => (href ? Number(isUnfinished === false) : 2);

/** Unfinished ones first and unreadable ones last, and among those, the latest played first. */
export const inOrder = (one: SavedItem, other: SavedItem): number =>
  rank(one) - rank(other) || (other.played ?? 0) - (one.played ?? 0);
