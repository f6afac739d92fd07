/**
 * Keeps the deferred parts out of the pages' engine. A part's caller is given empty variables in place of its imports,
 * and a module of the part's own fills them. A shipped game's module imports those that its file calls for, and
 * whatever can open any other file imports them all. So a game is never compiled before its parts have come.
 */
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin, parseSync } from 'vite';
import { SHIPPED_JSON } from '../src/game/shipped-json.generated.ts';
import { DEFERRED_PARTS, partsFor } from './deferred-parts.ts';

const inSource = (path: string): string => normalizePath(fileURLToPath(new URL(`../src/${path}`, import.meta.url)));

const SLOTS = '\0slots:';
const PART = 'deferred:';

const exportsOf = (id: string): string[] =>
  parseSync(id, readFileSync(id, 'utf8')).module.staticExports.flatMap(({ entries }) =>
    entries.flatMap(({ exportName, isType }) => (isType ? [] : (exportName.name ?? []))),
  );

function slotsCode(id: string): string {
  const names = exportsOf(id);
  return `export let ${names}; export function fillSlots(values) { [${names}] = values; }`;
}

const fillCode = (id: string, index: number): string =>
  `import * as real${index} from ${JSON.stringify(id)};
   import { fillSlots as fill${index} } from ${JSON.stringify(SLOTS + id)};
   fill${index}([${exportsOf(id).map((name) => `real${index}.${name}`)}]);`;

function partsImportedBy(id: string, code: string): string[] {
  const game = /\/game\/shipped-files\/(.+)\.generated\.ts$/.exec(id)?.[1];
  if (game) return partsFor(JSON.parse(SHIPPED_JSON[game] ?? ''));
  // Every game file goes through `assemble` before it is compiled.
  const opensAnyFile = /import \{[^}]*\bassemble\b[^}]*\} from/.test(code) && id !== inSource('game/shipped.ts');
  return opensAnyFile ? Object.keys(DEFERRED_PARTS) : [];
}

export const defer = (): Plugin => ({
  name: 'defer',
  enforce: 'pre',
  async resolveId(source, importer) {
    if (source.startsWith(SLOTS)) return source;
    if (source.startsWith(PART)) return { id: `\0${source}`, moduleSideEffects: true };
    const parts = Object.values(DEFERRED_PARTS).filter(({ caller }) => inSource(caller) === importer);
    if (parts.length === 0) return undefined;
    const id = (await this.resolve(source, importer))?.id;
    return parts.some(({ modules }) => modules.some((path) => inSource(path) === id)) ? SLOTS + id : undefined;
  },
  load(id) {
    if (id.startsWith(SLOTS)) return { code: slotsCode(id.slice(SLOTS.length)), moduleType: 'js' };
    if (!id.startsWith(`\0${PART}`)) return undefined;
    return DEFERRED_PARTS[id.slice(PART.length + 1)]?.modules.map(inSource).map(fillCode).join('\n');
  },
  transform(code, id) {
    const imports = partsImportedBy(id, code).map((name) => `import '${PART}${name}';`);
    return imports.length > 0 ? `${code}\n${imports.join('\n')}` : undefined;
  },
});
