import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { compileMessages } from './scripts/i18n/plugin.mjs';
import { checkBrowserSupport, TARGETS } from './scripts/web/browser-support.mjs';
import { chunkFiles, chunkLoader } from './scripts/web/chunk-loader.mjs';
import { groupByFirstScreen } from './scripts/web/chunks.mjs';
import { cssFallbacks } from './scripts/web/css-fallbacks.mjs';
import { fillPageText, pageTextFor } from './scripts/web/page-text.mjs';
import { FILE_NAMES, nameReleaseFolder } from './scripts/web/release-folder.mjs';
import { trimSocketIo } from './scripts/web/trim-socket-io.mjs';

// Tests build the app in the pseudo-locale too.
const locale = process.env.PARLOUR_BUILD_LOCALE ?? 'en';
const pageText = pageTextFor(locale);

export default defineConfig({
  root: 'src/web',
  // Relative addresses let the built app work from any folder of any static host.
  base: './',
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // Of ES2022 the oldest browsers lack only static blocks, which checkBrowserSupport refuses. Naming the
    // browsers here would have every class field rewritten.
    target: 'es2022',
    cssTarget: TARGETS,
    modulePreload: { polyfill: false, resolveDependencies: chunkFiles },
    rolldownOptions: {
      // A module may be part of one first screen and loaded on demand by another.
      checks: { bundlerTimings: false, ineffectiveDynamicImport: false },
      preserveEntrySignatures: false,
      output: { ...FILE_NAMES, codeSplitting: groupByFirstScreen() },
    },
  },
  css: { postcss: { plugins: [cssFallbacks] } },
  worker: {
    format: 'es',
    rolldownOptions: { checks: { bundlerTimings: false, ineffectiveDynamicImport: false } },
    plugins: () => [compileMessages({ locale }), checkBrowserSupport()],
  },
  plugins: [
    compileMessages({ locale }),
    fillPageText(pageText),
    chunkLoader,
    trimSocketIo(),
    checkBrowserSupport(),
    nameReleaseFolder,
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
