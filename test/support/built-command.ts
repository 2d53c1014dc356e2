import { fileURLToPath } from 'node:url';

/** The built command. `node scripts/build.mjs cli` makes it. This file needs no test runner. */
export const COMMAND = fileURLToPath(new URL('../../dist/cli/parlour.js', import.meta.url));
