// Installs and builds whatever is out of date, so that `npm start` and `npm test` work on a fresh clone.
// It runs before anything is installed, so it may import only Node's own modules.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const BUILD_INPUTS = ['src', 'scripts'];
const BUILD_SETTINGS = /^(package.*\.json|tsconfig.*\.json|vite\.config\.ts|THIRD-PARTY\.md|LICENSE)$/;
const STAMP = 'dist/.built-from';
// These override the settings inherited from `npm pack --json` or from a global install.
const NPM_FLAGS = ['--no-audit', '--no-fund', '--global=false', '--json=false', '--prefix', '.'];

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

function tryStep(label, command, args) {
  console.error(`${label}…`);
  // Standard output stays clean, because `npm pack --json` and bots read it.
  const options = { stdio: ['ignore', 2, 2], env: { ...process.env, PARLOUR_INSTALLING: '1' } };
  // On Windows npm is a batch file, which only a shell can run.
  const { status } =
    command === 'npm' && process.platform === 'win32'
      ? spawnSync([command, ...args].join(' '), { ...options, shell: true })
      : spawnSync(command, args, options);
  return status === 0;
}

function runStep(label, command, args) {
  if (tryStep(label, command, args)) return;
  console.error(`${label} failed. The cause is above.`);
  process.exit(1);
}

/** Uses another process, because an addon that was built for a different Node can crash the one that loads it. */
function canRun(code) {
  return spawnSync(process.execPath, ['--eval', code], { stdio: 'ignore' }).status === 0;
}

function isInstalled() {
  const packagesIn = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {});
  const present = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) => path === '' || optional || present[path]?.version === version,
  );
}

function sourceDigest() {
  const files = BUILD_INPUTS.flatMap((folder) =>
    readdirSync(folder, { recursive: true, withFileTypes: true }),
  )
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .concat(readdirSync('.').filter((name) => BUILD_SETTINGS.test(name)));
  const hash = createHash('sha256');
  for (const file of files.sort()) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

// Some versions of npm run `prepare`, which is this script, during the steps below.
if (process.env.PARLOUR_INSTALLING) process.exit(0);

const needsAddon = !canRun("require('node:sqlite')");

// npm removes an optional package whose install script failed, so the addon may be the only one missing.
if (!isInstalled() || (needsAddon && !existsSync('node_modules/better-sqlite3'))) {
  runStep('Installing', 'npm', [
    'ci',
    '--include=dev',
    '--include=optional',
    '--ignore-scripts',
    ...NPM_FLAGS,
  ]);
}

// Only rooms use the addon. If it cannot be built, the server starts without them and says why.
if (needsAddon && !canRun("require('better-sqlite3')(':memory:')")) {
  const label = `Node ${process.versions.node} has no SQLite. Building better-sqlite3, which takes a few minutes`;
  tryStep(label, 'npm', ['rebuild', 'better-sqlite3', ...NPM_FLAGS]);
}

const digest = sourceDigest();
if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== digest) {
  runStep('Building', process.execPath, ['scripts/build.mjs']);
  writeFileSync(STAMP, digest);
}
