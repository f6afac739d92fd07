// What the table and the home page tell a player, and whether it can be read.
import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { Client } from '../club/client.ts';
import { violationsOn } from '../support/axe.ts';
import { SAMPLE } from '../workshop/games.ts';
import { sees } from './page.ts';
import { inBrowser, PHONE } from './site.ts';

inBrowser(
  'what the table tells',
  (site) => {
    test('the end of a game is an event, unlike for a win and a loss, with its score under the moves', async () => {
      const table = await site.play('chess?position=6k1/5ppp/8/8/8/8/8/R3K3_w');
      const { page } = table;
      const colour = () => page.evaluate(`getComputedStyle(document.querySelector('.prompt')).backgroundColor`);
      await table.click('a1 a8');
      expect(await table.text('.banner > *')).toBe('You win Checkmate · 1–0');
      expect(await table.text('.final-score')).toBe('1–0 White won, Checkmate');
      const ofWin = await colour();
      await table.button('Undo').click();
      await table.button('Resign').click();
      await table.button('I resign').click();
      expect(await table.text('.banner > *')).toBe('You lose Resignation · 0–1');
      expect(await colour()).not.toBe(ofWin);
      expect(await violationsOn(page)).toEqual([]);
      await table.reload();
      expect([await table.text('.banner'), await table.text('.final-score')]).toEqual([
        '',
        '0–1 Black won, Resignation',
      ]);
    });

    test('a history opens with the time, the rules and both forces in words', async () => {
      const table = await site.table('jetan', { black: 'FPN,FWW,CPW,WT,CD,CO,CC,CBP,FBE', orangeAbsent: 'A0' });
      await table.click('E2 E3');
      expect(await table.page.locator('.terms p').allTextContents()).toEqual([
        expect.stringMatching(/20\d\d.*\d:\d\d/),
        expect.stringContaining('Contest: Capture · Wager: Winner takes all'),
        expect.stringMatching(/^Black's force: Free Panthan, Free Wild Warrior, .*Chained Odwar, .*Free Brave Escape$/),
        expect.stringMatching(/^Orange's force: Chained Panthan, Chained Warrior, /),
        "Orange's pieces left out: Chained Warrior A0",
      ]);
    });

    test('a game is downloaded as a GIF with a frame for each turn, and a refusal gives its reason', async () => {
      const position = 'w3c4w/10/10/10/3ps5/3PP5/10/10/10/W3CS3W_b';
      const table = await site.play(
        `jetan?contest=duel&position=${position}#opponent=person&moves=D5-D6(B),---,E5-E6eA7`,
      );
      const { page } = table;
      await table.button('Import and export').click();
      const [download] = await Promise.all([page.waitForEvent('download'), table.button('Download GIF').click()]);
      const gif = (await readFile(await download.path())).toString('latin1');
      // Each frame begins with a graphic control block.
      expect([gif.slice(0, 6), gif.split('\x00\x21\xf9\x04').length - 1]).toEqual(['GIF89a', 4]);

      await page.route(/\.gif/, (route) => route.continue({ url: `${route.request().url()}&delay=never` }));
      await table.button('Download GIF').click();
      await page.getByRole('alert').getByText('never').first().waitFor();
      for (const error of site.errors.splice(0)) expect(error).toContain('400');
    });

    test('a withdrawn game says so, and is not offered online', async () => {
      const author = new Client(new URL((await site.visit('/healthz')).url()).origin);
      author.token = (await author.ok('POST', '/guests', { name: 'Ann' })).token;
      await author.ok('POST', '/games', { source: SAMPLE });
      const table = await site.table('hoppers@1');
      const online = table.page.getByRole('link', { name: 'Play a friend online' });
      await table.button('New game').click();
      await online.waitFor();

      await author.ok('DELETE', '/games/hoppers@1');
      await table.reload();
      await sees(table.page, 'Its author has withdrawn this game');
      await table.button('New game').click();
      await table.button('Set up a position').waitFor();
      expect(await online.count()).toBe(0);
    });

    test('on a phone, Threats has its legend, and a piece in hand leaves the moves in sight', async () => {
      const table = await site.play('chess#opponent=person&moves=e4,d5', PHONE);
      const { page } = table;
      await table.button('Threats').tap();
      await page.getByRole('list', { name: 'Threats' }).waitFor();
      await table.button('Threats').tap();
      await table.cell('g1').tap();
      await table.button('d5').tap({ trial: true });
      await table.button('How it moves').tap();
      await page.getByRole('dialog').locator('.move-diagram').waitFor();
      expect(await violationsOn(page)).toEqual([]);
    });

    test.each(['/play/international-draughts', '/'])(
      'the header of %s suits a finger, and large text',
      async (path) => {
        const page = await site.visit(path, PHONE);
        await page.locator('h1').waitFor();
        for (const size of ['100%', '200%']) {
          await page.evaluate(`document.documentElement.style.fontSize = '${size}'`);
          const controls = await page.locator('.masthead :is(a, button):visible').all();
          expect(controls.length).toBeGreaterThan(3);
          for (const control of controls) {
            const { x, width, height } = (await control.boundingBox())!;
            expect(Math.min(width, height), size).toBeGreaterThanOrEqual(44);
            expect(x + width, size).toBeLessThanOrEqual(360);
          }
        }
      },
    );

    test('the home page cuts no card’s text short', async () => {
      const page = await site.visit('/', PHONE);
      await page.locator('h1').waitFor();
      const cut = await page
        .locator('.card p')
        .evaluateAll((all) => all.map((each) => each.scrollHeight - each.clientHeight > 1));
      expect(new Set(cut)).toEqual(new Set([false]));
    });
  },
  { club: { limits: { gameMilliseconds: 60_000, checkSeconds: 60 } } },
);
