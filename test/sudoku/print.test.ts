import { expect, test } from 'vitest';
import { sudokuPrintout } from '../../src/draw/index.ts';
import { sudokuPrintoutSteps } from '../../src/draw/print/sudoku.ts';
import { Scheduler } from '../../src/server/scheduler.ts';
import { solveSudoku } from '../../src/sudoku/index.ts';
import { serving } from '../server/serving.ts';
import { run } from '../support/cli.ts';
import { IMPOSSIBLE, INKALA, PUZZLE } from './samples.ts';

const { get, body, bytes } = serving();

const textsOf = (svg: string): string[] => [...svg.matchAll(/<text[^>]*>([^<]*)/g)].map(([, text]) => text!);
const CLUES = PUZZLE.replace(/[.0]/g, '');

test('puzzles are numbered across the sheets, and their solutions follow', () => {
  const { sheets } = sudokuPrintout(Array(5).fill(PUZZLE), { solutions: true, title: 'A<B' });
  expect(sheets.map(({ name }) => name)).toEqual(['Puzzles 1', 'Puzzles 2', 'Solutions']);
  expect(textsOf(sheets[1]!.svg)).toEqual(['A&lt;B', '5', 'Hard', ...CLUES]);
  expect(textsOf(sheets[2]!.svg).slice(0, 84)).toEqual(['A&lt;B: solutions', '1', 'Hard', ...solveSudoku(PUZZLE)!]);
});

test('each puzzle shows its own grade, and one that has none still prints', () => {
  const { sheets } = sudokuPrintout([INKALA, IMPOSSIBLE, '.'.repeat(81), PUZZLE], { title: '' });
  expect(textsOf(sheets[0]!.svg).filter((text) => /\D/.test(text))).toEqual(['Extreme', 'Hard']);
});

test('other work has its turns while one expert puzzle is graded', async () => {
  const expert = '.....8...17.3....9.46......6...4.2..9.47.15.6..5.6...4......76.7....2.83...1.....';
  const turns = new Scheduler();
  let [isPrinted, others] = [false, 0];
  const printing = turns.finish(sudokuPrintoutSteps([expert], {})).finally(() => (isPrinted = true));
  while (!isPrinted) await turns.begin(() => others++);
  expect(others).toBeGreaterThan(20);
  expect(textsOf((await printing).sheets[0]!.svg)).toContain('Expert');
});

test.each(['a4', 'a3', 'letter'])('every grid is inside the margins of %s, and clear of the others', (paper) => {
  for (const perPage of [1, 2, 4, 6]) {
    const { sheets, cell } = sudokuPrintout(Array(perPage).fill(PUZZLE), { paper, perPage });
    const { svg } = sheets[0]!;
    const [width, height] = /viewBox="0 0 (\S+) (\S+)"/.exec(svg)!.slice(1).map(Number);
    const corners = [...svg.matchAll(/translate\(([1-9]\S*) (\S+)\)/g)].map(
      ([, x, y]) => [Number(x), Number(y)] as const,
    );
    expect(corners).toHaveLength(perPage);
    for (const [x, y] of corners) {
      expect(Math.min(x, y, width! - x - 9 * cell, height! - y - 9 * cell)).toBeGreaterThanOrEqual(10);
      expect(corners.filter(([u, v]) => Math.abs(u - x) < 9 * cell && Math.abs(v - y) < 9 * cell)).toHaveLength(1);
    }
  }
});

test.each([
  [[PUZZLE, IMPOSSIBLE], { solutions: true }, 'puzzle 2 has no solution'],
  [['.'.repeat(81)], { solutions: true }, 'puzzle 1 has more than one solution'],
  [[PUZZLE], { perPage: 3 }, 'a sheet takes 1, 2, 4 or 6 puzzles, not 3'],
  [Array(37).fill(PUZZLE), { perPage: 1 }, 'would take 37 sheets'],
  [Array(217).fill(PUZZLE), {}, 'at most 216'],
  [[], {}, 'one or more'],
  [[PUZZLE], { solutions: 'false' }, 'solutions must be true or false'],
  [[PUZZLE], null, 'must be an object'],
])('a bad job is refused (%#)', (puzzles, options, words) => {
  expect(() => sudokuPrintout(puzzles, options)).toThrow(words);
});

test('the command and the site give the same sheets', async () => {
  const sheets = sudokuPrintout([PUZZLE, PUZZLE], { perPage: 1, solutions: true, paper: 'letter' }).toSvg();
  const flags = 'sudoku print - -o - --per-page 1 --solutions --paper letter'.split(' ');
  expect(run(flags, `${PUZZLE}\n${PUZZLE}`).stdout.trim()).toBe(sheets);
  expect(await body(`/print/sudoku.svg?puzzle=${PUZZLE}&puzzle=${PUZZLE}&perPage=1&solutions&paper=letter`)).toBe(
    sheets,
  );
  expect((await get('/print/sudoku.pdf')).status).toBe(400);
});

test('the site’s PDF is on A4', async () => {
  expect(Buffer.from(await bytes(`/print/sudoku.pdf?puzzle=${PUZZLE}`)).toString('latin1')).toMatch(
    /MediaBox \[0 0 595\.\d+ 841\.\d+\]/,
  );
});
