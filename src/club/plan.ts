import { RANDOM } from '../formats/game-file/options.ts';
import { unknown } from '../formats/words.ts';
import { BoardwrightError, type Options } from '../game/index.ts';
import type { Match } from './match.ts';
import type { Rules } from './rules.ts';
import type { Terms } from './schemas/common.ts';
import type { BySeat } from './seats.ts';

/** A match to be made. A player who has a seat and has not arrived must join before anything starts. */
export interface Plan {
  readonly terms: Terms;
  readonly seats: BySeat<string | null>;
  readonly arrived: readonly string[];
}

/** Every option's first value, and the names of those left to the players: by default, all that are not given. */
export function optionTerms(
  rules: Rules,
  given: Options = {},
  open?: readonly string[],
): Pick<Terms, 'options' | 'open'> {
  const names = rules.choices.map(({ name }) => name);
  const unknownName = open?.find((name) => !names.includes(name));
  if (unknownName !== undefined) throw new BoardwrightError('invalid-option', unknown('option', unknownName, names));
  return {
    options: rules.check(given),
    open: names.filter((name) => (open ? open.includes(name) : !Object.hasOwn(given, name))),
  };
}

/** Unless a side has options of its own to choose, an invitation's rules are the creator's, and to join is to accept them. */
export const skipNeedlessSetUp = (rules: Rules, terms: Terms): Terms =>
  rules.choices.some(({ name, owner }) => owner !== undefined && terms.open.includes(name))
    ? terms
    : { ...terms, open: [] };

/** Sides are swapped. Set-up begins from the rules that were agreed, and what was left to chance is drawn afresh. */
export function rematchOf({ terms, options, rules, seats: [first, second] }: Match): Plan {
  const kept = rules.choices.filter(({ name, owner }) => owner === undefined && terms.options[name] !== RANDOM);
  const agreed = Object.fromEntries(kept.map(({ name }) => [name, options[name] ?? '']));
  return {
    terms: { ...terms, options: { ...terms.options, ...agreed }, listed: false },
    seats: [second, first],
    arrived: [first ?? [], second ?? []].flat(),
  };
}
