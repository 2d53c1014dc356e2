// Installs and builds whatever is out of date, so that `npm start` and `npm test` work on a fresh clone.
// It runs before anything is installed, so it may import only from Node.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const BUILD_INPUTS = ['src', 'scripts'];
const BUILD_SETTINGS = /^(package.*\.json|tsconfig.*\.json|vite\.config\.ts)$/;
const STAMP = 'dist/.built-from';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

function run(what, command, args, env = process.env) {
  console.error(`${what}…`);
  // Standard output stays clean, because `npm pack --json` and bots read it.
  const { status } = spawnSync(command, args, {
    stdio: ['ignore', 2, 2],
    env,
    shell: command === 'npm' && process.platform === 'win32',
  });
  if (status === 0) return;
  console.error(`${what} failed. The cause is above.`);
  process.exit(1);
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

// Installing runs `prepare`, which is this script again. The outer run will do the building.
if (process.env.PARLOUR_INSTALLING) process.exit(0);

if (!isInstalled()) {
  // `npm pack --json`, or a global install from git, hands its own settings down.
  const args = [
    'ci',
    '--include=dev',
    '--no-audit',
    '--no-fund',
    '--global=false',
    '--json=false',
    '--prefix',
    '.',
  ];
  run('Installing', 'npm', args, { ...process.env, PARLOUR_INSTALLING: '1' });
}

const digest = sourceDigest();
if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== digest) {
  run('Building', process.execPath, ['scripts/build.mjs']);
  writeFileSync(STAMP, digest);
}
