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

/** Each file of a mechanism belongs to a layer by its name. Any other is part of its rules. */
const MECHANISM_PARTS: readonly (readonly [name: RegExp, layer: string])[] = [
  [/(schema|read|text)(\.generated)?\.ts$/, 'formats'],
  [/(words|api)(\.generated)?\.ts$/, 'game'],
];

/** These know no mechanism. They reach all of them through the hooks of `rules/core/hooks.ts`. */
const KERNEL = [
  'rules/board/',
  'rules/compile/',
  'rules/core/',
  'rules/play/',
  'players/search/',
  'players/evaluation/',
];

/** The layer of a path from `src`. */
export function layerOf(path: string): string {
  const [folder = ''] = path.split('/');
  return folder === 'mechanisms' ? (MECHANISM_PARTS.find(([name]) => name.test(path))?.[1] ?? 'rules') : folder;
}

const rankOf = (path: string): number => LAYERS.indexOf(layerOf(path));
const targetOf = (path: string, request: string): string => join(dirname(path), request).replaceAll(sep, '/');
const mechanismOf = (path: string): string | undefined => /^mechanisms\/([^/]+)\//.exec(path)?.[1];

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
  const target = targetOf(path, request);
  if (rankOf(target) < 0) return 'which is in no layer';
  if (rankOf(target) > rankOf(path)) return 'which is in a later layer';
  if (target.startsWith('mechanisms/') && KERNEL.some((start) => path.startsWith(start))) return 'which is a mechanism';
  if (mechanismOf(path) && mechanismOf(target) && mechanismOf(path) !== mechanismOf(target))
    return 'which is another mechanism';
  if (target.startsWith('web/') && !path.startsWith('web/')) return 'which runs only in a browser';
  return isNodeOnly(target) && !isNodeOnly(path) ? 'which runs only in Node' : undefined;
}

/** One circle of imports for each import that closes one. */
function circlesIn(imports: ReadonlyMap<string, readonly string[]>): string[][] {
  const circles: string[][] = [];
  const seen = new Set<string>();
  const visit = (path: string, above: readonly string[]): void => {
    if (above.includes(path)) circles.push([...above.slice(above.indexOf(path)), path]);
    if (seen.has(path)) return;
    seen.add(path);
    for (const target of imports.get(path) ?? []) visit(target, [...above, path]);
  };
  for (const path of imports.keys()) visit(path, []);
  return circles;
}

/** Every import under a source folder that runs the wrong way or in a circle, and how many files were read. */
export function checkLayers(root: string): { files: number; faults: string[] } {
  const paths = readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && /\.tsx?$/.test(entry.name))
    .map((entry) => relative(root, join(entry.parentPath, entry.name)).replaceAll(sep, '/'));
  const imports = new Map<string, string[]>();
  const faults = paths.sort().flatMap((path) => {
    if (rankOf(path) < 0) return [`${path} is in no layer`];
    const requests = [...new Set(requestsOf(path, readFileSync(join(root, path), 'utf8')))];
    imports.set(
      path,
      requests.flatMap((request) => (request.startsWith('.') ? targetOf(path, request) : [])),
    );
    return requests.flatMap((request) => {
      const fault = violationOf(path, request);
      return fault ? [`${path} imports ${request}, ${fault}`] : [];
    });
  });
  const circles = circlesIn(imports).map((circle) => `${circle.join(' imports ')}, which is a circle`);
  return { files: paths.length, faults: [...faults, ...circles] };
}
