import { expect, test } from 'vitest';
import { defaultTuning, drawSvg } from '../../src/draw/index.ts';
import { loadGame } from '../../src/game/index.ts';
import { inBrowser } from '../browser/site.ts';
import { difference, type Raster, rasterise } from './picture.ts';

const finishes = Object.keys(defaultTuning.finishes);
const sets = Object.keys(defaultTuning.pieceSets);

/** Every finish, set, board shape and form of piece, at least once. */
const SAMPLES = await Promise.all(
  ['crazyhouse', 'jetan', 'xiangqi', 'glinski', 'pretwa', 'modern-courier'].map(async (id, index) => {
    const start = (await loadGame(id)).start();
    const [from = '', to = ''] = start.moves()[0]!.cells;
    const style = { finish: finishes[index % finishes.length], pieces: sets[index % sets.length] };
    const marks = { arrows: [{ from, to }], lastMove: [from], squares: [to], title: 'Été <1>', coordinates: true };
    return { id, svg: drawSvg(start, { ...style, ...marks, size: 600 }) };
  }),
);

const onWhite = (svg: string): Raster => rasterise(svg.replace('</desc>', '$&<path fill="#fff" d="M0 0h999v999H0z"/>'));

inBrowser('diagrams in Chromium', (site) => {
  test.each(SAMPLES)('$id looks as it does in resvg', async ({ svg }) => {
    const page = await site.visit('/healthz');
    // The shared browser does not rasterise pages, so a screenshot would be blank.
    const drawn = await page.evaluate(
      async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        const canvas = Object.assign(document.createElement('canvas'), { width: image.width, height: image.height });
        const context = canvas.getContext('2d')!;
        context.fillStyle = '#fff';
        context.fillRect(0, 0, canvas.width, canvas.height);
        context.drawImage(image, 0, 0);
        return canvas.toDataURL();
      },
      `data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`,
    );
    const expected = onWhite(svg);
    const size = `width="${expected.width}" height="${expected.height}"`;
    const seen = rasterise(`<svg xmlns="http://www.w3.org/2000/svg" ${size}><image ${size} href="${drawn}"/></svg>`);
    expect(difference(seen, expected)).toBeLessThan(0.01);
  });
});

test('every finish and every set gives every game a look of its own', async () => {
  for (const id of ['chess', 'jetan', 'xiangqi', 'pretwa', 'glinski']) {
    const start = (await loadGame(id)).start();
    const pictures = finishes.flatMap((finish) => sets.map((pieces) => drawSvg(start, { finish, pieces })));
    expect(new Set(pictures).size).toBe(finishes.length * sets.length);
    for (const svg of pictures) {
      expect(svg).not.toMatch(/NaN|undefined|Infinity/);
      const ids = [...svg.matchAll(/ id="(\w+)"/g)].map(([, name]) => name);
      const wanted = [...svg.matchAll(/(?:href="|url\()#(\w+)/g)].map(([, name]) => name);
      expect(new Set(wanted)).toEqual(new Set(ids));
    }
  }
});
