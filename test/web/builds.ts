import { execFile } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BUILT_APP = join(ROOT, 'dist/web');

/** Builds the app again, in the pseudo-locale. Gives a scratch folder, which the caller removes. */
export async function buildPseudoLocale() {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-build-'));
  await promisify(execFile)(
    process.execPath,
    ['node_modules/vite/bin/vite.js', 'build', '--outDir', folder],
    {
      cwd: ROOT,
      env: { ...process.env, NODE_ENV: 'production', PARLOUR_BUILD_LOCALE: 'en-XB' },
    },
  );
  return folder;
}
