import { parseXml, XmlError } from '@rgrove/parse-xml';
import type { BoardwrightError } from '../../rules/error.ts';
import { invalidArgument } from '../errors.ts';

export const malformed = (cause: string): BoardwrightError =>
  invalidArgument(`The SVG is malformed: ${cause.split('\n', 1)[0]}`);

/** The text in some XML. Throws if it is not well formed. */
export function textOfXml(text: string): string {
  try {
    return parseXml(text).root?.text ?? '';
  } catch (error) {
    throw error instanceof XmlError ? malformed(error.message) : error;
  }
}
