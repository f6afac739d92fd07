/** Text set in blocks, and blocks flowed into columns. */
import { num } from '../markup.ts';
import { type Face, wrap, write } from './typeset.ts';

/** From one baseline to the next, as a share of the type's size. */
export const LEADING = 1.36;

/** A column can surely hold this many blocks. */
const MAX_TOGETHER = 18;

/** Something in a column that is never split. Its markup starts at the origin. */
export interface Block {
  readonly height: number;
  readonly markup: () => string;
  /** The space above it, unless it heads a column. */
  readonly gap?: number;
  /** Whether the next block must share its column. */
  readonly holdsNext?: boolean;
}

/** A paragraph, line by line. It may break between columns, but never leaves a line alone. */
export function paragraph(text: string, face: Face, width: number, indent = 0): Block[] {
  return wrap(text, face, width - indent).map((line, index, all) => ({
    height: LEADING * face.size,
    markup: () => write(line, { x: indent, y: face.size }, face),
    holdsNext: all.length > 1 && (index === 0 || index === all.length - 2),
  }));
}

/** Blocks kept together, where they are few enough. */
export const together = (blocks: readonly Block[]): Block[] =>
  blocks.length > MAX_TOGETHER
    ? [...blocks]
    : blocks.map((block, index) => ({ ...block, holdsNext: index < blocks.length - 1 }));

/** A paragraph with a bullet. */
export function listItem(text: string, size: number, width: number): Block[] {
  const [first, ...rest] = together(paragraph(text, { size }, width, size));
  const bullet = `<circle cx="${num(0.25 * size)}" cy="${num(0.68 * size)}" r="${num(0.14 * size)}"/>`;
  return first ? [{ ...first, gap: 0.15 * size, markup: () => bullet + first.markup() }, ...rest] : [];
}

export type Column = [block: Block, fromTop: number][];

/** Flows blocks into columns of a height. */
export function flow(blocks: readonly Block[], height: number): Column[] {
  const columns: Column[] = [[]];
  let y = 0;
  for (let start = 0, end = 0; start < blocks.length; start = end) {
    while (blocks[end++]?.holdsNext);
    const group = blocks.slice(start, end);
    if (y > 0 && group.reduce((sum, block) => sum + (block.gap ?? 0) + block.height, y) > height) {
      columns.push([]);
      y = 0;
    }
    for (const block of group) {
      if (y > 0) y += block.gap ?? 0;
      columns.at(-1)?.push([block, y]);
      y += block.height;
    }
  }
  return columns;
}
