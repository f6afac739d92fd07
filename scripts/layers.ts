import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join, relative, sep } from 'node:path';
import { parseSync } from 'vite';

/** A folder of src/ imports only from itself and from those before it. */
const LAYERS = ['rules', 'formats', 'game', 'records', 'sudoku', 'players', 'draw', 'club', 'server', 'web', 'cli'];

/** What runs only in Node. Nothing else may import it, or Node's own modules. */
const NODE_ONLY = [
  'server/',
  'cli/',
  'game/files.ts',
  'game/node.ts',
  'draw/node',
  'players/node',
  'players/solver/node',
];

const isNodeOnly = (path: string): boolean => NODE_ONLY.some((start) => path.startsWith(start));
const layerOf = (path: string): number => LAYERS.indexOf(path.split('/')[0] ?? '');

/** What a module imports or exports from, statically or not, types included. */
function requestsOf(path: string, text: string): string[] {
  const { module, errors } = parseSync(path, text);
  if (errors[0]) throw new Error(`${path}: ${errors[0].message}`);
  return [
    ...module.staticImports.map(({ moduleRequest }) => moduleRequest.value),
    ...module.staticExports.flatMap(({ entries }) =>
      entries.flatMap(({ moduleRequest }) => moduleRequest?.value ?? []),
    ),
    ...module.dynamicImports.map(({ moduleRequest }) => text.slice(moduleRequest.start + 1, moduleRequest.end - 1)),
  ];
}

function violationOf(path: string, request: string): string | undefined {
  if (!request.startsWith('.')) return isBuiltin(request) && !isNodeOnly(path) ? 'which runs only in Node' : undefined;
  const target = join(dirname(path), request).replaceAll(sep, '/');
  if (layerOf(target) < 0) return 'which is in no layer';
  if (layerOf(target) > layerOf(path)) return 'which is in a later layer';
  if (target.startsWith('web/') && !path.startsWith('web/')) return 'which runs only in a browser';
  return isNodeOnly(target) && !isNodeOnly(path) ? 'which runs only in Node' : undefined;
}

/** Every import under a source folder that runs the wrong way, and how many files were read. */
export function checkLayers(root: string): { files: number; faults: string[] } {
  const paths = readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && /\.tsx?$/.test(entry.name))
    .map((entry) => relative(root, join(entry.parentPath, entry.name)).replaceAll(sep, '/'));
  const faults = paths.sort().flatMap((path) => {
    if (layerOf(path) < 0) return [`${path} is in no layer`];
    return [...new Set(requestsOf(path, readFileSync(join(root, path), 'utf8')))].flatMap((request) => {
      const fault = violationOf(path, request);
      return fault ? [`${path} imports ${request}, ${fault}`] : [];
    });
  });
  return { files: paths.length, faults };
}
