import type { BrowserContextOptions, Locator, Page } from '@playwright/test';
import { expect, test } from 'vitest';
import { solveSudoku } from '../../src/sudoku/index.ts';
import { button } from '../browser/page.ts';
import { inBrowser, PHONE } from '../browser/site.ts';
import { violationsOn } from '../support/axe.ts';
import { IMPOSSIBLE, INKALA, PUZZLE, ROWS } from './samples.ts';

const cell = (page: Page, name: string): Locator => page.locator(`[data-cell=${name}]`);
const label = (page: Page, name: string): Promise<string | null> => cell(page, name).getAttribute('aria-label');
const puzzleOf = (page: Page): string | undefined =>
  new URL(page.url()).searchParams.get('puzzle')?.replaceAll('0', '.');

async function press(page: Page, keys: string): Promise<void> {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

inBrowser('the Sudoku page', (site) => {
  async function open(puzzle = PUZZLE, options?: BrowserContextOptions): Promise<Page> {
    const page = await site.visit(`/sudoku?puzzle=${puzzle}`, options);
    await page.getByText('to go').waitFor();
    return page;
  }

  test('keys write, pencil and undo, and a reload loses nothing', async () => {
    const page = await open();
    await press(page, 'ArrowDown Shift+Digit3 p 6 p ArrowUp ArrowRight 9 ArrowLeft 4');
    expect(await label(page, 'r1c2')).toBe('r1c2, 4, clue, repeated');
    expect(await page.getByRole('status').innerText()).toBe('A digit is repeated in r1c1, r1c2 and r4c1.');
    await press(page, '3');
    await page.reload();
    expect(await label(page, 'r1c1')).toBe('r1c1, 3');
    expect(await label(page, 'r2c1')).toBe('r2c1, empty, pencilled 6');
    const diagram = await page.getByRole('main').getByRole('link', { name: 'Diagram' }).getAttribute('href');
    expect(await (await fetch(new URL(diagram!, page.url()))).text()).toContain('Row 1: 3 4 2 5 blank');
    await press(page, 'Control+z u');
    expect(await label(page, 'r1c1')).toBe('r1c1, empty');
    expect(await label(page, 'r2c1')).toBe('r2c1, empty, pencilled 3 6');
  });

  test('touch and hints finish a puzzle on a phone', async () => {
    const solution = solveSudoku(PUZZLE)!;
    const page = await open(`.${solution.slice(1)}`, PHONE);
    await cell(page, 'r1c1').tap();
    await button(page, /^4/).tap();
    await button(page, 'Hint').tap();
    await button(page, 'Erase r1c1').tap();
    await button(page, 'Hint').tap();
    await page.getByText(`The only place for ${solution[0]} in box 1 is r1c1.`).waitFor();
    await button(page, `Write ${solution[0]} in r1c1`).tap();
    expect(await page.getByRole('status').innerText()).toBe('Solved!');
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
  });

  test('a new puzzle is of the chosen difficulty, and Back returns to the old one', async () => {
    const page = await site.visit('/sudoku?difficulty=hard&seed=9');
    await page.getByText('Hard ·').waitFor();
    expect(puzzleOf(page)).toBe(PUZZLE);
    await press(page, '3');
    await button(page, 'New').click();
    await button(page, /^Medium/).click();
    await page.getByText('Medium ·').waitFor();
    await page.goBack();
    await page.getByText('Hard ·').waitFor();
    expect(await label(page, 'r1c1')).toBe('r1c1, 3');
  });

  test('a puzzle is pasted or opened, and a bad one is explained', async () => {
    const page = await open();
    await button(page, 'Open').click();
    await page.getByRole('textbox').fill(ROWS.with(2, '123').join('\n'));
    expect(await page.getByRole('alert').innerText()).toBe('Line 3: this row has 3 cells, not 9.');
    const buffer = Buffer.from(`\ufeff${IMPOSSIBLE}\r\n${INKALA}`, 'utf16le');
    await page.locator('[type=file]').setInputFiles({ name: 'two.sdm', mimeType: 'text/plain', buffer });
    await page.getByText('has no solution').waitFor();
    await page.getByRole('combobox').selectOption('1');
    await button(page, 'Play').click();
    await page.getByText('Extreme ·').waitFor();
    expect(puzzleOf(page)).toBe(INKALA);
  });

  test('a faulty link says why', async () => {
    const page = await site.visit('/sudoku?puzzle=12z');
    expect(await page.getByRole('alert').innerText()).toContain('Cell 3 is z');
    await site.visit(`/sudoku?puzzle=${PUZZLE}#113,oops,216`);
    expect(await page.getByRole('alert').innerText()).toContain('oops');
    expect([await label(page, 'r1c1'), await label(page, 'r2c1')]).toEqual(['r1c1, 3', 'r2c1, empty']);
  });

  test.each([
    ['light', {}],
    ['dark', PHONE],
  ] as const)('axe finds nothing in the %s', async (colorScheme, device) => {
    const page = await open(PUZZLE, { ...device, colorScheme });
    const faults = async (): Promise<unknown[]> => violationsOn(page);
    await press(page, '4');
    await button(page, 'Pencil in all').click();
    expect(await faults()).toEqual([]);
    if (device !== PHONE) return;
    await button(page, 'Open').click();
    expect(await faults()).toEqual([]);
  });
});
