import type { Page } from '@playwright/test';
import { onTestFinished } from 'vitest';
import type { Site } from './site.ts';

/** Two tabs of one browser, for one test. They share storage and cookies. */
export async function twoTabs({ visit, errors }: Site): Promise<[Page, Page]> {
  const known = await visit('/healthz');
  const settings = { baseURL: known.url(), reducedMotion: 'reduce', serviceWorkers: 'block' } as const;
  const context = await known.context().browser()!.newContext(settings);
  onTestFinished(() => context.close());
  context.setDefaultTimeout(15_000);
  context.on('weberror', (thrown) => errors.push(String(thrown.error())));
  return [await context.newPage(), await context.newPage()];
}
