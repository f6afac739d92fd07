import { serialize } from 'node:v8';
import { expect, test } from 'vitest';
import { drawSudoku, drawSvg } from '../../src/draw/index.ts';
import { flatString } from '../../src/draw/memo.ts';
import { loadGame } from '../../src/game/index.ts';

/** Whether V8 holds a text at one byte to a character. As UTF-16, a picture is far slower to send. */
const isNarrow = (text: string): boolean => serialize(text).length < 2 * text.length;

test('joined text is narrow even if a part has been a key', () => {
  const part = ['a part that has been a key', process.pid].join(' ');
  expect(Object.hasOwn({}, part)).toBe(false);
  expect(isNarrow(flatString(part, ' and another'))).toBe(true);
  expect(flatString('象', '\ud800"')).toBe('象\ud800"');
});

test('plain diagrams are narrow', async () => {
  const position = (await loadGame('chess')).start().play('e4');
  const marked = { coordinates: true, lastMove: ['e2', 'e4'], colors: 'lichess-brown' };
  const svgs = [drawSvg(position), drawSvg(position, marked), drawSudoku('123'.padEnd(81, '.'))];
  expect(svgs.map(isNarrow)).toEqual([true, true, true]);
});
