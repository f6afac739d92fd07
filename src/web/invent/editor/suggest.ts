import type { FileSpec } from '../../../formats/game-file/schema.ts';
import type { CursorContext } from './cursor-context.ts';
import { namesFor, wordsFor } from './vocabulary.ts';

/** As much of JSON Schema as game.schema.json uses. */
export interface SchemaNode {
  readonly $ref?: string;
  readonly anyOf?: readonly SchemaNode[];
  readonly allOf?: readonly SchemaNode[];
  readonly items?: SchemaNode;
  readonly type?: string | readonly string[];
  readonly description?: string;
  readonly properties?: Readonly<Record<string, SchemaNode>>;
  readonly additionalProperties?: SchemaNode | boolean;
  readonly enum?: readonly unknown[];
  readonly const?: unknown;
  readonly definitions?: Readonly<Record<string, SchemaNode>>;
}

export interface Suggestion {
  readonly text: string;
  readonly isKey: boolean;
  readonly about?: string | undefined;
}

const partOf = ({ $ref }: SchemaNode): string | undefined => $ref?.split('/').at(-1);

/** A schema node, with all that it may stand for or be a list of. A phrase may be a list of itself. */
function spread(root: SchemaNode, shape: SchemaNode | boolean | undefined, seen = new Set<SchemaNode>()): SchemaNode[] {
  if (typeof shape !== 'object' || seen.has(shape)) return [];
  seen.add(shape);
  const { anyOf = [], allOf = [], items } = shape;
  return [
    shape,
    ...[...anyOf, ...allOf, items, root.definitions?.[partOf(shape) ?? '']].flatMap((each) => spread(root, each, seen)),
  ];
}

const nodesAt = (root: SchemaNode, keys: readonly string[]): SchemaNode[] =>
  keys.reduce(
    (shapes, key) =>
      shapes.flatMap(({ properties = {}, additionalProperties }) =>
        spread(root, Object.hasOwn(properties, key) ? properties[key] : additionalProperties),
      ),
    [root],
  );

function keysOf(root: SchemaNode, { properties = {} }: SchemaNode): Suggestion[] {
  return Object.entries(properties).map(([text, shape]) => ({
    text,
    isKey: true,
    about: spread(root, shape).find(({ description }) => description)?.description,
  }));
}

function valuesOf(shape: SchemaNode): unknown[] {
  if (shape.type?.includes('boolean') && !shape.type.includes('string')) return [true, false];
  return [...(shape.enum ?? []), shape.const ?? []].flat();
}

/** What may be typed at the cursor. `file` is the draft as it last was with no mistakes, for the names that it gives. */
export function suggestionsAt(root: SchemaNode, { keys, wants }: CursorContext, file: FileSpec = {}): Suggestion[] {
  const shapes = nodesAt(root, keys);
  if (shapes.length === 0) return [];
  const parts = shapes.flatMap((shape) => partOf(shape) ?? []);
  const fields = [
    ...shapes.flatMap((shape) => keysOf(root, shape)),
    ...namesFor(keys, file).map((text) => ({ text, isKey: true })),
  ];
  const values = [...shapes.flatMap(valuesOf), ...wordsFor(keys, parts, file)].map((value) => ({
    text: String(value),
    isKey: false,
  }));
  const wanted = [...(wants === 'value' ? [] : fields), ...(wants === 'key' ? [] : values)];
  return [...new Map(wanted.map((each) => [each.text, each])).values()];
}
