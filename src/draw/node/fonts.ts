import { createRequire } from 'node:module';
import type { ResvgRenderOptions } from '@resvg/resvg-js';

/** The name of one of Inter's four plain faces. */
export const interFace = (bold: boolean, italic: boolean): string =>
  `Inter_${bold ? '700Bold' : '400Regular'}${italic ? '_Italic' : ''}`;

export const INTER_FACES = [false, true].flatMap((bold) => [interFace(bold, false), interFace(bold, true)]);

export const EMOJI_FACE = 'NotoEmoji_500Medium';

/** For what Inter lacks, in order of preference: Chinese and Japanese, figurines and other symbols, and emoji. */
export const FALLBACK_FACES = ['NotoSansSC_500Medium', 'NotoSansSymbols2_400Regular', EMOJI_FACE];

/** The build copies each of these faces into the package. */
export const fontFile = (face: string): string => createRequire(import.meta.url).resolve(`#fonts/${face}.ttf`);

/** Some faces as the renderer's only fonts. */
export const rendererFonts = (faces = INTER_FACES): NonNullable<ResvgRenderOptions['font']> => ({
  loadSystemFonts: false,
  fontFiles: faces.map(fontFile),
  defaultFontFamily: 'Inter',
  sansSerifFamily: 'Inter',
});
