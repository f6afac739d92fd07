import type { Plugin } from 'vite';

/**
 * Makes a chunk export copies of its bindings. V8 keeps an exported binding in a cell that it reads and checks at every
 * use, even within the binding's own module, while it folds a private constant into the code. The rules run 1.7 times
 * as fast for it. A copy does not follow later assignments, so the chunk must export no `let`.
 */
export const constantExports = (chunkName: string): Plugin => ({
  name: 'constant-exports',
  renderChunk(code, { name }) {
    if (name !== chunkName) return null;
    const list = /^export \{ (.+) \};$/m.exec(code);
    if (!list) return this.error(`the chunk ${name} has no list of exports`);
    const bindings = list[1]!.split(', ').map((binding) => binding.split(' as '));
    const variable = bindings.find(([local]) => code.includes(`\nlet ${local} `) || code.includes(`\nlet ${local};`));
    if (variable) return this.error(`the chunk ${name} exports ${variable[0]}, which is not a constant`);
    const copies = bindings.map(([local]) => `const exported$${local} = ${local};\n`);
    const exports = bindings.map(([local, outer = local]) => `exported$${local} as ${outer}`);
    return code.replace(list[0], () => `${copies.join('')}export { ${exports.join(', ')} };`);
  },
});
