import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

// Every game needs most of these small modules, and they compress far better in one file than in a dozen.
// None may import a style sheet, which would then come before the base styles.
const SHARED = [
  /src[\\/]core[\\/](command|record)\.ts$/,
  /src[\\/]words[\\/]packs\.ts$/,
  /src[\\/]games[\\/](word-options|hangman[\\/]teams)\.ts$/,
  /src[\\/]web[\\/](ui[\\/](grid|keys|scrolling|size)|play[\\/]sounds|lists[\\/]word-source)\.ts$/,
];

export default defineConfig({
  root: 'src/web',
  // Relative addresses let the built app work from any folder of any static host.
  base: './',
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    license: { fileName: 'licences.txt' },
    rolldownOptions: {
      output: {
        codeSplitting: { groups: [{ name: 'shared', test: (id) => SHARED.some((path) => path.test(id)) }] },
      },
    },
  },
  worker: { format: 'es' },
  plugins: [
    VitePWA({
      injectRegister: false,
      manifest: {
        name: 'Parlour',
        short_name: 'Parlour',
        description: 'Hangman, Bulls and Cows, Ghost Hunt and Bingo',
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
        // The first visit works offline without a reload. Later releases wait, as skipWaiting is off.
        clientsClaim: true,
        // Pages live after the #, so other paths are the server's own.
        navigateFallback: null,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
});
