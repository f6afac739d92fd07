import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { outlineForeignText } from '../../src/draw/node/outlines.ts';
import { shippedOutline } from '../../src/draw/node/shipped-outlines.ts';
import { drawSvg, printout, toGif, toPdf, toPng } from '../../src/draw/node.ts';
import { loadGame } from '../../src/game/index.ts';
import { difference, rasterise } from './picture.ts';

const chess = await loadGame('chess');
const titled = (title: string): string => drawSvg(chess.empty(), { title });
const sheet = (title: string): string => printout(chess, { title, sheets: ['board'] }).sheets[0]!.svg;

const outlined = async (svg: string) => (await outlineForeignText(svg)).replace(/<title>.*<\/title>/, '');

const hasHebrew = existsSync('/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf');

test('only a line in a script with no outlines needs a font', () => {
  const svg = drawSvg(chess.empty(), { title: 'Таль', players: { White: '丁立人', Black: 'Nguyễn' } });
  expect(svg.match(/(?<=<text[^>]*>)[^<]*/g)).toEqual(['丁立人']);
});

const line = (text: string, attributes = '') => `<text x="200" y="30" font-size="20"${attributes}>${text}</text>`;

/** The first and last columns that a line marks, drawn with no font at all. */
function inkOf(markup: string): [number, number] {
  const { pixels } = rasterise(`<svg xmlns="http://www.w3.org/2000/svg" width="400" height="40">${markup}</svg>`);
  const columns = [...pixels.keys()].filter((at) => at % 4 === 3 && pixels[at]! > 64).map((at) => (at >> 2) % 400);
  return [Math.min(...columns), Math.max(...columns)];
}

test.each(['将军', '將軍', '詰みの問題', 'カタカナ', '🏆', '👨‍👩‍👧', '🇯🇵', '👍🏽', '1️⃣', '♞'])(
  'the package’s own fonts draw %s, each sign as one',
  (text) => {
    const signs = [...new Intl.Segmenter().segment(text)].length;
    const [left, right] = inkOf(shippedOutline(line(text))!);
    expect(left).toBeGreaterThanOrEqual(200);
    expect((right - left) / signs).toBeGreaterThan(10);
    expect((right - left) / signs).toBeLessThan(24);
  },
);

test('a mixed line keeps its anchor, and one that Inter has stays text', () => {
  const [left, right] = inkOf(shippedOutline(line('Mate 将军 🏆', ' text-anchor="middle"'))!);
  expect(Math.abs((left + right) / 2 - 200)).toBeLessThan(2);
  expect(shippedOutline(line('Таль, Nguyễn'))).toBe(line('Таль, Nguyễn'));
});

test('a caption and a printed title are drawn, in every format', async () => {
  for (const draw of [titled, sheet]) {
    const [one, other] = [await outlined(draw('象棋 🏆')), await outlined(draw('将棋 🐉'))];
    expect(one).not.toMatch(/象|🏆/u);
    expect(difference(rasterise(one), rasterise(other))).toBeGreaterThan(0);
  }
  const svg = drawSvg(chess.empty(), { title: '詰み 🏆', players: { White: '丁立人' }, size: 90 });
  const files = await Promise.all([toPng(svg), toGif([svg]), toPdf([svg, sheet('象棋 🏆')])]);
  expect(files.map((file) => Buffer.from(file).toString('latin1', 1, 4))).toEqual(['PNG', 'IF8', 'PDF']);
});

test.skipIf(!hasHebrew)('the machine’s fonts give outlines for what Inter lacks', async () => {
  for (const draw of [titled, sheet]) {
    const [one, other] = [await outlined(draw('שח')), await outlined(draw('מט'))];
    expect(one).not.toMatch(/[א-ת]/);
    expect(one).not.toBe(other);
  }
  expect((await toPdf([sheet('שח')])).length).toBeGreaterThan(1000);
});

test('a character that no font has is refused, not drawn as a box', async () => {
  const title = 'a\u{50001}';
  for (const make of [() => toPng(titled(title)), () => toGif([titled(title)]), () => toPdf([sheet(title)])])
    await expect(make()).rejects.toMatchObject({
      code: 'invalid-argument',
      message: expect.stringMatching(
        /no font for `\u{50001}`.* Change that text, or have whoever runs Boardwright install/u,
      ),
    });
});
