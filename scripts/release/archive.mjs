// Reads and writes the release's archives. An entry is `{ path, bytes, executable }`.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { unzipSync, zipSync } from 'fflate';

const UNIX = 3;
const REGULAR_FILE = 0o100000;

/** The files under `folder`, with paths that start with `prefix`. */
export function readFolder(folder, prefix = '') {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort()
    .map((file) => ({
      path: prefix + relative(folder, file).replaceAll(sep, '/'),
      bytes: readFileSync(file),
    }));
}

/** Records Unix permissions, so that programs are still executable when they are extracted. */
export function zip(entries) {
  const files = entries.map(({ path, bytes, executable }) => {
    const mode = REGULAR_FILE | (executable ? 0o755 : 0o644);
    return [path, [bytes, { os: UNIX, attrs: mode * 2 ** 16 }]];
  });
  return zipSync(Object.fromEntries(files));
}

/** One file from a .zip or .tar.gz archive. */
export function extractFile(archiveName, archive, path) {
  if (!archiveName.endsWith('.zip')) {
    return execFileSync('tar', ['-xzOf', '-', path], { input: archive, maxBuffer: Infinity });
  }
  const bytes = unzipSync(archive, { filter: ({ name }) => name === path })[path];
  if (!bytes) throw new Error(`${archiveName} has no ${path}.`);
  return Buffer.from(bytes);
}
