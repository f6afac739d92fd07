// Each draft is kept under a key of its own, so that two tabs with different drafts cannot overwrite one another.
import { forget, keep, keysFrom, recall } from '../page/storage.ts';

export interface Draft {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  /** The latest text that had no mistakes. */
  readonly sound: string;
  /** The id, without a version, under which it was last published. */
  readonly publishedAs: string;
  readonly savedAt: number;
}

const PREFIX = 'draft.';

export const newDraft = (text: string, name = '', publishedAs = ''): Draft => ({
  id: (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0).toString(36),
  name,
  text,
  sound: '',
  publishedAs,
  savedAt: 0,
});

export function recallDraft(id: string): Draft | undefined {
  const { text, name, sound, publishedAs, savedAt } = recall(PREFIX + id).value ?? {};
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
export const recallDrafts = (): Draft[] =>
  keysFrom(PREFIX)
    .flatMap((key) => recallDraft(key.slice(PREFIX.length)) ?? [])
    .sort((a, b) => b.savedAt - a.savedAt);

/** Says whether it could. */
export const keepDraft = ({ id, ...draft }: Draft): boolean => keep(PREFIX + id, { ...draft, savedAt: Date.now() });

export const forgetDraft = (id: string): void => forget(PREFIX + id);
