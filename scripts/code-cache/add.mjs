import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const beside = (name) => fileURLToPath(new URL(name, import.meta.url));

/** Makes the built `command` load its games chunk from bytecode. Compiling it is a fifth of the start. */
export function addCodeCache(command) {
  const entry = readFileSync(command, 'utf8');
  const [call, name] = /require\(["`'](\.\/games-[\w-]+\.js)["`']\)/.exec(entry) ?? [];
  if (!name) throw new Error(`${command} does not load a games chunk.`);
  if (/\bimport\(/.test(readFileSync(join(dirname(command), name), 'utf8'))) {
    throw new Error(`${name} uses import(), which a vm.Script cannot run.`);
  }
  copyFileSync(beside('load-cached.cjs'), join(dirname(command), 'load-cached.cjs'));
  writeFileSync(command, entry.replace(call, `require("./load-cached.cjs").load("${name}")`));

  const data = mkdtempSync(join(tmpdir(), 'parlour-build-'));
  try {
    execFileSync(process.execPath, ['--require', beside('write-cache.cjs'), resolve(command), 'hangman'], {
      input: 'e\n',
      env: { ...process.env, PARLOUR_DATA: data },
      stdio: 'pipe',
    });
  } finally {
    rmSync(data, { recursive: true });
  }
}
