import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { FONT_PACKAGES } from './copy-fonts.ts';

const root = fileURLToPath(new URL('..', import.meta.url));

/** Packages that reach `dist` by other ways than the bundler: copied, read for their art, or built into the service worker. */
const COPIED = ['stockfish', 'cm-chessboard', ...Object.values(FONT_PACKAGES), 'workbox-core', 'workbox-precaching'];

const PACKAGE = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[sc]e|copying)/i;

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
  if (files.length === 0) throw new Error(`${name} is bundled, and has no licence file.`);
  const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return [`## ${name} ${version} (${license})`, ...texts].join('\n\n');
}

/** The credits, and the licence of every package that a build takes anything from. */
export class Licences {
  readonly #folders = new Set(COPIED.map((name) => join(root, 'node_modules', name).replaceAll('\\', '/')));

  gather(): Plugin {
    return {
      name: 'licences',
      renderChunk: (_code, { moduleIds }) => {
        for (const id of moduleIds) {
          const folder = PACKAGE.exec(id.replace(/^\0/, '').replaceAll('\\', '/'))?.[0];
          if (folder) this.#folders.add(folder);
        }
      },
    };
  }

  text(): string {
    const own = (file: string): string => readFileSync(join(root, file), 'utf8').trim();
    const notices = [...this.#folders].sort().map(noticeOf);
    return `${[own('CREDITS.md'), '# Licences', '## Boardwright (MIT)', own('LICENSE'), ...notices].join('\n\n')}\n`;
  }
}
