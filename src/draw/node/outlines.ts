import { Resvg } from '@resvg/resvg-js';
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { quote } from '../../formats/words.ts';
import { fault } from '../fault.ts';
import { interFonts } from './fonts.ts';
import { textOfXml } from './xml.ts';

/** What Inter may lack: all but Latin, Greek, Cyrillic, punctuation, and what leaves no mark. */
const FOREIGN = /[^\s\p{Default_Ignorable_Code_Point} -\u052f\u1e00-\u206f€№→−]/gu;

/** A text that owes nothing to the elements around it but its place. Ours are all so. */
const TEXT = /<text [^<>]*font-size=[^<>]*>[^<]*<\/text>/g;

/** A code point that no font has, and that is therefore drawn as the box. */
const UNASSIGNED = '\u0378';

const MOST_KEPT = 256;

/** Looking through the machine's fonts is slow, and every frame of a GIF has the same names. */
const kept = new Map<string, string>();

const pathsIn = (element: XmlElement): XmlElement[] =>
  element.name === 'path'
    ? [element]
    : element.children.filter((child) => child instanceof XmlElement).flatMap(pathsIn);

/** Each text as paths, in whichever fonts have its characters. Shaping and direction are the renderer's. */
function trace(texts: readonly string[]): string[] {
  const groups = texts.map((text, index) => `<g id="t${index}" opacity=".5">${text}</g>`).join('');
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1">${groups}</svg>`;
  const traced = new Resvg(svg, { font: { ...interFonts(), loadSystemFonts: true }, logLevel: 'off' }).toString();
  const outlines = texts.map(() => '');
  for (const group of parseXml(traced).root?.children ?? []) {
    if (!(group instanceof XmlElement) || !group.attributes.id) continue;
    outlines[Number(group.attributes.id.slice(1))] = pathsIn(group)
      .map(({ attributes: { fill = '#000000', d } }) => `<path fill="${fill}" d="${d}"/>`)
      .join('');
  }
  return outlines;
}

function learn(texts: readonly string[]): void {
  const characters = [...new Set(texts.flatMap((text) => textOfXml(text).match(FOREIGN) ?? []))];
  const samples = [UNASSIGNED, ...characters].map((character) => `<text font-size="10">${character}</text>`);
  const [box, ...outlines] = trace([...samples, ...texts]);
  const lacking = characters.filter((_, index) => [box, ''].includes(outlines[index]));
  if (lacking.length > 0) {
    throw fault(
      `No installed font has ${quote(lacking.join(''))}. Ask for SVG, or install a font for that script, such as Noto Sans.`,
    );
  }
  for (const [index, text] of texts.entries()) kept.set(text, outlines[characters.length + index] ?? '');
}

/** An SVG whose texts in other scripts than Inter's are outlines from the machine's fonts. It throws rather than draw a box. */
export function outlineForeignText(svg: string): string {
  const foreign = new Set(svg.match(TEXT)?.filter((text) => text.search(FOREIGN) >= 0));
  if (foreign.size === 0) return svg;
  if (kept.size > MOST_KEPT) kept.clear();
  const fresh = [...foreign].filter((text) => !kept.has(text));
  if (fresh.length > 0) learn(fresh);
  return svg.replace(TEXT, (text) => kept.get(text) ?? text);
}
