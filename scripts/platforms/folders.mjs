// Builds the double-click folders with conda-forge's Node, extracts them and runs their launchers.
import assert from 'node:assert/strict';
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { waitFor } from './background.mjs';
import { CHECKOUT, ENVIRONMENT, run } from './programs.mjs';
import { checkRoomSurvivesRestart } from './server-checks.mjs';
import { condaLicence, condaPackage, requireDebian } from './tools.mjs';

/** Returns the extracted folder. Its path has characters that a launcher must quote. */
function buildAndExtract(scratch, target, conda, binary, env) {
  requireDebian({ unzip: ['unzip'] });
  const node = join(scratch, basename(binary));
  copyFileSync(join(conda, binary), node);
  copyFileSync(condaLicence(conda, 'nodejs'), join(scratch, 'LICENSE'));
  const args = ['scripts/release.mjs', target, '--node', `${target}=${node}`, '--out', scratch];
  run(process.execPath, args, { cwd: CHECKOUT, env });
  const destination = join(scratch, 'Games (year 4) café');
  run('unzip', ['-q', join(scratch, `parlour-${target}.zip`), '-d', destination]);
  return join(destination, 'Parlour');
}

/** Replaces the desktop's browser with a script that records its address. Wine also calls xdg-open. */
async function checkLauncher(scratch, [program, args, options]) {
  const bin = join(scratch, 'bin');
  const opened = join(scratch, 'opened.txt');
  mkdirSync(bin);
  writeFileSync(join(bin, 'xdg-open'), `#!/bin/sh\necho "$1" >> '${opened}'\n`, { mode: 0o755 });
  const { DISPLAY, WAYLAND_DISPLAY, PATH, ...inherited } = options.env;
  const env = { ...inherited, PATH: bin + delimiter + PATH };
  const [output] = await checkRoomSurvivesRestart([program, [...args, '--port', '0'], { ...options, env }]);
  assert.match(output, /close this window/i);
  const address = await waitFor('the browser', () => existsSync(opened) && readFileSync(opened, 'utf8'));
  assert.match(address, /^http:\/\/localhost:\d+\/$/m);
}

export async function windows(scratch) {
  requireDebian({ wine: ['wine', 'wine64'] });
  const conda = condaPackage('nodejs', '22.22.2', 'win-64');
  const cwd = buildAndExtract(scratch, 'windows-x64', conda, 'node.exe');
  const env = { ...ENVIRONMENT, LC_ALL: 'C.UTF-8', WINEPREFIX: join(scratch, 'wine'), WINEDEBUG: '-all' };
  run('wine', ['winecfg', '-v', 'win10'], { env, stdio: 'ignore' });
  await checkLauncher(scratch, ['wine', ['cmd', '/c', 'Start Parlour.cmd'], { cwd, env }]);
  run('wineserver', ['--wait'], { env, timeout: 60_000 });
  return 'under Wine, the launcher opens the browser, says how to stop, and a room survives a restart';
}

export async function linux(scratch) {
  const conda = condaPackage('nodejs', '24.16.0');
  // Unlike the official binary, conda-forge's needs shared libraries from its own folder.
  const env = { ...ENVIRONMENT, LD_LIBRARY_PATH: join(conda, 'lib'), PARLOUR_DATA: join(scratch, 'data') };
  const folder = buildAndExtract(scratch, 'linux-x64', conda, 'bin/node', env);
  await checkLauncher(scratch, [join(folder, 'start-parlour.sh'), [], { cwd: '/', env }]);
  return 'the launcher opens the browser, says how to stop, and a room survives a restart';
}
