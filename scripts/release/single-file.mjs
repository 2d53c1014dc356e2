// Builds the whole app as one HTML file. A page opened from disk cannot load scripts, workers or assets by
// address, so each is inlined. The app sees this form as `import.meta.env.MODE === 'single-file'`.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, loadConfigFromFile, mergeConfig } from 'vite';
import { inlineFiles } from './inline-files.mjs';

/** Small enough to send as a mail attachment. */
const MAX_BYTES = 12_000_000;
const MODE = 'single-file';

/** The only form of `new Worker` that Vite can follow. */
const NEW_WORKER =
  /new Worker\(\s*new URL\(\s*(['"])(.+?)\1,\s*import\.meta\.url,?\s*\)\s*(?:,\s*\{[^}]*\}\s*)?,?\s*\)/g;

/** Makes each worker start from a blob. */
function inlineWorkers() {
  return {
    name: 'inline-workers',
    enforce: 'pre',
    transform: {
      filter: { code: 'new Worker(' },
      handler(code) {
        const imports = [];
        const replaced = code.replace(NEW_WORKER, (_match, _quote, path) => {
          const name = `InlineWorker${imports.length}`;
          imports.push(`import ${name} from ${JSON.stringify(`${path}?worker&inline`)};`);
          return `new ${name}()`;
        });
        return imports.length > 0 ? [replaced, ...imports].join('\n') : null;
      },
    },
  };
}

/** The app's own configuration, without the service worker and with everything in one chunk. */
async function configFor(publicUrl) {
  const { config } = await loadConfigFromFile({ command: 'build', mode: MODE }, 'vite.config.ts');
  const plugins = (await Promise.all(config.plugins.flat(Infinity))).filter(
    (plugin) => plugin && !plugin.name.startsWith('vite-plugin-pwa'),
  );
  const oneChunk = { output: { codeSplitting: false }, checks: { ineffectiveDynamicImport: false } };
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
  const { output } = await build(config);
  const files = new Map(output.map((file) => [file.fileName, file.code ?? String(Buffer.from(file.source))]));
  const licences = [readFileSync('LICENSE'), files.get('licences.txt'), readFileSync('THIRD-PARTY.md')];
  files.delete('licences.txt');
  const page = inlineFiles(files, (name) => readFileSync(join(config.root, 'public', name)));
  const html = `${page}<!--\n${licences.join('\n').replace(/--(?=!?>)/g, '- -')}\n-->\n`;
  const bytes = Buffer.byteLength(html);
  if (bytes > MAX_BYTES) throw new Error(`The page has ${bytes} bytes, and the limit is ${MAX_BYTES}.`);
  return html;
}
