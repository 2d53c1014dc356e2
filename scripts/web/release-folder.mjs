// Scripts and style sheets go into one folder that is named after their content, so browsers may cache them
// for ever. A hash in each file's name would do the same, but chunks spell out each other's names, and hashes
// do not compress: they cost the first load about 2 kB.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** The folder's name until the build has ended. */
export const RELEASE_FOLDER = 'assets/release/';

const assetFileNames = ({ names }) =>
  names[0]?.endsWith('.css') ? `${RELEASE_FOLDER}[name].css` : 'assets/[name]-[hash][extname]';
const scriptNames = (name) => ({
  entryFileNames: RELEASE_FOLDER + name,
  chunkFileNames: RELEASE_FOLDER + name,
  assetFileNames,
});

export const FILE_NAMES = scriptNames('[name].js');
/** Each worker is a build of its own, and only a hash tells their chunks apart. */
export const WORKER_FILE_NAMES = scriptNames('[name]-[hash].js');

export const nameReleaseFolder = {
  name: 'name-release-folder',
  writeBundle: {
    sequential: true,
    handler({ dir }) {
      const unnamed = join(dir, RELEASE_FOLDER);
      const hash = createHash('sha256');
      for (const name of readdirSync(unnamed).sort())
        hash.update(name).update(readFileSync(join(unnamed, name)));
      const folder = `assets/${hash.digest('hex').slice(0, 10)}/`;
      renameSync(unnamed, join(dir, folder));
      const page = join(dir, 'index.html');
      writeFileSync(page, readFileSync(page, 'utf8').replaceAll(RELEASE_FOLDER, folder));
    },
  },
};
