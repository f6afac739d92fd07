import { distance } from 'fastest-levenshtein';

const LONGEST_QUOTE = 60;
const LONGEST_LIST = 14;

/** Users' text, set off in a message: on one line, with no control characters, and cut short if it is long. */
export function quote(text: string | number): string {
  const whole = String(text);
  const shown = whole.slice(0, LONGEST_QUOTE).replace(/\p{Cc}/gu, ' ');
  return `\`${shown}${whole.length > LONGEST_QUOTE ? '…' : ''}\``;
}

/** British English has no comma before the conjunction. */
const LISTS = {
  or: new Intl.ListFormat('en-GB', { type: 'disjunction' }),
  and: new Intl.ListFormat('en-GB', { type: 'conjunction' }),
};
const PLURALS = new Intl.PluralRules('en-GB');

/** `a, b or c`. */
export function list(items: readonly string[], conjunction: 'or' | 'and' = 'or'): string {
  if (items.length > LONGEST_LIST) return `${items.slice(0, LONGEST_LIST).join(', ')}, …`;
  return LISTS[conjunction].format(items);
}

/** The form of a noun that follows a count. */
export const nounFor = (count: number, one: string, many = `${one}s`): string =>
  PLURALS.select(count) === 'one' ? one : many;

/** `1 square`, `9 squares`. */
export const plural = (count: number, noun: string): string => `${count} ${nounFor(count, noun)}`;

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** `White's`, `Goats'`. A side's name may be singular or plural, so a verb that follows it must suit both. */
export const possessive = (name: string, mark = "'"): string => `${name}${mark}${name.endsWith('s') ? '' : 's'}`;

/** `fifty-moves` as `Fifty moves`, and `loseAt` as `Lose at`. */
export function humanise(code: string): string {
  const words = code.replace(/[-_]/g, ' ').replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return capitalise(words);
}

/** The known name that was typed: exactly, or else in another case. */
export const inAnyCase = (typed: string, known: readonly string[]): string | undefined =>
  known.includes(typed) ? typed : known.find((each) => each.toLowerCase() === typed.toLowerCase());

/** The known name that a wrong one was most likely meant to be. */
function nearest(wrong: string, known: Iterable<string>): string | undefined {
  const typed = wrong.slice(0, LONGEST_QUOTE).toLowerCase();
  let best: string | undefined;
  let least = Math.ceil(typed.length / 3) + (typed.length < 3 ? 0 : 1);
  for (const name of known) {
    const gap = distance(typed, name.slice(0, LONGEST_QUOTE).toLowerCase());
    if (gap < least) [best, least] = [name, gap];
  }
  return best;
}

/** "no direction `nort`; did you mean `north`?" */
export const unknown = (what: string, wrong: string | number, known: Iterable<string>): string =>
  `no ${what} ${quote(wrong)}; ${advice(wrong, known)}`;

/** The likely fix for a wrong name, or the names to choose from when none is close. */
export function advice(wrong: string | number, known: Iterable<string>): string {
  const names = [...known];
  const likely = nearest(String(wrong), names);
  if (likely !== undefined) return `did you mean ${quote(likely)}?`;
  return names.length === 0 ? 'there are none' : `choose from ${list(names.map(quote))}`;
}

/** The shares of a point that have a character of their own. */
export const FRACTIONS: Readonly<Record<number, string>> = { 0.25: '¼', 0.5: '½', 0.75: '¾' };
