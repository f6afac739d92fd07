// Each draft is kept under a key of its own, so that two tabs with different drafts cannot overwrite one another.
// Its test game and its playtest have theirs too, so that a move never writes over text.
import { randomId } from '../page/random-id.ts';
import { keysFrom, loadStored, removeStored, saveStored } from '../page/storage.ts';
import type { PlaytestRun } from './playtest/playtester.ts';
import type { TestGame } from './preview.ts';

export interface Draft {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  /** The latest text that had no mistakes. */
  readonly sound: string;
  /** The version that it was last published as, such as `hoppers@2`. A stored draft may have the id alone. */
  readonly publishedAs: string;
  readonly savedAt: number;
}

const PREFIXES = { draft: 'draft.', testGame: 'test-game.', playtest: 'playtest.' } as const;

export const newDraft = (text: string, name = '', publishedAs = ''): Draft => ({
  id: randomId(),
  name,
  text,
  sound: '',
  publishedAs,
  savedAt: 0,
});

/** A draft that has never been free of mistakes is known by its `name` line. */
export const nameOf = ({ name, text }: Draft): string => name || (/^name: (.+)/m.exec(text)?.[1] ?? '');

export function loadDraft(id: string): Draft | undefined {
  const { text, name, sound, publishedAs, savedAt } = loadStored(PREFIXES.draft + id).value ?? {};
  if (typeof text !== 'string') return undefined;
  const words = (value: unknown): string => (typeof value === 'string' ? value : '');
  return {
    id,
    text,
    name: words(name),
    sound: words(sound),
    publishedAs: words(publishedAs),
    savedAt: Number(savedAt) || 0,
  };
}

/** The latest first. */
export const loadDrafts = (): Draft[] =>
  keysFrom(PREFIXES.draft)
    .flatMap((key) => loadDraft(key.slice(PREFIXES.draft.length)) ?? [])
    .sort((a, b) => b.savedAt - a.savedAt);

/** Returns false if storage refused it, as `saveTestGame` and `saveRun` do. */
export const saveDraft = ({ id, ...draft }: Draft): boolean => saveStored(PREFIXES.draft + id, draft);

export function deleteDraft(id: string): void {
  for (const prefix of Object.values(PREFIXES)) removeStored(prefix + id);
}

export function loadTestGame(id: string): TestGame | undefined {
  const game = loadStored(PREFIXES.testGame + id).value?.game as TestGame | undefined;
  return Array.isArray(game?.played?.steps) && game.played.options ? game : undefined;
}

export const saveTestGame = (id: string, game: TestGame): boolean => saveStored(PREFIXES.testGame + id, { game });

export function loadRun(id: string): PlaytestRun | undefined {
  const run = loadStored(PREFIXES.playtest + id).value?.run as PlaytestRun | undefined;
  const { first, length, branching, endings, pieces } = run?.report ?? {};
  const lists = [run?.options, length?.spans, branching?.spans, endings, pieces];
  return first && lists.every(Array.isArray) ? run : undefined;
}

export const saveRun = (id: string, run: PlaytestRun): boolean => saveStored(PREFIXES.playtest + id, { run });
