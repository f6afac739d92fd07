import { textOfXml } from './xml.ts';

/** What a picture says about itself. Each is empty when it says nothing. */
export interface Metadata {
  readonly title: string;
  readonly description: string;
  readonly credit: string;
}

const textsOf = (svg: string, element: string): string[] =>
  Array.from(svg.matchAll(new RegExp(`<${element}>[^<]*</${element}>`, 'g')), ([markup]) => textOfXml(markup));

/** The words of one SVG, with the credits of all the others that share its file. */
export function metadataOf(main: string, all: readonly string[] = [main]): Metadata {
  const credits = [...new Set(all.flatMap((svg) => textsOf(svg, 'metadata')))];
  return {
    title: textsOf(main, 'title')[0] ?? '',
    description: textsOf(main, 'desc')[0] ?? '',
    credit: credits.filter((one) => !credits.some((other) => other !== one && other.includes(one))).join(' '),
  };
}
