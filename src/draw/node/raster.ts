import { type RenderedImage, Resvg } from '@resvg/resvg-js';
import { interFonts } from './fonts.ts';
import { outlineForeignText } from './outlines.ts';
import { malformed } from './xml.ts';

/** Draws an SVG at its own size. The machine's fonts serve only for scripts that Inter lacks, so it looks the same everywhere. */
export function rasterise(given: string, background?: string): RenderedImage {
  const svg = outlineForeignText(given);
  const font = svg.includes('<text') ? interFonts() : { loadSystemFonts: false };
  try {
    return new Resvg(svg, { font, background, dpi: 96, logLevel: 'off' }).render();
  } catch (error) {
    throw malformed((error as Error).message);
  }
}
