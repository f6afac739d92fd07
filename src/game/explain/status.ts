// What a piece remembers, in words. A status of yes or no reads as an adjective: `it is “rested”`.
import { type Status, UNMOVED } from '../../rules/definition.ts';
import { series } from './english.ts';

const TENSES = {
  start: { yes: 'it starts out', no: 'it does not start out', other: 'starts as' },
  now: { yes: 'it is', no: 'it is not', other: 'is' },
  after: { yes: 'it becomes', no: 'it stops being', other: 'becomes' },
} as const;

/** Empty where there is nothing to say. */
export function statusOf(status: Status, tense: keyof typeof TENSES): string {
  const { yes, no, other } = TENSES[tense];
  const clauses = Object.entries(status).flatMap(([key, value]) => {
    if (key === UNMOVED) return [];
    if (/^(yes|true)$/.test(value)) return `${yes} “${key}”`;
    return /^(no|false)$/.test(value) ? `${no} “${key}”` : `its ${key} ${other} “${value}”`;
  });
  return series(clauses, 'and');
}
