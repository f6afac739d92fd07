import type * as z from 'zod/mini';
import { GameFileError, type Place, type Problem } from '../problem.ts';
import { advice, list, quote, unknown } from '../words.ts';
import type { Node } from './node.ts';
import { MAX_PROBLEMS } from './report.ts';
import { type FileSpec, gameFile } from './schema.ts';
import { type FileKind, GAME_FILE } from './source.ts';

type Schema = z.core.$ZodTypes;

const descriptions = new WeakMap<z.core.$ZodType, string>();

/** Gives a schema the words that a message uses for it: "`skill` takes a whole number from 0 to 20". */
export function takes<T extends z.core.$ZodType>(schema: T, description: string): T {
  descriptions.set(schema, description);
  return schema;
}

const definitionOf = (schema: z.core.$ZodType): Schema['_zod']['def'] => (schema as Schema)._zod.def;

/** The plain shapes that a schema allows, with its unions and wrappers opened. */
function shapesOf(schema: z.core.$ZodType): z.core.$ZodType[] {
  const definition = definitionOf(schema);
  if (definition.type === 'optional' || definition.type === 'nullable') return shapesOf(definition.innerType);
  if (definition.type === 'lazy') return shapesOf((schema as z.core.$ZodLazy)._zod.innerType);
  return definition.type === 'union' ? definition.options.flatMap(shapesOf) : [schema];
}

function wordsOf(schema: z.core.$ZodType): string[] {
  const definition = definitionOf(schema);
  if (definition.type === 'enum') return Object.keys(definition.entries);
  return definition.type === 'literal' ? definition.values.map(String) : [];
}

function describe(schema: z.core.$ZodType): string[] {
  const own = descriptions.get(schema);
  if (own) return [own];
  const definition = definitionOf(schema);
  if (definition.type === 'string') return definition.checks ? [] : ['text'];
  const kinds: Record<string, string> = {
    number: 'a number',
    boolean: '`true` or `false`',
    array: 'a list',
    object: 'keys and values',
    record: 'keys and values',
  };
  return definition.type in kinds ? [kinds[definition.type] ?? ''] : wordsOf(schema).map(quote);
}

/** What to do about text that was meant as something else. */
function hintFor(text: string, schema: z.core.$ZodType): string {
  if (/^[\w -]+:\S/.test(text)) return '; put a space after the colon';
  const number = Number(text.replace(',', '.'));
  return text.trim() && (schema as z.ZodMiniType).safeParse(number).success
    ? `; write \`${number}\`, with no quotes`
    : '';
}

/**
 * Says why a value does not fit. The validator's own report lists how a value fails each arm of a union; following
 * only the arm of the value's own shape finds the one mistake that its writer made.
 */
function explain(
  node: Node,
  schema: z.core.$ZodType,
  key: string,
  report: (place: Place, message: string) => void,
): void {
  if ((schema as z.ZodMiniType).safeParse(node.value).success) return;
  const shapes = shapesOf(schema);
  for (const definition of shapes.map(definitionOf)) {
    if (definition.type === 'array' && Array.isArray(node.value)) {
      for (const item of node.items()) explain(item, definition.element, key, report);
      return;
    }
    if (!node.isMap || (definition.type !== 'object' && definition.type !== 'record')) continue;
    for (const name of Object.keys(node.value as object)) {
      const child = node.child(name) as Node;
      const known = definition.type === 'record' ? { [name]: definition.valueType } : definition.shape;
      if (Object.hasOwn(known, name)) explain(child, known[name] as z.core.$ZodType, name, report);
      else report(child.keyPlace, unknown('key', name, Object.keys(known)));
    }
    return;
  }
  const words = shapes.flatMap(wordsOf);
  const found = node.isMap ? 'keys and values' : Array.isArray(node.value) ? 'a list' : quote(node.text);
  const text = typeof node.value === 'string' ? node.value : undefined;
  if (words.length > 0 && text !== undefined) {
    report(node.place, `${quote(key)} cannot be ${found}; ${advice(text, words)}`);
  } else {
    const hint = text === undefined ? '' : hintFor(text, schema);
    report(node.place, `${quote(key)} takes ${list([...new Set(shapes.flatMap(describe))])}, not ${found}${hint}`);
  }
}

/** Checks a file's `format` line, and that the rest fits a schema. */
export function checkShape(root: Node, schema: z.core.$ZodType, kind: FileKind): void {
  if (!root.isMap) root.fail(`this is not a ${kind.name}, which has keys such as \`format: 1\` and \`${kind.key}\``);
  const format = root.child('format');
  if (!format) root.fail('`format` is missing; begin the file with `format: 1`');
  else if (format.value === '1') format.fail('write `format: 1` with no quotes');
  else if (format.value !== 1)
    format.fail(`format ${quote(format.text)} is not known; this version reads \`format: 1\``);

  const problems: Problem[] = [];
  explain(root, schema, 'the file', (place, message) => {
    if (problems.push({ ...place, severity: 'error', message }) === MAX_PROBLEMS) throw new GameFileError(problems);
  });
  if (problems.length > 0) throw new GameFileError(problems);
}

/** Checks that a file has the shape of a game file, or of part of one. */
export function validate(root: Node): Node<FileSpec> {
  checkShape(root, gameFile, GAME_FILE);
  return root as Node<FileSpec>;
}
