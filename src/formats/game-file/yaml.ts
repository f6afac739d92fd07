import {
  Composer,
  type CST,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type ParsedNode,
  Parser,
  type YAMLError,
} from 'yaml';
import { LIMITS } from '../../rules/limits.ts';
import { errorAt, GameFileError, type Place } from '../problem.ts';
import { quote } from '../words.ts';
import { Node } from './node.ts';
import { type FileKind, GAME_FILE } from './source.ts';

const MAX_SYNTAX_ERRORS = 3;

const ADVICE: Partial<Record<YAMLError['code'], string>> = {
  TAB_AS_INDENT: 'indent with spaces, not tabs',
  BLOCK_AS_IMPLICIT_KEY: 'this line has a second `: ` or is indented wrongly; put text that holds a colon in quotes',
  MULTILINE_IMPLICIT_KEY: 'a key needs a colon and a space after it, on the same line',
};

/** The library's reader, fed one token at a time so that a file past the limits is dropped before it is built. */
function* tokens(
  text: string,
  lines: LineCounter,
  refuse: (offset: number, why: string) => never,
): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  let count = 0;
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      yield token;
      // What follows a stray mark only gives more errors, and each is costly to make.
      if (token.type === 'error') return;
    }
    if (parser.stack.length > LIMITS.nesting + 2) refuse(parser.offset, `nested more than ${LIMITS.nesting} deep`);
    if (++count > LIMITS.tokens)
      refuse(parser.offset, `the file has more than ${LIMITS.tokens.toLocaleString('en')} words, marks and gaps`);
  }
  yield* parser.end();
}

const tooManyValues = `the file has more than ${LIMITS.values.toLocaleString('en')} values, counting those that aliases repeat`;

/** Reads one YAML document. */
export function readYaml(text: string, file: string, kind: FileKind = GAME_FILE): Node {
  const lines = new LineCounter();
  const placeOf = (offset: number): Place => {
    const { line, col } = lines.linePos(offset);
    return { file, line, column: col };
  };
  const refuse = (offset: number, why: string): never => {
    throw errorAt(placeOf(offset), why, 'over-limit');
  };

  // The library's own test for repeated keys takes time that grows with the square of a map's size.
  const composer = new Composer({ uniqueKeys: false, logLevel: 'silent', resolveKnownTags: false });
  const documents = [...composer.compose(tokens(text, lines, refuse), true, text.length)];
  const errors = documents
    .flatMap(({ errors, warnings }) => [...errors, ...warnings])
    .sort((a, b) => a.pos[0] - b.pos[0]);
  if (errors.length > 0) {
    // The comment that this starts swallows the closing brace, and the library then blames a later line.
    const bare = /\w: (?=#[\da-f]{3,6} ?[,}])/i.exec(text);
    if (bare) throw errorAt(placeOf(bare.index + bare[0].length), 'put a colour in quotes, since `#` starts a comment');
    const firstOnLine = errors.filter(
      (error, index) => index === 0 || placeOf(error.pos[0]).line !== placeOf(errors[index - 1]?.pos[0] ?? 0).line,
    );
    throw new GameFileError(
      firstOnLine.slice(0, MAX_SYNTAX_ERRORS).map(({ pos, code, message }) => ({
        ...placeOf(pos[0]),
        severity: 'error',
        message: ADVICE[code] ?? `not valid YAML: ${message.charAt(0).toLowerCase()}${message.slice(1, 200)}`,
      })),
    );
  }
  const [document, second] = documents.filter(
    ({ contents }) => contents && !(isScalar(contents) && contents.value === null),
  );
  if (!document?.contents) throw errorAt(placeOf(0), `the file is empty; a ${kind.name} begins with \`format: 1\``);
  if (second)
    throw errorAt(placeOf(second.range[0]), `a second YAML document starts here; a ${kind.name} holds only one`);

  const anchors = new Map<string, ParsedNode>();
  const targets = new Map<ParsedNode, ParsedNode>();
  let values = 0;

  function convert(node: ParsedNode | null, offset: number, depth: number): Node {
    const at = node?.range[0] ?? offset;
    const place = placeOf(at);
    if (++values > LIMITS.values) refuse(at, tooManyValues);
    if (depth > LIMITS.nesting) refuse(at, `nested more than ${LIMITS.nesting} deep, counting aliases`);
    if (isAlias(node)) {
      const target = targets.get(node) ?? anchors.get(node.source);
      if (!target) throw errorAt(place, `no anchor ${quote(`&${node.source}`)} comes before this alias`);
      targets.set(node, target);
      return convert(target, at, depth + 1);
    }
    if (node?.anchor) anchors.set(node.anchor, node);
    if (isSeq(node))
      return Node.list(
        node.items.map((item) => convert(item as ParsedNode, at, depth + 1)),
        place,
      );
    if (!isMap(node)) {
      // YAML reads `1e4` and `01` as numbers, but in a game file they are names.
      const isName =
        typeof node?.value === 'number' && (String(node.value) !== node.source || !Number.isFinite(node.value));
      return Node.scalar(isName && !/^-?\d*\.\d+$/.test(node.source) ? node.source : (node?.value ?? null), place);
    }
    const entries = new Map<string, Node>();
    for (const { key, value } of node.items) {
      const keyPlace = placeOf(key?.range[0] ?? at);
      if (!isScalar(key)) throw errorAt(keyPlace, 'a key must be plain text');
      const name = typeof key.value === 'boolean' ? String(key.value) : key.source;
      if (entries.has(name)) throw errorAt(keyPlace, `${quote(name)} is given twice; remove one`);
      if (name === '__proto__') throw errorAt(keyPlace, `${quote(name)} cannot be a name`);
      const child = convert(value, key.range[1], depth + 1);
      if (child.value === null && !(isScalar(value) && value.source !== '')) {
        throw errorAt(keyPlace, missingValue(name, node.flow === true));
      }
      child.keyPlace = keyPlace;
      entries.set(name, child);
    }
    return Node.map(entries, place);
  }

  return convert(document.contents, 0, 0);
}

/** A blank value would read as `null` and delete something, which is seldom what was meant. */
function missingValue(key: string, inBraces: boolean): string {
  if (inBraces && key.includes(':')) return `${quote(key)} needs a space after its colon`;
  if (inBraces)
    return `${quote(key)} has no value; inside braces, put a list in [brackets] and text with commas in quotes`;
  return `${quote(key)} has no value; give it one, in quotes if it starts with \`#\`, or write \`null\` to delete it`;
}
