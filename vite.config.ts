import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { compileMessages } from './scripts/i18n/plugin.mjs';
import { checkBrowserSupport, TARGETS } from './scripts/web/browser-support.mjs';
import { chunkFiles, chunkLoader } from './scripts/web/chunk-loader.mjs';
import { cssFallbacks } from './scripts/web/css-fallbacks.mjs';
import { fillPageText, pageTextFor } from './scripts/web/page-text.mjs';

// Tests build the app in the pseudo-locale too.
const locale = process.env.PARLOUR_BUILD_LOCALE ?? 'en';
const pageText = pageTextFor(locale);

// Small modules that are wanted together compress far better in one file than in a dozen. A group also takes
// whatever its modules import, unless an earlier one has.
// None may import a style sheet, which would then come before the base styles.
const GROUPS = {
  shell: [
    /vite[\\/]preload-helper/,
    /src[\\/]core[\\/]command\.ts$/,
    /src[\\/]web[\\/](boards[\\/]direction|ui[\\/]use-single-flight)\.ts$/,
    /src[\\/](games[\\/]word-options|play[\\/]teams)\.ts$/,
    /src[\\/]web[\\/](ui[\\/](grid|keys|scrolling|size)|play[\\/]sounds)\.ts$/,
  ],
  // A phone in a room does without these, because the server deals.
  dealing: [/src[\\/](core[\\/]record|words[\\/]packs|web[\\/]lists[\\/]word-source)\.ts$/],
  letters: [/src[\\/]games[\\/]letters\.ts$/],
  // The home page draws balls, and needs no more of bingo.
  balls: [/src[\\/]games[\\/]bingo[\\/]format\.ts$/],
  bingo: [/src[\\/]games[\\/]bingo[\\/](puzzle|wording|find-card|check|prizes)\.ts$/],
};

export default defineConfig({
  root: 'src/web',
  // Relative addresses let the built app work from any folder of any static host.
  base: './',
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    target: TARGETS,
    modulePreload: { polyfill: false, resolveDependencies: chunkFiles },
    license: { fileName: 'licences.txt' },
    rolldownOptions: {
      checks: { pluginTimings: false },
      output: {
        codeSplitting: {
          groups: Object.entries(GROUPS).map(([name, paths]) => ({
            name,
            test: (id) => paths.some((path) => path.test(id)),
          })),
        },
      },
    },
  },
  css: { postcss: { plugins: [cssFallbacks] } },
  worker: { format: 'es', plugins: () => [compileMessages({ locale }), checkBrowserSupport()] },
  plugins: [
    compileMessages({ locale }),
    fillPageText(pageText),
    chunkLoader,
    checkBrowserSupport(),
    VitePWA({
      injectRegister: false,
      manifest: {
        name: 'Parlour',
        short_name: 'Parlour',
        description: pageText.description,
        lang: pageText.lang,
        dir: pageText.dir,
        background_color: '#fbf5e9',
        theme_color: '#fbf5e9',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
      workbox: {
        globPatterns: ['**/*'],
        maximumFileSizeToCacheInBytes: 5e6,
        // The first visit works offline without a reload. A later release waits for src/web/update.ts.
        clientsClaim: true,
        // Pages live after the #, so other paths are the server's own.
        navigateFallback: null,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
});
