import { systemOutlines } from './system-outlines.ts';
import { textOfXml } from './xml.ts';

/** What Inter may lack: all but Latin-1 and the commonest signs. A picture with none of it loads no other font. */
const BEYOND_INTER = /[^ -~\u00a0-\u00ff–—‘’“”…•→−]/;

/** A text that owes nothing to the elements around it but its place. Ours are all so. */
const TEXT = /<text [^<>]*font-size=[^<>]*>[^<]*<\/text>/g;

const MAX_KEPT = 256;

/** Looking through fonts is slow, and every frame of a GIF has the same names. */
const cache = new Map<string, string>();

async function cacheOutlines(texts: readonly string[]): Promise<void> {
  const { shippedOutline } = await import('./shipped-outlines.ts');
  const outlines = texts.map(shippedOutline);
  const others = texts.filter((_, index) => outlines[index] === undefined);
  const traced = others.length > 0 ? systemOutlines(others) : [];
  for (const [index, text] of texts.entries()) cache.set(text, outlines[index] ?? traced.shift() ?? '');
}

/** An SVG whose texts that Inter cannot set are outlines: from the package's other fonts, or else the machine's. */
export async function outlineForeignText(svg: string): Promise<string> {
  const foreign = new Set(svg.match(TEXT)?.filter((text) => BEYOND_INTER.test(textOfXml(text))));
  if (foreign.size === 0) return svg;
  if (cache.size > MAX_KEPT) cache.clear();
  const fresh = [...foreign].filter((text) => !cache.has(text));
  if (fresh.length > 0) await cacheOutlines(fresh);
  return svg.replace(TEXT, (text) => cache.get(text) ?? text);
}
