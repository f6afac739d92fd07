import { parseXml, XmlCdata, XmlElement, XmlError, XmlText } from '@rgrove/parse-xml';
import { LIMITS } from '../../rules/limits.ts';
import { errorAt, type Place } from '../problem.ts';
import { quote, unknown } from '../words.ts';
import { readEach, Span } from './span.ts';

/** The tags that each tag may hold. The others hold text. */
const CONTENTS = new Map<string, readonly string[]>([
  ['game', ['title', 'sides', 'board', 'piece']],
  ['sides', ['num', 'name']],
  ['board', ['rank', 'rindex', 'file', 'findex', 'direction', 'edge', 'cell', 'start']],
  ['direction', ['for', 'idx']],
  ['cell', ['shape', 'size']],
  ['start', ['setup']],
  ['setup', ['owner', 'put']],
  ['piece', ['lbl', 'status', 'moves']],
  ['moves', ['steps']],
]);

/** An element whose tags are all known to MGF, and all where they belong. */
export class Tag {
  readonly name: string;
  readonly place: Place;
  readonly value: Span;
  readonly #children: readonly Tag[];

  constructor(name: string, place: Place, value: Span, children: readonly Tag[]) {
    this.name = name;
    this.place = place;
    this.value = value;
    this.#children = children;
  }

  all(name: string): Tag[] {
    return this.#children.filter((child) => child.name === name);
  }

  /** At least one. `example` is what such a tag might hold. */
  some(name: string, example = '…'): Tag[] {
    const found = this.all(name);
    return found.length > 0 ? found : this.#missing(name, example);
  }

  optional(name: string): Tag | undefined {
    const [first, second] = this.all(name);
    second?.fail(`<${this.name}> already has a <${name}>, on line ${first?.place.line}; keep one`);
    return first;
  }

  one(name: string, example = '…'): Tag {
    return this.optional(name) ?? this.#missing(name, example);
  }

  #missing(name: string, example: string): never {
    return this.fail(`<${this.name}> has no <${name}>; add one, as in ${quote(`<${name}>${example}</${name}>`)}`);
  }

  fail(message: string): never {
    throw errorAt(this.place, message);
  }
}

type Locate = (offset: number) => Place;

function locator(text: string, file: string): Locate {
  const starts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  return (offset) => {
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return { file, line: low + 1, column: offset - (starts[low] ?? 0) + 1 };
  };
}

/** An element's own text, with comments left out and entities decoded. */
function textOf(element: XmlElement, source: string, locate: Locate): Span {
  const offsets: number[] = [];
  let text = '';
  for (const node of element.children) {
    if (!(node instanceof XmlText)) continue;
    const literal = node instanceof XmlCdata;
    let offset = node.start + (literal ? '<![CDATA['.length : 0);
    for (const character of node.text) {
      for (let unit = 0; unit < character.length; unit++) offsets.push(offset);
      offset = !literal && source[offset] === '&' ? source.indexOf(';', offset) + 1 : offset + character.length;
    }
    text += node.text;
  }
  const end = (offsets.at(-1) ?? element.start - 1) + 1;
  return new Span(text, (index) => locate(offsets[index] ?? end)).slice(0);
}

function misplaced(name: string, parent: string): string {
  const home = [...CONTENTS].find(([, names]) => names.includes(name))?.[0];
  if (home) return `<${name}> does not belong in <${parent}>; move it into <${home}>`;
  const known = CONTENTS.get(parent);
  return known
    ? unknown(`tag in <${parent}> named`, name, known)
    : `<${parent}> holds only text; take out ${quote(name)}`;
}

function toTag(element: XmlElement, source: string, locate: Locate): Tag {
  const { name } = element;
  const place = locate(element.start);
  const attribute = Object.keys(element.attributes).find((key) => !/^(?:xmlns$|xmlns:|xsi:|xml:)/.test(key));
  if (attribute) throw errorAt(place, `MGF has no attributes; take ${quote(attribute)} out of <${name}>`);
  const known = CONTENTS.get(name);
  const children = readEach(elementsOf(element), (child) => {
    if (!known?.includes(child.name)) throw errorAt(locate(child.start), misplaced(child.name, name));
    return toTag(child, source, locate);
  });
  const value = textOf(element, source, locate);
  if (known && value.text !== '')
    value.fail(`<${name}> holds only tags; put ${quote(value.name)} in one, or in a comment`);
  if (!known && value.text === '') throw errorAt(place, `<${name}> is empty; fill it in`);
  return new Tag(name, place, value, children);
}

const elementsOf = (element: XmlElement): XmlElement[] => element.children.filter((node) => node instanceof XmlElement);

/** The parser's complaint, and what to do about it. */
function syntaxMessage({ message }: XmlError): string {
  const cause = message.replace(/ \(line \d+, column \d+\)[\s\S]*/, '').slice(0, 120);
  const unclosed = /^Missing end tag for element (.*)/.exec(cause)?.[1];
  if (unclosed) return `<${unclosed}> is not closed; end it with ${quote(`</${unclosed}>`)}`;
  const fix = /entity|reference/i.test(cause) ? 'write `&` as `&amp;`' : 'check the tags at this spot';
  return `this is not well-formed XML: ${cause.charAt(0).toLowerCase()}${cause.slice(1)}; ${fix}`;
}

const TOO_DEEP = `tags are nested more than ${LIMITS.nesting} deep; MGF needs 5`;

function parse(text: string, locate: Locate): XmlElement | null {
  // The text is decoded already, so the declaration has nothing left to say. Blanked, it may follow empty lines.
  const bare = text.replace(/<\?xml\s[^<>]*\?>/i, (declaration) => declaration.replace(/[^\n]/g, ' '));
  try {
    return parseXml(bare, { includeOffsets: true, preserveCdata: true, preserveComments: true }).root;
  } catch (error) {
    // The parser recurses, and browsers differ in what they throw when the stack runs out.
    if (!(error instanceof XmlError)) throw errorAt(locate(0), TOO_DEEP, 'over-limit');
    throw errorAt({ ...locate(0), line: error.line, column: error.column }, syntaxMessage(error));
  }
}

/** The `<game>` of an MGF file. */
export function readXml(text: string, file: string): Tag {
  const locate = locator(text, file);
  const root = /^\s*</.test(text) ? parse(text, locate) : null;
  if (!root)
    throw errorAt(locate(Math.max(0, text.search(/\S/))), 'this is not MGF, which is XML and starts with <game>');
  let level = [root];
  for (let depth = 0; depth < LIMITS.nesting; depth++) level = level.flatMap(elementsOf);
  if (level[0]) throw errorAt(locate(level[0].start), TOO_DEEP, 'over-limit');
  if (root.name !== 'game') throw errorAt(locate(root.start), `MGF starts with <game>, not ${quote(`<${root.name}>`)}`);
  return toTag(root, text, locate);
}
