// Installs the package outside the checkout, and uses it there: `npm run check:package -- [--git]`.
// It packs what was last built, or with --git, installs the last commit from a git URL.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { build, preview } from 'vite';
import { findChromium, HOW_TO_GET_IT } from '../test/browser/chromium.ts';
import { launch } from '../test/support/server.ts';
import { needNewerNode } from './engines.ts';

const root = fileURLToPath(new URL('..', import.meta.url));
const home = mkdtempSync(join(tmpdir(), 'boardwright-user-'));
const EXPECTED_OUTPUT = '835, <svg, 3, Stockfish Qh4#, Boardwright Qh4#';

const run = (program: string, args: readonly string[], cwd = home): string =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim();

function install(): void {
  const pack = (): string =>
    join(home, run('npm', ['pack', '--ignore-scripts', '--loglevel=error', '--pack-destination', home], root));
  const source = process.argv.includes('--git') ? `git+${pathToFileURL(root)}` : pack();
  writeFileSync(join(home, 'package.json'), '{ "type": "module", "private": true }');
  run('npm', ['install', '--engine-strict', '--prefer-offline', '--no-audit', '--no-fund', '--loglevel=error', source]);
  // A user's install has neither our lockfile nor our overrides, and this Node may be newer than the oldest.
  assert.deepEqual(needNewerNode(JSON.parse(readFileSync(join(home, 'package-lock.json'), 'utf8'))), []);
}

function checkTypesAndNode(): void {
  copyFileSync(join(root, 'test/package/program.ts'), join(home, 'program.ts'));
  const tsc = (...flags: string[]): string =>
    run(join(root, 'node_modules/.bin/tsc'), ['program.ts', '--strict', '--target', 'es2023', ...flags]);
  tsc('--module', 'esnext', '--moduleResolution', 'bundler', '--noEmit');
  tsc('--module', 'nodenext');
  assert.equal(run(process.execPath, ['program.js']), EXPECTED_OUTPUT);
}

async function checkServerAndVite(): Promise<void> {
  const executablePath = findChromium(process.env);
  assert(executablePath, `This needs Chromium. ${HOW_TO_GET_IT}`);
  writeFileSync(join(home, 'index.html'), '<script type="module" src="/program.ts"></script>');
  await build({ root: home, configFile: false, logLevel: 'error' });
  const app = await preview({ root: home, configFile: false, preview: { host: '127.0.0.1', port: 0 } });
  const server = await launch([
    join(home, 'node_modules/.bin/boardwright'),
    'serve',
    '--port',
    '0',
    '--data',
    join(home, 'data'),
  ]);
  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-background-networking'] });
  try {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    const printed = page.waitForEvent('console', (message) => message.type() === 'log');
    await page.goto(app.resolvedUrls?.local[0] ?? '');
    assert.equal((await printed).text(), EXPECTED_OUTPUT);

    const stockfish = page.waitForEvent('worker', (worker) => worker.url().includes('stockfish'));
    await page.goto(`${server.origin}/play/chess#side=White&moves=f3,e5,g4&strength=master`);
    await Promise.all([stockfish, page.getByText('You lose · Checkmate').waitFor()]);

    const wanted = {
      '/jetan/start.png?title=Jetan+火星の棋+🏆': 'PNG',
      '/print/pretwa.pdf': 'Inter',
      '/licences.txt': 'GNU GENERAL PUBLIC LICENSE',
      '/api/openapi.json': '/api/matches',
    };
    for (const [path, text] of Object.entries(wanted)) {
      const response = await fetch(server.origin + path);
      assert(response.ok && (await response.text()).includes(text), `${path} lacks ${text}`);
    }
    const player = { name: 'Tester', password: 'a long enough password' };
    const registered = await page.request.post(`${server.origin}/api/players`, { data: player });
    assert(registered.ok(), await registered.text());
    const source = 'format: 1\nname: Mine\nextends: pretwa\n';
    const published = await page.request.post(`${server.origin}/api/games`, { data: { source } });
    assert(published.ok(), await published.text());
  } finally {
    await Promise.all([browser.close(), server.stop(), app.close()]);
  }
}

try {
  install();
  checkTypesAndNode();
  await checkServerAndVite();
  console.log(
    'The installed package serves its pages, and its library works, with its types, in Node and in a Vite app.',
  );
} finally {
  rmSync(home, { recursive: true, force: true });
}
