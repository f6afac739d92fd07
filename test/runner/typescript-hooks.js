// Node's module hooks for the source. tsx would do, but it names every closure as it is made, which slows the rules.
import { fileURLToPath } from 'node:url';
import { transformWithOxc } from 'vite';

export async function load(url, context, nextLoad) {
  const { pathname } = new URL(url);
  if (pathname.endsWith('.css')) return { format: 'module', source: '', shortCircuit: true };
  if (!/\.tsx?$/.test(pathname)) return nextLoad(url, context);
  const { source } = await nextLoad(url, { ...context, format: 'module' });
  const { code, map } = await transformWithOxc(String(source), fileURLToPath(url), { sourcemap: true });
  const inlined = Buffer.from(JSON.stringify(map)).toString('base64');
  return { format: 'module', source: `${code}\n//# sourceMappingURL=data:application/json;base64,${inlined}` };
}
