import { expect, test } from 'vitest';
import { violationsOn } from '../support/axe.ts';
import { withChromium } from './site.ts';

withChromium('the accessibility check', (browser) => {
  test('finds every faulty element, and sees the page afresh each time', async () => {
    const page = await browser().newPage();
    const faint = ['One', 'Two'].map((text) => `<p style="color:#eee">${text}</p>`);
    await page.setContent(`<html lang="en"><title>Faults</title><main><h1>Faults</h1>${faint.join('')}</main></html>`);
    expect(await violationsOn(page)).toEqual([['color-contrast', faint]]);
    await page.evaluate(`for (const each of document.querySelectorAll('p')) each.removeAttribute('style')`);
    expect(await violationsOn(page)).toEqual([]);
  });
});
