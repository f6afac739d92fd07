import { isMap, isScalar, type Pair, type ParsedNode, parseDocument, stringify, type YAMLMap } from 'yaml';

type YamlPair = Pair<ParsedNode, ParsedNode | null>;

/** A text as YAML, quoted if it needs to be. */
const scalarOf = (text: string): string =>
  stringify([text], { collectionStyle: 'flow', flowCollectionPadding: false, lineWidth: 0 }).trim().slice(1, -1);

const nested = ([key = '', ...rest]: readonly string[], value: string): string =>
  `${scalarOf(key)}: ${rest.length > 0 ? `{ ${nested(rest, value)} }` : value}`;

/** Before a map's first entry, in the map's own style. */
function prepend(text: string, map: YAMLMap.Parsed, entry: string): string {
  const at = map.items[0]?.key.range[0];
  if (at === undefined) return `${text.slice(0, map.range[0])}{ ${entry} }${text.slice(map.range[1])}`;
  const column = at - text.lastIndexOf('\n', at - 1) - 1;
  return `${text.slice(0, at)}${entry}${map.flow ? ', ' : `\n${' '.repeat(column)}`}${text.slice(at)}`;
}

/** A game file with one value set, and all else as it was typed. It is undefined if the text has no plain place for it. */
function withValue(text: string, keys: readonly string[], value: string): string | undefined {
  const { contents, errors } = parseDocument(text);
  if (errors.length > 0) return undefined;
  let node: ParsedNode | null = contents;
  for (const [depth, key] of keys.entries()) {
    if (!isMap(node)) return undefined;
    const map = node as YAMLMap.Parsed;
    const found: YamlPair | undefined = map.items.find((each) => isScalar(each.key) && each.key.source === key);
    const entry = nested(keys.slice(depth), value);
    if (!found) return depth === 0 && !map.flow ? `${text.trimEnd()}\n${entry}\n` : prepend(text, map, entry);
    node = found.value;
  }
  if (!node) return undefined;
  // A value of several lines includes its last line's end.
  const end = text.slice(0, node.range[1]).trimEnd().length;
  return text.slice(0, node.range[0]) + value + text.slice(Math.max(node.range[0], end));
}

/** `null` gives the piece a lettered disc. A piece that is an alias has no place for its art. */
export const withArt = (text: string, piece: string, art: string | null): string | undefined =>
  withValue(text, ['pieces', piece, 'art'], String(art));

export const withName = (text: string, name: string): string | undefined => withValue(text, ['name'], scalarOf(name));
