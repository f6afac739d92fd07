import { copyFileSync, mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { FALLBACK_FACES, INTER_FACES } from '../src/draw/node/fonts.ts';

/** The package that each family comes from. */
export const FONT_PACKAGES: Readonly<Record<string, string>> = {
  Inter: '@expo-google-fonts/inter',
  NotoSansSC: '@expo-google-fonts/noto-sans-sc',
  NotoSansSymbols2: '@expo-google-fonts/noto-sans-symbols-2',
  NotoEmoji: '@expo-google-fonts/noto-emoji',
};

/** Where a face, such as `Inter_700Bold`, lies in its package. */
export function fontSource(face: string): string {
  const [family = '', ...style] = face.split('_');
  return createRequire(import.meta.url).resolve(`${FONT_PACKAGES[family]}/${style.join('_')}/${face}.ttf`);
}

/** Takes the faces that pictures use, 14 MB, out of packages that hold every weight, 105 MB. */
export function copyFonts(folder: string): void {
  mkdirSync(folder, { recursive: true });
  for (const face of [...INTER_FACES, ...FALLBACK_FACES]) copyFileSync(fontSource(face), join(folder, `${face}.ttf`));
}
