import type { Plugin } from 'vite';

/**
 * Rewrites one chunk so that V8 can fold its bindings into the code that uses them, which makes the rules nearly twice
 * as fast. V8 reads and checks an exported binding at every use, even within its own module, so copies are exported.
 * It does the same for a declared function, which might be assigned to, so those become constants.
 */
export const constantBindings = (chunkName: string): Plugin => ({
  name: 'constant-bindings',
  renderChunk(code, { name }) {
    if (name !== chunkName) return null;
    const hoisted: string[] = [];
    const rest: string[] = [];
    const variables = new Set<string>();
    for (const node of this.parse(code).body) {
      const text = code.slice(node.start, node.end);
      if (node.type === 'FunctionDeclaration') {
        hoisted.push(`const ${node.id?.name} = ${text};`);
      } else if (node.type === 'ExportNamedDeclaration' && !node.declaration && !node.source) {
        for (const { local, exported } of node.specifiers) {
          const [inner, outer] = [local, exported].map(({ start, end }) => code.slice(start, end));
          if (variables.has(`${inner}`)) this.error(`a copy of ${inner} would not follow assignments to it`);
          rest.push(`const exported$${outer} = ${inner};`, `export { exported$${outer} as ${outer} };`);
        }
      } else {
        if (node.type === 'VariableDeclaration' && node.kind === 'let')
          for (const { id } of node.declarations) variables.add(code.slice(id.start, id.end));
        rest.push(text);
      }
    }
    return [...hoisted, ...rest].join('\n');
  },
});
