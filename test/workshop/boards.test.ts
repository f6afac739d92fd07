import { expect, test } from 'vitest';
import { inBrowser } from '../browser/site.ts';
import { Table } from '../browser/table.ts';

const fileOf = (board: string, look: string, art: string): string => `format: 1
name: Test
sides: [Black, White]
board: { ${board} }
look: { ${look} }
pieces: { Man: { letter: M, art: ${art}, moves: { step: orthogonal } } }
start: { pieces: { Black: { Man: a1 }, White: { Man: c3 } } }
end: { blocked: { lose: no moves } }`;

inBrowser('boards of other shapes', ({ stranger }) => {
  test.each([
    ['rhombus: 7', 'pattern: plain, edges: [own rank 1, own rank 7]', 'stone', 'a2 b1'],
    ['rings: 4, spokes: 16, play on: cells', '', 'tiger', 'a16 a2 b1'],
  ])('%s is played on at the table', async (board, look, art, targets) => {
    const page = await stranger();
    await page.goto('/invent');
    const table = await new Table(page).ready();
    const dataTransfer = await page.evaluateHandle(
      `(() => { const held = new DataTransfer(); held.items.add(new File([${JSON.stringify(fileOf(board, look, art))}], 'test.yaml')); return held; })()`,
    );
    await page.getByLabel('Game file').dispatchEvent('drop', { dataTransfer });
    await page.locator('[data-cell="a7"]').waitFor();
    await table.click('a1');
    expect((await table.targets('move')).sort().join(' ')).toBe(targets);
    await table.click('b1');
    expect(await table.moves()).toBe('1. a1-b1');
  });
});
