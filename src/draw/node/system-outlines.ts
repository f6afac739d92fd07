// Text as outlines from the machine's own fonts, for the scripts that the package has no font for.
import { Resvg } from '@resvg/resvg-js';
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { quote } from '../../formats/words.ts';
import { invalidArgument } from '../errors.ts';
import { FALLBACK_FACES, INTER_FACES, rendererFonts } from './fonts.ts';
import { textOfXml } from './xml.ts';

/** All but ASCII and what leaves no mark. */
const MAY_LACK_GLYPH = /[^\s\p{Default_Ignorable_Code_Point} -~]/gu;

/** A code point that no font has, and that is therefore drawn as the box. */
const UNASSIGNED = '\u0378';

const pathsIn = (element: XmlElement): XmlElement[] =>
  element.name === 'path'
    ? [element]
    : element.children.filter((child) => child instanceof XmlElement).flatMap(pathsIn);

/** Each text as paths, in whichever fonts have its characters. Shaping and direction are the renderer's. */
function trace(texts: readonly string[]): string[] {
  const groups = texts.map((text, index) => `<g id="t${index}" opacity=".5">${text}</g>`).join('');
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1">${groups}</svg>`;
  const font = { ...rendererFonts([...INTER_FACES, ...FALLBACK_FACES]), loadSystemFonts: true };
  const traced = new Resvg(svg, { font, logLevel: 'off' }).toString();
  const outlines = texts.map(() => '');
  for (const group of parseXml(traced).root?.children ?? []) {
    if (!(group instanceof XmlElement) || !group.attributes.id) continue;
    outlines[Number(group.attributes.id.slice(1))] = pathsIn(group)
      .map(({ attributes: { fill = '#000000', d } }) => `<path fill="${fill}" d="${d}"/>`)
      .join('');
  }
  return outlines;
}

/** Some `<text>` elements as paths. It throws rather than draw a box. */
export function systemOutlines(texts: readonly string[]): string[] {
  const characters = [...new Set(texts.flatMap((text) => textOfXml(text).match(MAY_LACK_GLYPH) ?? []))];
  const samples = [UNASSIGNED, ...characters].map((character) => `<text font-size="10">${character}</text>`);
  const [box, ...outlines] = trace([...samples, ...texts]);
  const lacking = characters.filter((_, index) => [box, ''].includes(outlines[index]));
  if (lacking.length === 0) return outlines.slice(characters.length);
  throw invalidArgument(
    `Boardwright has no font for ${quote(lacking.join(''))}, so it cannot draw this picture. ` +
      'Change that text, or have whoever runs Boardwright install a font for it.',
  );
}
