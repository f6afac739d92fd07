// Text as outlines from the fonts that the package ships. resvg would do it, but it cannot change font within a line
// that has a ligature, as most flags and many emoji are.
import { parseXml, type XmlElement } from '@rgrove/parse-xml';
import { type Font, openSync } from 'fontkit';
import { escapeText } from '../markup.ts';
import { EMOJI_FACE, FALLBACK_FACES, fontFile, interFace } from './fonts.ts';

/** Characters that are set in one face. */
interface TextRun {
  readonly face: string;
  text: string;
}

const EMOJI = /\p{Emoji_Presentation}|\ufe0f|\u20e3/u;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** Noto's emoji are 1.27 ems wide, and would dwarf the letters beside them. */
const EMOJI_SCALE = 0.9;

/** The share of a line that lies before its anchor. */
const ANCHORS: Readonly<Record<string, number>> = { middle: 0.5, end: 1 };

const graphemes = new Intl.Segmenter();
const fonts = new Map<string, Font>();

function fontOf(face: string): Font {
  const font = fonts.get(face) ?? (openSync(fontFile(face)) as Font);
  fonts.set(face, font);
  return font;
}

function faceFor(grapheme: string, inter: string): string | undefined {
  const points = Array.from(grapheme.replace(INVISIBLE, ''), (character) => character.codePointAt(0) ?? 0);
  const faces = [...(EMOJI.test(grapheme) ? [EMOJI_FACE] : []), inter, ...FALLBACK_FACES];
  return faces.find((face) => points.every((point) => fontOf(face).hasGlyphForCodePoint(point)));
}

/** Nothing, if no face has one of the characters. */
function runsOf(text: string, inter: string): TextRun[] | undefined {
  const runs: TextRun[] = [];
  for (const { segment } of graphemes.segment(
    text.normalize('NFC').replace(/\s/g, (c) => (c === '\u3000' ? c : ' ')),
  )) {
    const face = faceFor(segment, inter);
    if (!face) return undefined;
    const last = runs.at(-1);
    if (last?.face === face) last.text += segment;
    else runs.push({ face, text: segment });
  }
  return runs;
}

/** Path data for runs on a baseline that starts at the origin, and their width. */
function layOut(runs: readonly TextRun[], size: number): { data: string; width: number } {
  let [data, width] = ['', 0];
  for (const { face, text } of runs) {
    const font = fontOf(face);
    const scale = (size * (face === EMOJI_FACE ? EMOJI_SCALE : 1)) / font.unitsPerEm;
    const { glyphs, positions } = font.layout(text);
    for (const [index, { xAdvance, xOffset, yOffset }] of positions.entries()) {
      data += glyphs[index]?.path.transform(scale, 0, 0, -scale, width + xOffset * scale, -yOffset * scale).toSVG();
      width += xAdvance * scale;
    }
  }
  return { data, width };
}

/** Path data is written to two decimals, so a line is laid out large and then scaled. */
const EM = 100;

/** A `<text>` as a path, or as it is if Inter has all of it. Nothing, if these fonts lack some of it. */
export function shippedOutline(markup: string): string | undefined {
  const { attributes, text } = parseXml(markup).root as XmlElement;
  const { x = 0, y = 0, 'font-size': size = '', 'text-anchor': anchor = '', transform = '', ...style } = attributes;
  const inter = interFace(/bold|[6-9]00/.test(style['font-weight'] ?? ''), style['font-style'] === 'italic');
  const runs = runsOf(text, inter);
  if (!runs) return undefined;
  if (runs.every(({ face }) => face === inter)) return markup;

  const { data, width } = layOut(runs, EM);
  const scale = Number.parseFloat(size) / EM;
  const left = Number(x) - scale * width * (ANCHORS[anchor] ?? 0);
  const placed = { ...style, transform: `${transform} translate(${left} ${y}) scale(${scale})`.trim(), d: data };
  const written = Object.entries(placed).map(([name, value]) => ` ${name}="${escapeText(value)}"`);
  return `<path${written.join('')}/>`;
}
