import { describe, expect, test } from 'vitest';
import { defaultTuning } from '../../src/draw/index.ts';
import { lettering } from '../../src/draw/lettering.ts';
import { paletteOf, sideColour } from '../../src/draw/palette.ts';
import { drawPiece } from '../../src/draw/piece.ts';
import { ART, type Art } from '../../src/rules/art.ts';
import { difference, type Raster, rasterise } from './picture.ts';

/** One cell at a phone's size. */
const cell = (background: string, markup: string): Raster =>
  rasterise(
    '<svg xmlns="http://www.w3.org/2000/svg" width="36" height="36" viewBox="-22.5 -22.5 45 45">' +
      `<path fill="${background}" d="M-30-30h60v60h-60z"/>${markup}</svg>`,
  );

const WALNUT = defaultTuning.finishes.walnut!;
const SETS = Object.keys(defaultTuning.pieceSets);

function markupOf(
  art: Art | undefined,
  colour: string,
  backgrounds: readonly string[],
  id: string,
  letter = 'X',
): string {
  const set = defaultTuning.pieceSets[id]!;
  const own = sideColour(colour, '#ffffff', set);
  return drawPiece({ art, letter }, (form) => paletteOf(own, backgrounds, set, form), set.kingHeight).markup;
}

const WOODS = [WALNUT.light, WALNUT.dark];
const BLACK_AND_ORANGE = ['#51443d', '#e3a05e'];

const SIDES = [
  ['white on walnut', '#ffffff', WOODS],
  ['black on walnut', '#000000', WOODS],
  ['blue on walnut', '#2f5fa8', WOODS],
  ['black on its own colour', '#000000', BLACK_AND_ORANGE],
  ['orange on its own colour', '#e3a05e', BLACK_AND_ORANGE],
] as const;

describe.each(SETS.flatMap((set) => SIDES.map((side) => [set, ...side] as const)))(
  '%s, %s, at 36 px',
  (set, _, colour, backgrounds) => {
    test.each(backgrounds)('every piece shows on %s, and differs from every other', (background) => {
      const bare = cell(background, '');
      const pictures = ART.map((art) => ({ art, raster: cell(background, markupOf(art, colour, backgrounds, set)) }));
      for (const [index, { art, raster }] of pictures.entries()) {
        expect(difference(raster, bare), art).toBeGreaterThan(0.06);
        for (const other of pictures.slice(0, index)) {
          expect(difference(raster, other.raster), `${art} and ${other.art}`).toBeGreaterThan(0.05);
        }
      }
    });
  },
);

test.each(ART)('%s stays inside its cell, halo and all', (art) => {
  const { pixels } = rasterise(
    '<svg xmlns="http://www.w3.org/2000/svg" width="110" height="110" viewBox="-27.5 -27.5 55 55">' +
      `${markupOf(art, '#2a2421', BLACK_AND_ORANGE, 'carved-walnut')}</svg>`,
  );
  const outside = (at: number): boolean => at < 10 || at >= 100;
  const strays = pixels.filter(
    (value, at) => at % 4 === 3 && value > 64 && (outside((at >> 2) % 110) || outside(Math.floor((at >> 2) / 110))),
  );
  expect(strays).toHaveLength(0);
});

test.each(SETS.flatMap((set) => ['#ffffff', '#000000'].map((colour) => [set, colour])))(
  'in %s, the %s King is 0.84 of a square tall',
  (set, colour) => {
    const { pixels } = rasterise(
      `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="200" viewBox="-22.5 -22.5 45 45">${markupOf('king', colour, WOODS, set)}</svg>`,
    );
    const rows = new Set(
      [...pixels.keys()].filter((at) => at % 4 === 3 && pixels[at]! > 127).map((at) => Math.floor(at / 800)),
    );
    expect(Math.abs(rows.size / 200 - 0.84)).toBeLessThan(0.008);
  },
);

test('a piece with no art is a disc with its letter', () => {
  const disc = (letter: string): Raster =>
    cell(WALNUT.dark, markupOf(undefined, '#ffffff', WOODS, 'carved-walnut', letter));
  expect(difference(disc('A'), disc('B'))).toBeGreaterThan(0.02);
});

describe('lettering', () => {
  const write = (text: string): string => lettering([{ text, x: 0, y: 0 }], 20, '#000000');

  test('each letter and digit has an outline of its own', () => {
    const characters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789', '王'];
    expect(new Set(characters.map(write)).size).toBe(characters.length);
  });

  test('accents are dropped, and any other character is left as text', () => {
    expect(write('É')).toBe(write('E'));
    expect(write('<王한が')).toMatch(/^<text [^>]+>&lt;王한が<\/text>$/);
  });
});
