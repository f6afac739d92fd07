import { expect, test } from 'vitest';
import { CHARACTERS } from '../../src/draw/art/characters.generated.ts';
import { geometryOf } from '../../src/draw/geometry.ts';
import { defaultTuning, drawSvg, printout } from '../../src/draw/index.ts';
import { pageLayoutOf } from '../../src/draw/page-layout.ts';
import { type Game, loadGame, parseGame } from '../../src/game/index.ts';
import { difference, rasterise } from './picture.ts';

const xiangqi = await loadGame('xiangqi');
const variant = (keys: string) => parseGame(`format: 1\nname: Mine\nextends: xiangqi\n${keys}`);
const OUTLINES = Object.values(CHARACTERS).flat();
const charactersIn = (svg: string): number => OUTLINES.filter((outline) => svg.includes(outline)).length;

test('each side’s pieces bear their own characters, as outlines, on screen and on paper', () => {
  const svg = drawSvg(xiangqi.start());
  expect([new Set(OUTLINES).size, charactersIn(svg), svg.includes('<text')]).toEqual([14, 14, false]);
  expect(drawSvg(xiangqi.position('9/9/9/9/9/9/9/9/9/4K4'))).toContain(CHARACTERS.general[0]);
  expect(charactersIn(printout(xiangqi, { sheets: ['pieces'] }).toSvg())).toBe(14);
});

test('the ivory set keeps the pictures, and so does a game that asks for them', async () => {
  expect(charactersIn(drawSvg(xiangqi.start(), { pieces: 'ivory-and-gold' }))).toBe(0);
  expect(charactersIn(drawSvg((await variant('look: { tokens: pictures }')).start()))).toBe(0);
});

test('on a phone, a third of what the pieces cover differs from each set to the next', () => {
  const sets = Object.keys(defaultTuning.pieceSets).map((pieces) => rasterise(drawSvg(xiangqi.start(), { pieces })));
  const covered = (32 * Math.PI * 0.45 ** 2) / (9.32 * 10.32);
  for (const [index, set] of sets.entries())
    expect(difference(set, sets.at(index - 1)!) / covered).toBeGreaterThan(1 / 3);
});

/** The labels along the top of the picture and along the bottom, from the left. */
function edgesOf(game: Game, turned: boolean): string[] {
  const { labels, height, margin } = geometryOf(pageLayoutOf(game.board), turned, true);
  const along = (edge: number) => labels.filter(({ y }) => y === edge).sort((one, other) => one.x - other.x);
  return [margin / 2, height - margin / 2].map((edge) => along(edge).reduce((row, { text }) => row + text, ''));
}

test('each side’s files are numbered from its own right, as its moves have them', () => {
  for (const turned of [false, true]) expect(edgesOf(xiangqi, turned)).toEqual(['123456789', '987654321']);
  const red = xiangqi.start().read('C2=5')[0]!;
  const black = xiangqi.start().play(red).read('H2+3')[0]!;
  const fileOf = (cell: string, isRed: boolean) => {
    const { x } = xiangqi.board.cells.find(({ name }) => name === cell)!;
    return xiangqi.board.labels.find((label) => label.x === x && label.y < 0 === isRed)!.text;
  };
  expect(red.cells.map((cell) => fileOf(cell, true))).toEqual(['2', '5']);
  expect(black.cells.map((cell) => fileOf(cell, false))).toEqual(['2', '3']);
});

test('the numbers follow the notation, whatever the game', async () => {
  const lettered = await variant('notation: { moves: algebraic }');
  expect(edgesOf(lettered, false)).toEqual(['', 'abcdefghi']);
  expect(lettered.fingerprint).toBe(xiangqi.fingerprint);
  const numbered = await parseGame('format: 1\nname: Mine\nextends: chess\nnotation: { moves: wxf }');
  expect(edgesOf(numbered, false)).toEqual(['12345678', '87654321']);
});
