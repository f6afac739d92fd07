// The characters of xiangqi's pieces as outlines, so that a token needs no font.
import type { TOKENS } from '../../src/draw/art/tokens.ts';
import { openFont, outlineOf } from './glyphs.ts';
import { compact } from './path.ts';

/** Red's and then Black's. They differ for every piece, so that colour is not all that tells the sides apart. */
const WRITTEN: Readonly<Record<keyof typeof TOKENS, string>> = {
  general: '帥將',
  advisor: '仕士',
  elephant: '相象',
  horse: '傌馬',
  chariot: '俥車',
  cannon: '炮砲',
  soldier: '兵卒',
};

/** In the art's box: the centre of a token's face, and the side of a character's square. */
const CENTRE = { x: 20, y: 19.5 };
const SIZE = 21.5;

/** The share of that square's height from its middle down to the baseline. */
const BASELINE = 0.38;

export async function charactersModule(): Promise<string> {
  const font = await openFont('NotoSansSC_700Bold');
  const outline = (character: string): string =>
    compact(outlineOf(font, character, CENTRE.x - SIZE / 2, CENTRE.y + BASELINE * SIZE, SIZE), 10);
  const rows = Object.entries(WRITTEN).map(([art, pair]) => `  ${art}: ${JSON.stringify([...pair].map(outline))},`);
  return [
    '/*! Outlines from Noto Sans SC, copyright 2014-2021 Adobe. SIL Open Font License 1.1. */',
    'export const CHARACTERS = {',
    ...rows,
    '};',
  ].join('\n');
}
