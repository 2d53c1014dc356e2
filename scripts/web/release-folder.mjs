// Scripts and style sheets go into one folder that is named after their content, so browsers may cache them
// for ever. A hash in each file's name would do the same, but chunks spell out each other's names, and hashes
// do not compress: they cost the first load about 2 kB.
import { createHash } from 'node:crypto';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const UNNAMED = 'assets/release/';

export const FILE_NAMES = {
  entryFileNames: `${UNNAMED}[name].js`,
  chunkFileNames: `${UNNAMED}[name].js`,
  assetFileNames: ({ names }) =>
    names[0]?.endsWith('.css') ? `${UNNAMED}[name].css` : 'assets/[name]-[hash][extname]',
};

export const nameReleaseFolder = {
  name: 'name-release-folder',
  writeBundle({ dir }, bundle) {
    const hash = createHash('sha256');
    for (const name of Object.keys(bundle).sort())
      hash.update(name).update(bundle[name].code ?? bundle[name].source);
    const folder = `assets/${hash.digest('hex').slice(0, 10)}/`;
    renameSync(join(dir, UNNAMED), join(dir, folder));
    const page = join(dir, 'index.html');
    writeFileSync(page, readFileSync(page, 'utf8').replaceAll(UNNAMED, folder));
  },
};
