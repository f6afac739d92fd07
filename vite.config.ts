import { defineConfig } from 'vite';
import { catalogue, inWeb, offline, schema, shells } from './scripts/web-plugins.ts';

export default defineConfig({
  root: inWeb(''),
  plugins: [shells(), catalogue(), schema(), offline()],
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    assetsInlineLimit: 0,
    // The encoding detector is 1.4 MB, and a page imports it only to open a file.
    chunkSizeWarningLimit: 1500,
  },
});
