import { type Printout, printout } from '../../draw/print/index.ts';
import { optionsFromText, SETTING_NAMES } from '../../draw/print/settings.ts';
import { subjectOf } from '../../draw/print/subject.ts';
import type { Game } from '../../game/index.ts';
import { encodeQuery, optionsQuery } from '../page/query.ts';
import { sentenceOf } from '../words.ts';

const FIELDS = [...SETTING_NAMES, 'position'] as const;

/** The settings as typed. One that is missing has its default. */
export type PrintSettings = { readonly [Name in (typeof FIELDS)[number]]?: string | undefined };

export const settingsOf = (query: URLSearchParams): PrintSettings =>
  Object.fromEntries(FIELDS.map((name) => [name, query.get(name) ?? undefined]));

/** The query of the page, and of the files that it offers. A drawn number is written out, so that they agree. */
export function queryOf(game: Game, form: PrintSettings): string {
  const query = optionsQuery(game);
  for (const [name, text] of Object.entries(form)) if (text !== undefined) query.set(name, text);
  return encodeQuery(query);
}

export function attempt(game: Game, form: PrintSettings): { readonly made?: Printout; readonly fault?: string } {
  try {
    return {
      made: printout(
        subjectOf(game, form.position ?? null),
        optionsFromText((name) => form[name]),
      ),
    };
  } catch (error) {
    return { fault: sentenceOf(error) };
  }
}
