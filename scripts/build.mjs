// Builds dist/. With no arguments it builds every part; `node scripts/build.mjs cli` builds one.
import { execFileSync } from 'node:child_process';
import { appendFileSync, chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { gzipSync } from 'node:zlib';
import { build } from 'rolldown';
import { compileMessages } from './i18n/plugin.mjs';

const require = createRequire(import.meta.url);
const { dependencies } = require('../package.json');
const isIn = (packages) => (path) => packages.some((name) => path === name || path.startsWith(`${name}/`));
const shared = {
  transform: { target: 'node20' },
  plugins: [compileMessages()],
  // The starter pack is both part of the library and loaded on demand, on purpose.
  checks: { ineffectiveDynamicImport: false },
};

// Every command needs these, and one file loads faster than many. The rest load when they are used.
const BUNDLED_IN_COMMAND = [
  'commander',
  'valibot',
  'picocolors',
  'fast-string-width',
  '@noble/ciphers',
  '@noble/hashes',
  '@scure/base',
];

const PARTS = {
  // Node starts fastest on a few CommonJS files.
  async cli() {
    await build({
      ...shared,
      input: { parlour: 'src/terminal/main.ts' },
      platform: 'node',
      external: isIn(Object.keys(dependencies).filter((name) => !BUNDLED_IN_COMMAND.includes(name))),
      moduleTypes: { '.ttf': 'asset' },
      output: {
        dir: 'dist/cli',
        format: 'cjs',
        minify: true,
        codeSplitting: { groups: [{ name: 'games', test: /terminal[\\/]play[\\/]run\.ts$/ }] },
      },
    });
    writeFileSync('dist/cli/package.json', '{ "type": "commonjs" }\n');
    chmodSync('dist/cli/parlour.js', 0o755);
  },

  async lib() {
    await build({
      ...shared,
      input: { index: 'src/index.ts', client: 'src/client/index.ts' },
      platform: 'neutral',
      external: isIn(Object.keys(dependencies)),
      output: { dir: 'dist/lib' },
    });
  },

  types() {
    execFileSync(process.execPath, [require.resolve('typescript/bin/tsc'), '-p', 'tsconfig.types.json'], {
      stdio: 'inherit',
    });
  },

  async web() {
    const vite = await import('vite');
    await vite.build({ logLevel: 'warn' });
    // The app holds copied data too: the alphabets, the font and the coach's dictionary.
    appendFileSync('dist/web/licences.txt', `\n${readFileSync('THIRD-PARTY.md', 'utf8')}`);
    // `parlour serve` sends these as they are. Browsers ask for Brotli only over TLS, so gzip serves all.
    for (const name of readdirSync('dist/web', { recursive: true })) {
      if (!/\.(html|js|css|svg|json|webmanifest|ttf|txt)$/.test(name)) continue;
      writeFileSync(`dist/web/${name}.gz`, gzipSync(readFileSync(`dist/web/${name}`), { level: 9 }));
    }
  },
};

const asked = process.argv.slice(2);
rmSync('dist/.built-from', { force: true });
for (const part of asked.length > 0 ? asked : Object.keys(PARTS)) {
  if (!Object.hasOwn(PARTS, part)) throw new Error(`No part "${part}". The parts are ${Object.keys(PARTS)}.`);
  rmSync(`dist/${part}`, { recursive: true, force: true });
  await PARTS[part]();
}
