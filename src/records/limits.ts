import { BoardwrightError } from '../rules/error.ts';

/** Far above any real game, annotated or not. A file may hold any number of games. */
export const RECORD_LIMITS = { characters: 2_000_000, plies: 100_000, depth: 200, brackets: 5000, tag: 4000 } as const;

/** PGN numbers its glyphs from 0 to this. */
export const LAST_GLYPH = 255;

type RecordLimit = keyof typeof RECORD_LIMITS;

const WORDS: Readonly<Record<RecordLimit, readonly [subject: string, unit: string]>> = {
  characters: ['a game is', 'characters'],
  plies: ['a game has', 'plies'],
  depth: ['variations are nested', 'deep'],
  brackets: ['brackets are nested', 'deep'],
  tag: ['a tag is', 'characters'],
};

/** A limit as a message gives it: `a game has at most 100,000 plies`. */
export const limitInWords = (limit: RecordLimit, subject = WORDS[limit][0]): string =>
  `${subject} at most ${RECORD_LIMITS[limit].toLocaleString('en')} ${WORDS[limit][1]}`;

export function overLimit(limit: RecordLimit, subject?: string): never {
  throw new BoardwrightError('over-limit', limitInWords(limit, subject));
}
