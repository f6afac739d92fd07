import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { press, sees } from './page.ts';
import { inBrowser } from './site.ts';
import { Table } from './table.ts';

const games = mkdtempSync(join(tmpdir(), 'boardwright-'));
for (const id of ['tic-tac-toe', 'reversi', 'hex', 'nine-mens-morris', 'amazons'])
  copyFileSync(new URL(`../data/games/${id}.yaml`, import.meta.url), join(games, `${id}.yaml`));
afterAll(() => rmSync(games, { recursive: true }));

inBrowser(
  'games in the rule language',
  (site) => {
    test('a click or Enter places a piece, and the winning line is marked', async () => {
      const table = await site.table('tic-tac-toe');
      expect(await table.targets('move')).toEqual([]);
      await table.click('a1 b1 b2 c1');
      await table.cell('c3').press('Enter');
      expect(await table.marked('decided the game')).toEqual(['a1', 'b2', 'c3']);
    });

    test('the score is shown, and a forced pass is announced', async () => {
      const table = await site.table('reversi', { position: 'Dd6/8/8/8/8/8/8/Dd6' });
      expect(await table.targets('move')).toEqual(['c1', 'c8']);
      await table.click('c1');
      expect(await table.text('.spoken')).toBe('Black: Disc dropped on c1, flips 1.');
      expect(await table.text('[aria-label="Black"] .seat-figures')).toBe('Score 4');
      expect(await table.text('.advice')).toContain('you must pass');
      await table.button('Pass').click();
      expect(await table.targets('move')).toEqual(['c8']);
    });

    test('a named move has a button', async () => {
      const table = await site.table('hex', { boardSize: '3', swap: 'true' });
      await table.click('b1');
      await table.button('Swap').click();
      expect(await table.marked('White Stone')).toEqual(['a2']);
    });

    test('a later step takes one click, and Undo takes back the whole turn', async () => {
      const table = await site.table('nine-mens-morris');
      await table.click('a1 b2 d1 d2 g1');
      expect(await table.targets('capture')).toEqual(['b2', 'd2']);
      await table.button('Restart the turn').click();
      expect(await table.marked('White Man')).toEqual(['a1', 'd1']);
      await table.click('g1 b2');
      expect(await table.marked('Black Man')).toEqual(['d2']);
      await table.button('Undo').click();
      expect([await table.marked('White Man'), await table.marked('Black Man')]).toEqual([
        ['a1', 'd1'],
        ['b2', 'd2'],
      ]);
    });

    test('online, a turn is restarted without consent, and a takeback undoes all its steps', async () => {
      const [page, friend] = [await site.stranger(), await site.stranger()];
      await page.goto('/club?game=amazons');
      await page.getByLabel('Your name').fill('Ann');
      await page.getByRole('radio', { name: 'White' }).check();
      await press(page, 'Create the game');
      await friend.goto(await page.getByLabel('Invitation', { exact: true }).inputValue());
      await press(friend, 'Join the game');
      const [white, black] = [await new Table(page).ready(), await new Table(friend).ready()];
      await white.until(/^Your move/);
      await white.click('d1 d2');
      await press(page, 'Restart the turn');
      await white.click('d1 d6 g9');
      await black.until(/^Your move/);
      expect([await black.marked('White Amazon'), await black.marked('Arrow')]).toEqual([
        ['a4', 'd6', 'g1', 'j4'],
        ['g9'],
      ]);

      await press(page, 'Take back');
      await press(page, 'Ask');
      await press(friend, 'Allow the takeback');
      await sees(page, /^Your move/);
      expect(await white.marked('White Amazon')).toEqual(['a4', 'd1', 'g1', 'j4']);
    });
  },
  { games },
);
