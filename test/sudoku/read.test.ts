import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { countSolutions, parseSudoku, readSudokus } from '../../src/sudoku/index.ts';
import { readSudokuUrl } from '../../src/sudoku/url.ts';
import { sharedFile } from '../support/shared.ts';
import { plainCount } from './plain.ts';
import { INKALA, PUZZLE, ROWS } from './samples.ts';

const rows = (write: (row: string) => string = String): string[] => ROWS.map((row) => write(row));
const boxed = (row: string, bar: string): string => row.match(/.{3}/g)!.join(bar);
const banded = (lines: string[], ruler: string): string =>
  lines.toSpliced(6, 0, ruler).toSpliced(3, 0, ruler).join('\n');
const fields = (row: string, separator: string): string => [...row].join(separator).replaceAll('.', '');
const read = (text: string): string[] =>
  Array.from(readSudokus(text), (entry) => (entry.error ? entry.error.message : entry.grid));

const NINE = ROWS.join('\n');
const ZEROS = PUZZLE.replaceAll('.', '0');

test.each(
  Object.entries({
    zeros: ZEROS,
    spaces: PUZZLE.replaceAll('.', ' '),
    'a count and a solution': `${PUZZLE}:1:${'1'.repeat(81)}`,
    'a heading and a solution column': `quizzes,solutions\n"${ZEROS}","${'1'.repeat(81)}"`,
    'an id and a rating': `0000183b305c ${ZEROS}  1.2`,
    'a remark': `${PUZZLE} # from 2024`,
    'rows on one line': ROWS.join(' '),
    'slashes between rows': ROWS.join('/'),
    'a stray space': `${PUZZLE.slice(0, 50)} ${PUZZLE.slice(50)}`,
    'typeset dots': PUZZLE.replaceAll('...', '…'),
    'nested arrays': JSON.stringify(ZEROS.match(/.{9}/g)!.map((row) => [...row].map(Number))),
    '.sdk': `#AMe\n#B03-08-2006\n${NINE}`,
    'a title': `Grid 01\n${NINE}\n`,
    'a dated title': `Sudoku 2024-01-05\n${NINE}\n`,
    'old .ss': NINE.replaceAll('.', 'X'),
    'new .ss': banded(
      rows((row) => boxed(row, '|')),
      '-----------',
    ),
    'framed .ss': ` *-----------*\n${banded(
      rows((row) => ` |${boxed(row, '|')}|`),
      ' |---+---+---|',
    )}\n *-----------*\nI0203`,
    'box drawing': `┌───┬───┐\n${banded(
      rows((row) => `│${boxed(row, '│')}│`),
      '├───┼───┤',
    )}`,
    'rulers nine wide': banded(rows(), '---------'),
    'gaps between bands': banded(
      rows((row) => boxed(row, ' ')),
      '',
    ),
    'double spacing': ROWS.join('\n\n'),
    'spaced cells': rows((row) => [...row].join(' ')).join('\n'),
    'spaces for blanks': NINE.replaceAll('.', ' '),
    dashes: NINE.replaceAll('.', '-'),
    CSV: `${rows((row) => fields(row, ',')).join('\n')}\n,,,,,,,,`,
    'cells copied from a spreadsheet': rows((row) => fields(row, '\t')).join('\r\n'),
    Markdown: rows((row) => `| ${fields(row, ' | ')} |`)
      .toSpliced(1, 0, `|${'---|'.repeat(9)}`)
      .join('\n'),
    'old Mac line ends': ROWS.join('\r'),
    'UTF-16': Buffer.from(`\ufeff${ROWS.join('\r\n')}\r\n`, 'utf16le'),
    'Windows-1252': Buffer.from(`#AJosé\r\n${NINE}\u001a`, 'latin1'),
  }),
)('reads %s', (_name, source) => {
  expect(parseSudoku(source)).toBe(PUZZLE);
});

test('a row of nothing but blanks is a row where other rows write blanks that way', () => {
  const lines = ROWS.with(4, '.........');
  expect(parseSudoku(lines.join('\n').replaceAll('.', '-'))).toBe(lines.join(''));
  expect(parseSudoku(lines.map((row) => fields(row, ';')).join('\n'))).toBe(lines.join(''));
});

test("a player's digits and pencil marks are kept apart from the clues", () => {
  const sdx = rows((row) => [...row].join(' '))
    .join('\n')
    .replace('.', 'u7')
    .replaceAll('.', '136');
  const progress = PUZZLE.replace('.', '7');
  const marks = [...progress].map((cell) => (cell === '.' ? '136' : ''));
  expect([...readSudokus(sdx)]).toEqual([{ line: 1, grid: PUZZLE, progress, marks }]);
  const sdk = `[Puzzle]\n${NINE}\n[State]\n${NINE.replace('.', '7')}\n[PencilMarks]\n12,,3`;
  expect([...readSudokus(sdk)]).toEqual([{ line: 2, grid: PUZZLE, progress }]);
});

test.each([
  [PUZZLE.slice(1), 'line 2: this line has 80 cells; a puzzle has 81, or nine rows of 9'],
  [`${PUZZLE.slice(1)},${'1'.repeat(81)}`, 'line 2: this line has 80 cells; a puzzle has 81, or nine rows of 9'],
  [PUZZLE.replace('.', 'o'), 'line 2: `o` is not a cell; write a digit, or . or 0 for a blank'],
  [PUZZLE.replaceAll('.', 'o'), 'line 2: `o` is not a cell; write a digit, or . or 0 for a blank'],
  ['not a puzzle', 'line 2: `not a puzzle` is not a puzzle, nor the title of a grid; start a remark with #'],
  ['12345', 'line 2: this row has 5 cells, not 9'],
  [ROWS.with(2, '1953l..8.').join('\n'), 'line 4: `l` is not a cell; write a digit, or . or 0 for a blank'],
  [ROWS.with(2, '19534..8').join('\n'), 'line 4: this row has 8 cells, not 9'],
  [ROWS.slice(1).join('\n'), 'line 2: the grid that starts here has 8 rows, not 9'],
  [`${NINE}\n${ROWS[0]}`, 'line 2: the grid that starts here has 10 rows, not 9'],
  ['1'.repeat(5000), 'line 2: this line is longer than 4096 characters'],
])('a bad puzzle is reported by line, and its neighbours are read (%#)', (bad, message) => {
  expect(read(`${INKALA}\n${bad}\n${PUZZLE}\n\n${NINE}`)).toEqual([INKALA, message, PUZZLE, PUZZLE]);
});

test('a lost row shifts nothing, and each bad line of a list gets its own error', () => {
  expect(read(`${ROWS.slice(1).join('\n')}\n\n${NINE}`)).toEqual([expect.stringContaining('8 rows'), PUZZLE]);
  expect(read(`123\n456\n${PUZZLE}`)).toEqual([
    expect.stringMatching(/^line 1/),
    expect.stringMatching(/^line 2/),
    PUZZLE,
  ]);
});

test('grids may follow each other with no gap, and a text with none or two is not one puzzle', () => {
  expect(read(`${NINE}\n${NINE}`)).toEqual([PUZZLE, PUZZLE]);
  expect(read(`First\n${PUZZLE}\nSecond\n${INKALA}`)).toEqual([PUZZLE, INKALA]);
  expect(() => parseSudoku('hello')).toThrow('no Sudoku here');
  expect(() => parseSudoku(`${PUZZLE}\n${INKALA}`)).toThrow('line 2: a second puzzle');
});

const folder = sharedFile('public/sudoku-formats');

test.skipIf(!folder).each([
  ['example.sdk', 1, '2..1.5..3'],
  ['example.sdm', 8, '.164.....'],
  ['example.sdx', 1, '2..1.5.93'],
  ['example_new.ss', 1, '1.....7..'],
  ['example_old.ss', 1, '.6.1.4.5.'],
  ['puzzle42.ss', 1, '4731692..'],
])('%s loads', (name, count, top) => {
  const grids = read(readFileSync(`${folder}/${name}`, 'utf8'));
  expect(grids).toHaveLength(count);
  expect(grids[0]?.slice(0, 9)).toBe(top);
  for (const grid of grids) expect(countSolutions(grid)).toBe(plainCount(grid, 9));
});

test("an address's cells are padded, and its faults named", () => {
  expect(readSudokuUrl('0')).toBe('.'.repeat(81));
  expect(readSudokuUrl(' 1.02')).toBe('.1..2'.padEnd(81, '.'));
  expect(() => readSudokuUrl('12x')).toThrow('cell 3 is `x`');
  expect(() => readSudokuUrl(`${PUZZLE}.`)).toThrow('82 cells');
});
