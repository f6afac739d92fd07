import { unknown } from '../formats/words.ts';
import { BoardwrightError } from '../rules/error.ts';

/** The error for a bad option or argument. */
export const invalidArgument = (message: string): BoardwrightError => new BoardwrightError('invalid-argument', message);

/** The error for a wrong name, as a sentence that gives the likely fix. */
export const unknownName = (what: string, wrong: string, known: readonly string[]): BoardwrightError =>
  invalidArgument(`There is ${unknown(what, wrong, known)}`.replace(/[^?]$/, '$&.'));
