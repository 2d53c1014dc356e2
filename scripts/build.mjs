// Builds dist/. With no arguments it builds every part; `node scripts/build.mjs cli` builds one.

import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { build } from 'rolldown';
import { addCodeCache } from './code-cache/add.mjs';
import { readCatalogue, translatedLocales, translationsIn } from './i18n/catalogue.mjs';
import { compileMessages } from './i18n/plugin.mjs';
import { collectLicences } from './licences.mjs';

const require = createRequire(import.meta.url);
const { dependencies, optionalDependencies } = require('../package.json');
const isIn = (packages) => (path) => packages.some((name) => path === name || path.startsWith(`${name}/`));
const shared = {
  transform: { target: 'node20' },
  // The starter pack is both part of the library and loaded on demand, on purpose.
  checks: { ineffectiveDynamicImport: false, bundlerTimings: false },
};

// Native speed-ups that ws and pg look for and work without.
const OPTIONAL_ADDONS = ['bufferutil', 'utf-8-validate', 'pg-native'];

const PICTURE_SET = 'words/pictures/set.generated.bin';
const copyPictureSet = {
  name: 'copy-picture-set',
  transform: {
    filter: { code: PICTURE_SET },
    handler(code) {
      this.emitFile({ type: 'asset', fileName: 'pictures.bin', source: readFileSync(`src/${PICTURE_SET}`) });
      return code.replace(`../${PICTURE_SET}`, './pictures.bin');
    },
  },
};

/** The command reads one of these at its start, and none for English. */
function writeCatalogues(folder) {
  const isForBrowser = ({ references }) => references.every((file) => file.startsWith('src/web/'));
  const browserOnly = translationsIn({ items: readCatalogue('en').items.filter(isForBrowser) });
  mkdirSync(folder);
  for (const locale of translatedLocales()) {
    const translations = [...translationsIn(readCatalogue(locale))].filter(([key]) => !browserOnly.has(key));
    const compiled = translations.map(([key, text]) => [key, compileMessageOrThrow(text)]);
    writeFileSync(`${folder}/${locale}.json`, JSON.stringify(Object.fromEntries(compiled)));
  }
}

const PARTS = {
  // Node starts fastest on a few CommonJS files. Libraries are bundled, so the command needs no node_modules.
  async cli(licences) {
    const buildEntry = (input, codeSplitting) =>
      build({
        ...shared,
        input,
        plugins: [compileMessages(), licences.plugin, copyPictureSet],
        platform: 'node',
        external: isIn([...Object.keys(optionalDependencies), ...OPTIONAL_ADDONS]),
        // unicode-properties, which fontkit uses, reads this table from its own folder except in a browser.
        resolve: {
          alias: { '#binary-trie': resolve('node_modules/unicode-properties/binaryTrie.browser.js') },
        },
        moduleTypes: { '.ttf': 'asset' },
        output: { dir: 'dist/cli', format: 'cjs', minify: true, codeSplitting },
      });
    const games = { name: 'games', test: /terminal[\\/]play[\\/]run\.ts$/ };
    await buildEntry({ parlour: 'src/terminal/main.ts' }, { groups: [games] });
    // Built separately, because sharing modules with the worker would split the command into more files.
    await buildEntry('src/server/rooms/setup-worker.ts', false);
    writeFileSync('dist/cli/package.json', '{ "type": "commonjs" }\n');
    writeFileSync('dist/cli/licences.txt', licences.text());
    writeCatalogues('dist/cli/locales');
    addCodeCache('dist/cli/parlour.js');
    chmodSync('dist/cli/parlour.js', 0o755);
  },

  async lib(licences) {
    await build({
      ...shared,
      plugins: [compileMessages(), licences.plugin],
      input: { index: 'src/index.ts', client: 'src/client/index.ts' },
      platform: 'neutral',
      external: isIn(Object.keys(dependencies)),
      output: { dir: 'dist/lib' },
    });
    writeFileSync('dist/lib/licences.txt', licences.text());
  },

  types() {
    execFileSync(process.execPath, [require.resolve('typescript/bin/tsc'), '-p', 'tsconfig.types.json'], {
      stdio: 'inherit',
    });
  },

  async web(licences) {
    const vite = await import('vite');
    await vite.build({ ...licences.viteConfig, logLevel: 'warn' });
    // The service worker is built separately. All Workbox packages have the same licence.
    licences.add('workbox-core');
    writeFileSync('dist/web/licences.txt', licences.text());
    // `parlour serve` sends these precompressed copies. Browsers accept Brotli only over TLS, so it is gzip.
    for (const name of readdirSync('dist/web', { recursive: true })) {
      if (!/\.(html|js|css|svg|json|webmanifest|ttf|txt)$/.test(name)) continue;
      writeFileSync(`dist/web/${name}.gz`, gzipSync(readFileSync(`dist/web/${name}`), { level: 9 }));
    }
  },
};

const requested = process.argv.slice(2);
rmSync('dist/.built-from', { force: true });
for (const part of requested.length > 0 ? requested : Object.keys(PARTS)) {
  if (!Object.hasOwn(PARTS, part)) throw new Error(`No part "${part}". The parts are ${Object.keys(PARTS)}.`);
  rmSync(`dist/${part}`, { recursive: true, force: true });
  await PARTS[part](collectLicences());
}
