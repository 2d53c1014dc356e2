import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { markMessages } from './scripts/i18n/plugin.mjs';
import { checkBrowserSupport, TARGETS } from './scripts/web/browser-support.mjs';
import { chunkFiles, chunkLoader } from './scripts/web/chunk-loader.mjs';
import { groupByFirstScreen } from './scripts/web/chunks.mjs';
import { cssFallbacks } from './scripts/web/css-fallbacks.mjs';
import { embedLanguages, splitByLanguage } from './scripts/web/languages.mjs';
import { fillPageText } from './scripts/web/page-text.mjs';
import { FILE_NAMES, nameReleaseFolder, WORKER_FILE_NAMES } from './scripts/web/release-folder.mjs';
import { splitAlphabets } from './scripts/web/split-alphabets.mjs';
import { splitValibot } from './scripts/web/split-valibot.mjs';
import { trimSocketIo } from './scripts/web/trim-socket-io.mjs';
import { PAGE_TEXT } from './src/web/page-text.ts';

// Tests build the app with the pseudo-locale in the place of English.
const languages = { englishAs: process.env.PARLOUR_BUILD_LOCALE ?? 'en' };

export default defineConfig(({ mode }) => ({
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
    rolldownOptions: {
      checks: { bundlerTimings: false, ineffectiveDynamicImport: false },
      output: WORKER_FILE_NAMES,
    },
    plugins: () => [
      markMessages(),
      checkBrowserSupport(),
      mode === 'single-file' && embedLanguages({ isWorker: true }),
    ],
  },
  plugins: [
    markMessages(),
    fillPageText(languages),
    chunkLoader,
    trimSocketIo(),
    splitAlphabets,
    mode !== 'single-file' && splitValibot,
    checkBrowserSupport(),
    mode === 'single-file' ? embedLanguages() : splitByLanguage(languages),
    nameReleaseFolder,
    VitePWA({
      injectRegister: false,
      strategies: 'injectManifest',
      srcDir: '.',
      filename: 'sw.ts',
      manifest: {
        name: 'Parlour',
        short_name: 'Parlour',
        description: PAGE_TEXT.description.message,
        background_color: '#fbf5e9',
        theme_color: '#fbf5e9',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
      injectManifest: {
        globPatterns: ['**/*'],
        maximumFileSizeToCacheInBytes: 5e6,
        rollupFormat: 'iife',
        target: 'es2022',
        buildPlugins: { vite: [{ name: 'quiet', config: () => ({ logLevel: 'warn' }) }] },
      },
    }),
  ],
}));
