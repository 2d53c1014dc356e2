import { defineConfig } from 'vite';

export default defineConfig({
  root: 'src/web',
  // Relative addresses let the built app work from any folder of any static host.
  base: './',
  build: { outDir: '../../dist/web', emptyOutDir: true, modulePreload: { polyfill: false } },
  worker: { format: 'es' },
});
