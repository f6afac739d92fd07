import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import files from '@fastify/static';
import type { Page } from '@playwright/test';
import type { FastifyInstance } from 'fastify';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import type * as games from '../../src/game/index.ts';
import { createApp } from '../../src/server/app.ts';
import type * as adapter from '../../src/web/play/computer.ts';
import { withChromium } from '../browser/site.ts';

declare const loadGame: typeof games.loadGame;
declare const createComputer: typeof adapter.createComputer;

withChromium("the computer in a browser, under the site's own policy", (browser) => {
  let app: FastifyInstance;
  let page: Page;

  beforeAll(async () => {
    const root = mkdtempSync(join(tmpdir(), 'adapter-'));
    const rolldownOptions = { input: 'test/players/adapter.ts', output: { entryFileNames: 'main.js' } };
    await build({ configFile: false, logLevel: 'error', base: '/trial/', build: { outDir: root, rolldownOptions } });
    app = await createApp();
    await app.register(files, { root, prefix: '/trial/', decorateReply: false });
    app.get('/trial.html', (_, reply) =>
      reply.type('text/html').send('<script type="module" src="/trial/main.js"></script>'),
    );
    page = await browser().newPage();
    await page.goto(`${await app.listen({ host: '127.0.0.1', port: 0 })}/trial.html`);
  });
  afterAll(() => app?.close());

  test.each([
    ['chess', /stockfish/],
    ['crazyhouse', /worker/],
  ])('plays %s in a Worker, and drops an aborted question', async (id, script) => {
    const started = page.waitForEvent('worker');
    const answers = await page.evaluate(async (id) => {
      const game = await loadGame(id);
      const [start, player, undo] = [game.start(), createComputer(game), new AbortController()];
      const restarts: string[] = [];
      const watch = { onRestart: (cause: string) => restarts.push(cause) };
      const onProgress = () => undo.abort('undone');
      const dropped = await player
        .choose({ start, actions: [] }, { seconds: Infinity }, { ...watch, signal: undo.signal, onProgress })
        .catch((reason) => reason);
      const { action } = await player.choose({ start, actions: ['f3', 'e5', 'g4'] }, { depth: 3 }, watch);
      await player.close();
      return [dropped, action.text, restarts];
    }, id);
    expect(answers).toEqual(['undone', 'Qh4#', []]);
    expect((await started).url()).toMatch(script);
    await expect.poll(() => page.workers().length, { timeout: 20_000 }).toBe(0);
  });

  test('says so and plays on when Stockfish cannot be fetched', async () => {
    await page.context().route('**/*.wasm', (route) => route.abort());
    const answers = await page.evaluate(async () => {
      const game = await loadGame('chess');
      const restarts: string[] = [];
      const history = { start: game.start(), actions: ['f3', 'e5', 'g4'] };
      const { action } = await createComputer(game).choose(
        history,
        { depth: 2 },
        { onRestart: (cause) => restarts.push(cause) },
      );
      return [action.text, restarts];
    });
    expect(answers).toEqual(['Qh4#', ['died', 'died']]);
  });
});
