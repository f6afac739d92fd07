// Checks that the imports in src/ run one way: `npm run imports`.
import { fileURLToPath } from 'node:url';
import { checkLayers } from './layers.ts';

const { files, faults } = checkLayers(fileURLToPath(new URL('../src', import.meta.url)));
for (const fault of faults) console.error(`src/${fault}`);
console.log(`Checked the imports of ${files} files: ${faults.length} run the wrong way.`);
process.exitCode = files > 0 && faults.length === 0 ? 0 : 1;
