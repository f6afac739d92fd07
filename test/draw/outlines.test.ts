import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { outlineForeignText } from '../../src/draw/node/outlines.ts';
import { drawSvg, printout, toGif, toPdf, toPng } from '../../src/draw/node.ts';
import { loadGame } from '../../src/game/index.ts';

const chess = await loadGame('chess');
const titled = (title: string): string => drawSvg(chess.empty(), { title });
const sheet = (title: string): string => printout(chess, { title, sheets: ['board'] }).sheets[0]!.svg;

const hasHebrew = existsSync('/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf');

test('only a line in a script with no outlines needs a font', () => {
  const svg = drawSvg(chess.empty(), { title: 'Таль', players: { White: '丁立人', Black: 'Nguyễn' } });
  expect(svg.match(/(?<=<text[^>]*>)[^<]*/g)).toEqual(['丁立人']);
});

test.skipIf(!hasHebrew)('the machine’s fonts give outlines for what Inter lacks', async () => {
  for (const draw of [titled, sheet]) {
    const [one, other] = ['שח', 'מט'].map((title) => outlineForeignText(draw(title)).replace(/<title>.*<\/title>/, ''));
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
      message: expect.stringContaining('No installed font has'),
    });
});
