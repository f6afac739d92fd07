import { type Browser, type BrowserContextOptions, chromium, type Page } from '@playwright/test';
import type { FastifyInstance } from 'fastify';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished } from 'vitest';
import { type AppOptions, createApp } from '../../src/server/app.ts';
import { findChromium, HOW_TO_GET_IT } from './chromium.ts';
import { Table } from './table.ts';

export interface Site {
  /** Loads a path of the site. */
  visit(path: string, options?: BrowserContextOptions): Promise<Page>;
  /** A table for two people. */
  table(game: string, query?: Record<string, string>, options?: BrowserContextOptions): Promise<Table>;
  /** A table at any address under `/play/`. Unless that says otherwise, the computer is the opponent. */
  play(address: string, options?: BrowserContextOptions): Promise<Table>;
  /** A browser of its own, for one test, that reaches the site as a phone on a home network does: by plain HTTP. */
  stranger(options?: BrowserContextOptions): Promise<Page>;
  /** The server, and its address on loopback, once a test is running. */
  app(): FastifyInstance;
  origin(): string;
  /** What has reached the console. Anything left here fails the test. */
  readonly errors: string[];
}

export const PHONE: BrowserContextOptions = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** A browser trusts loopback as it does HTTPS, but not another name for it. */
const INSECURE_HOST = 'club.test';

export const FLAGS = [
  `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`,
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
];

/** Runs a suite against the built app on loopback, in a real browser. */
export function inBrowser(name: string, suite: (site: Site) => void, appOptions?: AppOptions): void {
  const executablePath = findChromium(process.env);
  if (!executablePath) process.stderr.write(`Skipping the browser tests of ${name}: no Chromium. ${HOW_TO_GET_IT}\n`);

  describe.skipIf(!executablePath)(name, () => {
    let app: FastifyInstance;
    let browser: Browser;
    let origin: string;
    const errors: string[] = [];
    // Opening a tab costs more than most tests do, so each is emptied and used again.
    const tabs = new Map<string, Page>();

    beforeAll(async () => {
      app = await createApp(appOptions);
      origin = await app.listen({ host: '127.0.0.1', port: 0 });
      browser = await chromium.launch({ executablePath, args: FLAGS });
    });
    afterEach(async () => {
      for (const page of tabs.values()) {
        if (!page.url().startsWith(origin)) continue;
        await page.evaluate('Storage.prototype.setItem = () => {}; localStorage.clear()');
        await page.goto('about:blank');
        await page.unrouteAll({ behavior: 'ignoreErrors' });
      }
      expect(errors.splice(0).join('\n')).toBe('');
    });
    afterAll(async () => {
      await browser?.close();
      await app?.close();
    });

    async function openTab(options?: BrowserContextOptions): Promise<Page> {
      const page = await browser.newPage({
        viewport: { width: 1280, height: 800 },
        reducedMotion: 'reduce',
        serviceWorkers: 'block',
        ...options,
      });
      page.setDefaultTimeout(15_000);
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      page.on('pageerror', (error) => errors.push(String(error)));
      return page;
    }

    async function visit(path: string, options: BrowserContextOptions = {}): Promise<Page> {
      const key = JSON.stringify(options);
      const page = tabs.get(key) ?? (await openTab(options));
      tabs.set(key, page);
      await page.goto(origin + path);
      return page;
    }

    async function stranger(options?: BrowserContextOptions): Promise<Page> {
      const page = await openTab({ baseURL: origin.replace('127.0.0.1', INSECURE_HOST), ...options });
      onTestFinished(() => page.close());
      return page;
    }

    const play: Site['play'] = async (address, options) => new Table(await visit(`/play/${address}`, options)).ready();

    suite({
      visit,
      stranger,
      app: () => app,
      origin: () => origin,
      errors,
      play,
      table: (game, query, options) => play(`${game}?${new URLSearchParams(query)}#opponent=person`, options),
    });
  });
}
