import { hexColour } from '../colour.ts';
import type { Node } from '../game-file/node.ts';
import { ProblemCollector } from '../game-file/report.ts';
import { type FileKind, type NamedSource, textOf } from '../game-file/source.ts';
import { checkShape } from '../game-file/validate.ts';
import { readYaml } from '../game-file/yaml.ts';
import { GameFileError } from '../problem.ts';
import { quote, unknown } from '../words.ts';
import { tuningFile } from './schema.ts';
import { rowId, type Tuning } from './types.ts';

type TuningTable = Record<string, unknown>;

const KIND: FileKind = { name: 'tuning file', key: 'finishes' };

const MAX_ROWS = 100;

/** The tables of rows: what each calls a row, and its key under `defaults`. */
const TABLES = [
  { key: 'strengths', noun: 'strength', chosen: 'strength' },
  { key: 'finishes', noun: 'finish', chosen: 'finish' },
  { key: 'themes', noun: 'theme', chosen: undefined },
  { key: 'piece sets', noun: 'piece set', chosen: 'pieces' },
] as const;

const camel = (key: string): string => key.replace(/ (\w)/g, (_, letter: string) => letter.toUpperCase());

const childrenOf = (node: Node): [string, Node][] =>
  Object.keys(node.value as TuningTable).map((key) => [key, node.child(key) as Node]);

/** A value with a file's part laid over it. */
function overlaid(base: unknown, node: Node): unknown {
  if (!node.isMap) return (hexColour(String(base)) && hexColour(node.text)) ?? node.value;
  const result: TuningTable = { ...(base as TuningTable) };
  for (const [key, child] of childrenOf(node)) {
    if (child.value === null) delete result[camel(key)];
    else if (key !== 'like') result[camel(key)] = overlaid(result[camel(key)], child);
  }
  return result;
}

/** A table's rows after a file has changed, added and removed some. A new row starts as a copy of another. */
function overlaidRows(base: TuningTable, node: Node, noun: string, report: ProblemCollector): TuningTable {
  const rows = new Map(Object.entries(base));
  const seen = new Set<string>();
  for (const [key, row] of childrenOf(node)) {
    const id = rowId(key);
    const like = row.child('like');
    const known = (): string[] => [...rows.keys()];
    if (seen.size === MAX_ROWS) row.failAtKey(`a table has at most ${MAX_ROWS} rows`, 'over-limit');
    report.attempt(() => {
      if (seen.has(id)) row.failAtKey(`${quote(id)} is given twice; remove one`);
      seen.add(id);
      if (!/^[a-z][a-z\d-]{0,39}$/.test(id)) {
        row.failAtKey(
          `${quote(key)} goes in links, so use a short id such as \`my-own\`, and put the rest in \`name\``,
        );
      }
      if (row.value === null) return rows.delete(id) || row.failAtKey(unknown(noun, key, known()));
      // Without this, a misspelt id would quietly add a row and change nothing.
      if (!rows.has(id) && !row.child('name')) {
        row.failAtKey(`${unknown(noun, key, known())} (to add a ${noun}, give it a \`name\`)`);
      }
      const original = like && (rows.get(rowId(like.text)) ?? like.fail(unknown(noun, like.text, known())));
      const own = rows.get(id) as TuningTable | undefined;
      const start = original ? { ...original, name: own?.name } : (own ?? Object.values(base)[0]);
      return rows.set(id, overlaid(start, row));
    });
  }
  return Object.fromEntries(rows);
}

function overlaidTuning(base: TuningTable, root: Node): Tuning {
  const report = new ProblemCollector();
  const tuning = { ...base };
  for (const [key, node] of childrenOf(root)) {
    const noun = TABLES.find((table) => table.key === key)?.noun;
    const before = (base[camel(key)] ?? {}) as TuningTable;
    tuning[camel(key)] = noun ? overlaidRows(before, node, noun, report) : overlaid(before, node);
  }
  report.throwErrors();

  const defaults = { ...(tuning.defaults as Record<string, string>) };
  for (const { key, noun, chosen } of TABLES) {
    if (!chosen) continue;
    const id = rowId(defaults[chosen] ?? '');
    const ids = Object.keys(tuning[camel(key)] as TuningTable);
    defaults[chosen] = id;
    if (ids.includes(id)) continue;
    report.attempt(() => {
      root
        .child('defaults')
        ?.child(chosen)
        ?.fail(unknown(noun, id, ids));
      const [, removal = root] = childrenOf(root.child(key) ?? root).find(([name]) => rowId(name) === id) ?? [];
      removal.failAtKey(`${quote(id)} is the default ${noun}; to remove it, give \`defaults\` another \`${chosen}\``);
    });
  }
  report.throwErrors();
  return { ...tuning, defaults } as unknown as Tuning;
}

/** Reads a tuning file over a base. With no base, the file must be whole. */
export function readTuning(source: NamedSource, base?: Tuning): Tuning {
  try {
    const root = readYaml(textOf(source, KIND), source.file, KIND);
    checkShape(root, tuningFile(base?.words), KIND);
    return overlaidTuning({ ...base }, root);
  } catch (error) {
    const isMistake = error instanceof GameFileError && error.code === 'invalid-game';
    throw isMistake ? new GameFileError(error.problems, 'invalid-tuning') : error;
  }
}
