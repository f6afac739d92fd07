import { LRUCache } from 'lru-cache';
import { systemOutlines } from './system-outlines.ts';
import { textOfXml } from './xml.ts';

/** What Inter may lack: all but Latin-1 and the commonest signs. A picture with none of it loads no other font. */
const BEYOND_INTER = /[^ -~\u00a0-\u00ff–—‘’“”…•→−]/;

/** A text that owes nothing to the elements around it but its place. Ours are all so. */
const TEXT = /<text [^<>]*font-size=[^<>]*>[^<]*<\/text>/g;

/** Looking through fonts is slow, and every frame of a GIF has the same names. */
const cache = new LRUCache<string, string>({ max: 256 });

async function outlinesOf(texts: readonly string[]): Promise<string[]> {
  const { shippedOutline } = await import('./shipped-outlines.ts');
  const outlines = texts.map(shippedOutline);
  const others = texts.filter((_, index) => outlines[index] === undefined);
  const traced = others.length > 0 ? systemOutlines(others) : [];
  return outlines.map((outline) => outline ?? traced.shift() ?? '');
}

/** An SVG whose texts that Inter cannot set are outlines: from the package's other fonts, or else the machine's. */
export async function outlineForeignText(svg: string): Promise<string> {
  const foreign = new Set(svg.match(TEXT)?.filter((text) => BEYOND_INTER.test(textOfXml(text))));
  if (foreign.size === 0) return svg;
  // One picture may have more texts than the cache holds.
  const outlines = new Map(Array.from(foreign, (text) => [text, cache.get(text)]));
  const fresh = [...foreign].filter((text) => outlines.get(text) === undefined);
  const made = await outlinesOf(fresh);
  for (const [index, text] of fresh.entries()) {
    outlines.set(text, made[index]);
    cache.set(text, made[index]);
  }
  return svg.replace(TEXT, (text) => outlines.get(text) ?? text);
}
