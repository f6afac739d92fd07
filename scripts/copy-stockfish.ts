import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const FILES = {
  'stockfish.js': 'bin/stockfish-19-lite-single.js',
  'stockfish.wasm': 'bin/stockfish-19-lite-single.wasm',
  'Copying.txt': 'Copying.txt',
};

/** Takes the one small build out of Stockfish's 200 MB package, with its licence and its source's address. */
export function copyStockfish(folder: string): void {
  const source = dirname(createRequire(import.meta.url).resolve('stockfish/package.json'));
  mkdirSync(folder, { recursive: true });
  for (const [name, path] of Object.entries(FILES)) copyFileSync(join(source, path), join(folder, name));
  const { version } = JSON.parse(readFileSync(join(source, 'package.json'), 'utf8'));
  writeFileSync(join(folder, 'Source.txt'), `https://github.com/nmrugg/stockfish.js/tree/v${version}\n`);
  // In Node it runs only as CommonJS.
  writeFileSync(join(folder, 'package.json'), '{ "type": "commonjs" }\n');
}
