import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Page } from '@playwright/test';
import type Axe from 'axe-core';

declare const axe: typeof Axe;

const SOURCE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** What axe finds wrong with a page: each rule, with the markup that breaks it. */
export async function violationsOn(page: Page): Promise<[rule: string, markup: string[]][]> {
  if (await page.evaluate(() => typeof axe === 'undefined')) await page.evaluate(`${SOURCE};undefined`);
  return page.evaluate(async () => {
    // Every rule still runs. Describing each element that passed would take longer than the rules do.
    const { violations } = await axe.run({ resultTypes: ['violations'], selectors: false });
    return violations.map(({ id, nodes }): [string, string[]] => [id, nodes.map(({ html }) => html)]);
  });
}
