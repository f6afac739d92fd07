import { type RenderedImage, Resvg } from '@resvg/resvg-js';
import { rendererFonts } from './fonts.ts';
import { outlineForeignText } from './outlines.ts';
import { malformed } from './xml.ts';

/** Draws an SVG at its own size. The machine's fonts serve only for scripts that ours lack, so it looks the same everywhere. */
export async function rasterise(given: string, background?: string): Promise<RenderedImage> {
  const svg = await outlineForeignText(given);
  const font = svg.includes('<text') ? rendererFonts() : { loadSystemFonts: false };
  try {
    return new Resvg(svg, { font, background, dpi: 96, logLevel: 'off' }).render();
  } catch (error) {
    throw malformed((error as Error).message);
  }
}
