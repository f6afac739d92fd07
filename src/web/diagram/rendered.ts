import { WORDS } from './words.ts';

/** An SVG, with the size and description that are read from it. */
export interface RenderedDiagram {
  readonly svg: string;
  /** In pixels. */
  readonly width: number;
  readonly height: number;
  /** In the units of its drawing. Hands and a caption make it taller than its board. */
  readonly across: number;
  readonly down: number;
  /** Its title, then `describePosition`'s words, then its marks. */
  readonly words: string;
}

export function parseRendered(svg: string): RenderedDiagram {
  const root = new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;
  const numbers = (name: string): number[] => (root.getAttribute(name) ?? '').split(' ').map(Number);
  const text = (name: string): string => root.querySelector(name)?.textContent ?? '';
  const [[width = 0], [height = 0], [, , across = 1, down = 1]] = [
    numbers('width'),
    numbers('height'),
    numbers('viewBox'),
  ];
  return { svg, width, height, across, down, words: WORDS.described(text('title'), text('desc')) };
}
