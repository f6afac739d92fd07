import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { loadGame } from '../../src/game/index.ts';
import { type GameRecord, readRecord, readRecords } from '../../src/records/index.ts';
import { parseSudoku, readSudokus } from '../../src/sudoku/index.ts';
import { run } from '../support/cli.ts';
import { cut, readAll } from './support.ts';

const game = (white: string, black = 'Smith', comment = 'so far'): string =>
  `[Event "Open"]\r\n[White "${white}"]\r\n[Black "${black}"]\r\n\r\n1. e4 e5 2. Nf3 {${comment}} Nc6 3. Bb5 a6 *\r\n\r\n`;
const wordsOf = ({ tags, plies }: GameRecord): unknown[] => [tags.White, tags.Black, plies[2]?.comments[0]];

const RUSSIAN = ['Ботвинник', 'Таль', 'Лучше было взять пешку'] as const;
// In Shift-JIS the second byte of 表 is a backslash and that of 本 a brace, and only Windows has 髙 and ①.
const JAPANESE = ['髙橋一郎', '山本代表', '①この手は日本でよく指される'] as const;

test.each([
  ['windows-1251', RUSSIAN],
  ['utf-8', RUSSIAN],
  ['shift_jis', JAPANESE],
  ['utf-16le', JAPANESE],
  ['windows-1252', ['Hübner', 'Peña', 'the “best” – or not']],
  ['windows-1252', ['René', 'Smith', 'so far']],
] as const)('%s is detected, cut anywhere: %j', async (encoding, words) => {
  const bytes = iconv.encode(game(...words), encoding);
  for (const size of [1, 7, bytes.length]) expect(wordsOf(await readRecord(cut(bytes, size)))).toEqual(words);
});

test.each([
  ['windows-1251', RUSSIAN],
  ['shift_jis', JAPANESE],
  ['utf-8', JAPANESE],
] as const)('%s is detected after a long run of ASCII, and holds past the sample', async (encoding, words) => {
  const bytes = iconv.encode(game('Jones').repeat(2000) + game(...words).repeat(2000), encoding);
  const records = (await readAll(bytes)) as GameRecord[];
  expect(records.slice(2000).map(wordsOf)).toEqual(new Array(2000).fill(words));
});

test.each([
  ['windows-1252', 'Réti', 'Hübner, Robert'],
  ['windows-1251', 'Иванов', 'Петросян Т.'],
  ['shift_jis', '田中 一郎', '渡辺 暁'],
])('two names in %s decide it, among much English', async (encoding, white, black) => {
  const words = [
    white,
    black,
    'The usual move, which develops a piece and attacks the pawn. '.repeat(40).trim(),
  ] as const;
  expect(wordsOf(await readRecord(iconv.encode(game(...words), encoding)))).toEqual(words);
});

test.each(['utf-16le', 'utf-16be'])('%s with a byte-order mark is read, though it is all digits', async (encoding) => {
  const bytes = iconv.encode('\ufeff11-15 23-19 8-11 22-17\n', encoding);
  expect((await readRecord(bytes, { game: await loadGame('english-draughts') })).plies).toHaveLength(4);
});

test('an endless stream gives its games as it goes', async () => {
  const bytes = iconv.encode(game(...RUSSIAN), 'windows-1251');
  let taken = 0;
  function* endless(): Generator<Uint8Array> {
    for (; ; taken += bytes.length) yield bytes;
  }
  expect(wordsOf((await readRecords(endless()).next()).value as GameRecord)).toEqual(RUSSIAN);
  expect(taken).toBeLessThan(70_000);
});

test.each([
  ['windows-1250', 'Dvořák'],
  ['shift_jis', '林'],
  ['cp866', 'Ли'],
])('%s can be named, in the library and in the command', async (encoding, name) => {
  const bytes = iconv.encode(game(name), encoding);
  expect((await readRecord(bytes, { encoding })).tags.White).toBe(name);
  expect(run(['replay', '-', '--encoding', encoding], bytes).stdout).toContain(`${name} - Smith`);
});

test('an unknown encoding is refused, and so is what is not text', async () => {
  await expect(readRecord(Buffer.from('1. e4'), { encoding: 'klingon' })).rejects.toMatchObject({
    code: 'invalid-argument',
    message: expect.stringContaining('no encoding `klingon`'),
  });
  await expect(readRecord(Uint8Array.from({ length: 999 }, (_, at) => (at * at) % 251))).rejects.toMatchObject({
    code: 'unreadable-file',
  });
});

test('the Sudoku readers and commands take an encoding', () => {
  const puzzle = iconv.encode('.'.repeat(81), 'utf-32le');
  expect(parseSudoku(puzzle, { encoding: 'utf-32le' })).toBe('.'.repeat(81));
  expect([...readSudokus(puzzle, 'a', { encoding: 'utf-32le' })]).toEqual([{ line: 1, grid: '.'.repeat(81) }]);
  expect(run(['sudoku', 'count', '-', '--limit', '2', '--encoding', 'utf-32le'], puzzle).lines).toEqual(['2+']);
  expect(run(['sudoku', 'draw', '-', '--encoding', 'utf-32le'], puzzle).stdout).toContain('Sudoku with 0 digits');
  expect(run(['sudoku', 'print', '-', '-o', '-', '--encoding', 'utf-32le'], puzzle).stdout).toContain('<svg');
});
