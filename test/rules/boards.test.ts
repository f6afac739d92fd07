import { describe, expect, test } from 'vitest';
import { explain, parseGame } from '../../src/game/index.ts';
import { definitionOf } from '../../src/game/internal.ts';
import { counterparts } from '../../src/rules/board/board.ts';
import { neighboursOf, outlineOf } from '../../src/rules/board/outline.ts';

const fileOf = (board: string, move: string, white: string, black: string, more = ''): string => `format: 1
name: Test
sides: [White, Black]
board: { ${board} }
pieces: { Man: { letter: M, moves: { ${move} } } }
start: { pieces: { White: { Man: ${white} }, Black: { Man: ${black} } } }
end: { blocked: { lose: no moves } }
options: { span: { number: 3 to 19, default: 5 } }
${more}`;

const gameOn = (board: string, move = 'step: any', white = 'a1', black = 'b2') =>
  parseGame(fileOf(board, move, white, black));

const boardOf = async (board: string) => definitionOf(await gameOn(board, 'step: any', 'a1', 'a3')).board;
const namesOn = (board, cells: readonly number[]): string => cells.map((cell) => board.cells[cell].name).join(' ');
const cellOn = (board, name: string): number => board.cells.findIndex((cell) => cell.name === name);

async function reached(board: string, move: string, white: string, black: string): Promise<string> {
  const moves = (await gameOn(board, move, white, black)).start().actions();
  return [...new Set(moves.flatMap(({ cells }) => cells.slice(1).slice(-1)))].sort().join(' ');
}

const ALQUERQUE = 'files: 5, ranks: 5, play on: points, diagonals: every other point';
const CIRCULAR = 'rings: 4, spokes: 16, play on: cells';

describe('the outline', () => {
  test.each([
    ['files: 3, ranks: 4', 'a1 a4 c4 c1', 'a1 a2 a3 a4'],
    ['rhombus: 4', 'a1 d1 d4 a4', 'a1 b1 c1 d1'],
    ['triangle: 4', 'a1 d1 a4', 'a1 b1 c1 d1'],
    ['hexagon: 3', 'a1 a3 c5 e3 e1 c1', 'a1 a2 a3'],
  ])('of %s', async (spec, corners, firstSide) => {
    const board = await boardOf(spec);
    const outline = outlineOf(board);
    expect(namesOn(board, outline.corners)).toBe(corners);
    expect(namesOn(board, outline.sides[0])).toBe(firstSide);
    expect(outline.sides.map((side) => side[0])).toEqual(outline.corners);
  });
});

test.each([
  ['files: 3, ranks: 3', 'b2', 'a2 b1 b3 c2'],
  ['rhombus: 3', 'b2', 'a2 a3 b1 b3 c1 c2'],
  ['files: 3, ranks: 3, use: dark cells', 'a1', 'b2'],
  ['files: 4, ranks: 3, wrap: files', 'a1', 'a2 b1 d1'],
  [ALQUERQUE, 'a1', 'a2 b1 b2'],
  [ALQUERQUE, 'b1', 'a1 b2 c1'],
  [CIRCULAR, 'a1', 'a16 a2 b1'],
  ['rings: 2, spokes: 5, centre: false', 'a1', 'a2 a5 b1'],
])('on %s, the neighbours of %s are %s', async (spec, name, neighbours) => {
  const board = await boardOf(spec);
  const edges = neighboursOf(board)[cellOn(board, name)];
  expect(edges.map(({ to }) => board.cells[to].name).sort()).toEqual(neighbours.split(' '));
});

test.each([
  [ALQUERQUE, 'slide: diagonal', 'a1', 'e5', 'b2 c3 d4 e5'],
  [ALQUERQUE, 'step: any', 'c2', 'e5', 'b2 c1 c3 d2'],
  [ALQUERQUE, 'step: forward any', 'c3', 'e5', 'b4 c4 d4'],
  [ALQUERQUE, 'jump: any, capturing: enemy', 'b1', 'c2 b2', 'b3'],
  [ALQUERQUE, 'leap: 2 by 2', 'b1', 'e5', ''],
  ['files: 4, ranks: 4, play on: points, diagonals: a1 b2 d4', 'slide: diagonal', 'a1', 'd1', 'b2'],
  ['files: 4, ranks: 4, wrap: files', 'slide: right', 'c1', 'a4', 'a1 b1 d1'],
  ['files: 4, ranks: 4, wrap: files', 'slide: forward left', 'a1', 'a4', 'b4 c3 d2'],
  ['files: 4, ranks: 4, wrap: both', 'step: backward left', 'a1', 'a4', 'd4'],
  ['files: 4, ranks: 4, ranks from: top', 'step: forward', 'a4', 'd1', 'a3'],
  ['files: 9, ranks: 9, skip files: i', 'step: right', 'h1', 'a9', 'j1'],
  ['rhombus: 4', 'step: forward', 'b2', 'd4', 'b1 c1'],
  ['triangle: 4', 'slide: right', 'a2', 'a4', 'b2 c2'],
  [CIRCULAR, 'leap: 2 by 1', 'a1', 'a8', 'b15 b3 c16 c2'],
  [CIRCULAR, 'slide: diagonal', 'a1', 'a8', 'b16 b2 c15 c3 d14 d4'],
  [CIRCULAR, 'step: clockwise + outward', 'a16', 'a8', 'b1'],
  ['rings: 2, spokes: 4, centre: false', 'slide: inward', 'b3', 'b6', 'a3'],
])('on %s, `%s` from %s', async (board, move, white, black, cells) => {
  expect(await reached(board, move, white, black)).toBe(cells);
});

describe('on a rhombus', () => {
  test('each cell’s counterpart has its file and rank swapped', async () => {
    const board = await boardOf('rhombus: 4');
    expect(namesOn(board, counterparts(board).slice(0, 6))).toBe('a1 a2 a3 a4 b1 b2');
  });

  test.each([
    ['own rank $span', 'e1 e2 e3 e4 e5'],
    ['file $span', 'e1 e2 e3 e4 e5'],
    ['files b to c', 'b1 b2 b3 b4 b5 c1 c2 c3 c4 c5'],
    ['b2..c3', 'b2 b3 c2 c3'],
    ['far edge', 'a5 b5 c5 d5 e5'],
  ])('`%s` is, for the second side, %s', async (phrase, cells) => {
    const pieces = (await gameOn('rhombus: $span', 'step: any', 'a1', phrase)).start().pieces();
    expect([...pieces.keys()].sort().join(' ')).toBe(`a1 ${cells}`);
  });
});

test.each([
  [`${ALQUERQUE}`, 'step: any', 'only where a diagonal line is drawn'],
  ['files: 4, ranks: 4, wrap: files', 'step: any', 'The left and right edges are joined'],
  [CIRCULAR, 'step: clockwise + inward', 'diagonally clockwise and inward'],
  ['rhombus: 4', 'step: forward', 'forward (either of two ways)'],
  ['files: 4, ranks: 4, play on: points, arcs: [a2 b1]', 'slide: circuits', 'round at least one loop'],
])('the rules of %s are put in words', async (board, move, words) => {
  expect(JSON.stringify(explain(await gameOn(board, move)))).toContain(words);
});

test.each([
  ['files: 5, ranks: 5, diagonals: anywhere', 'add `play on: points`'],
  ['files: 5, ranks: 5, play on: points, diagonals: a1 c3', 'diagonal neighbours'],
  ['files: 6, ranks: 6, play on: points, arcs: [a2 c1]', 'equally far'],
  ['files: 6, ranks: 6, play on: points, arcs: [a2]', 'its two ends'],
  ['files: 6, ranks: 6, play on: points, arcs: [a2 b1, b1 a2]', 'already ends at `b1`'],
  [`${ALQUERQUE}, wrap: files`, 'a board that wraps'],
  ['files: 2, ranks: 6, wrap: files', 'at least 3'],
  ['files: a b c, ranks: 3, skip files: b', 'named one by one'],
  ['files: 3, ranks: 3, skip files: 7', 'not a small letter'],
  ['files: 3, ranks: 3, without: file $span', 'fewer than 5 files'],
  ['files: 3, ranks: 3, without: rank $spam', '`span`'],
  ['rhombus: 33', '1,089 cells'],
  ['rhombus: 5, wrap: files', 'does not go with'],
  [`${CIRCULAR}, centre: true`, 'no centre'],
])('%s is refused, with its line', async (board, message) => {
  const error = await gameOn(board).catch((caught) => caught);
  expect(error.problems[0]).toMatchObject({ line: 4, message: expect.stringContaining(message) });
});
