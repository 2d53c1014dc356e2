// Builds the whole app as one HTML file. A page opened from disk cannot load scripts, workers or assets by
// address, so each is inlined. The app sees this form as `import.meta.env.MODE === 'single-file'`.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, loadConfigFromFile, mergeConfig } from 'vite';
import { collectLicences } from '../licences.mjs';
import { inlineFiles } from './inline-files.mjs';
import { inlineWorkers } from './inline-workers.mjs';

/** Small enough to send as a mail attachment. */
const MAX_BYTES = 12_000_000;
const MODE = 'single-file';

/** The app's own configuration, without the service worker and with everything in one chunk. */
async function configFor(publicUrl) {
  const { config } = await loadConfigFromFile({ command: 'build', mode: MODE }, 'vite.config.ts');
  const plugins = (await Promise.all(config.plugins.flat(Infinity))).filter(
    (plugin) => plugin && !plugin.name.startsWith('vite-plugin-pwa'),
  );
  const oneChunk = {
    output: { codeSplitting: false },
    checks: { ineffectiveDynamicImport: false, bundlerTimings: false },
  };
  return mergeConfig(
    { ...config, plugins },
    {
      configFile: false,
      mode: MODE,
      logLevel: 'warn',
      plugins: [inlineWorkers()],
      define: publicUrl ? { 'import.meta.env.VITE_PUBLIC_URL': JSON.stringify(publicUrl) } : {},
      // Chromium refuses module workers in a page opened from disk.
      worker: { format: 'iife', plugins: () => [inlineWorkers()], rolldownOptions: oneChunk },
      build: {
        write: false,
        assetsInlineLimit: () => true,
        cssCodeSplit: false,
        modulePreload: false,
        chunkSizeWarningLimit: Infinity,
        reportCompressedSize: false,
        rolldownOptions: oneChunk,
      },
    },
  );
}

/** Returns the page's text. `publicUrl` is a copy of the app on the web, for shared links to point to. */
export async function buildSingleFile({ publicUrl } = {}) {
  const config = await configFor(publicUrl);
  const licences = collectLicences();
  const { output } = await build(mergeConfig(config, licences.viteConfig));
  const files = new Map(output.map((file) => [file.fileName, file.code ?? String(Buffer.from(file.source))]));
  const page = inlineFiles(files, (name) => readFileSync(join(config.root, 'public', name)));
  const html = `${page}<!--\n${licences.text().replace(/--(?=!?>)/g, '- -')}\n-->\n`;
  const bytes = Buffer.byteLength(html);
  if (bytes > MAX_BYTES) throw new Error(`The page has ${bytes} bytes, and the limit is ${MAX_BYTES}.`);
  return html;
}
