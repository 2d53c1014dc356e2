// Runs programs for the checks, in scratch folders.
import { spawnSync } from 'node:child_process';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));

/** Without the settings that `npm run` exports, which would apply to every npm that a check starts. */
export const ENVIRONMENT = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !name.startsWith('npm_')),
);

/** Makes any attempt to compile or download an addon fail. */
export const NO_COMPILER = { CC: 'false', CXX: 'false', npm_config_build_from_source: 'true' };

/** Returns the standard output. Throws, with all of the output, if the program fails. */
export function run(program, args, options = {}) {
  const { status, error, stdout, stderr } = spawnSync(program, args, {
    env: ENVIRONMENT,
    encoding: 'utf8',
    maxBuffer: Infinity,
    ...options,
  });
  if (status === 0) return stdout;
  throw new Error(`${program} ${args.join(' ')} failed.\n${error?.message ?? `${stdout}${stderr}`}`);
}

/** A clone of the last commit, with nothing installed or built. */
export function cloneInto(folder) {
  run('git', ['clone', '--quiet', CHECKOUT, folder]);
  return folder;
}

/**
 * Runs the parts named on the command line, or all of them. Each gets a scratch folder, and returns what it proved.
 * A failure does not stop the later parts.
 */
export async function runParts(parts) {
  const requested = process.argv.slice(2);
  const unknown = requested.find((name) => !Object.hasOwn(parts, name));
  if (unknown) {
    console.error(`No part "${unknown}". The parts are ${Object.keys(parts).join(', ')}.`);
    process.exit(2);
  }
  for (const name of requested.length > 0 ? requested : Object.keys(parts)) {
    const scratch = mkdtempSync(join(tmpdir(), 'parlour-check-'));
    // Some checks run programs as another user.
    chmodSync(scratch, 0o755);
    try {
      console.log(`ok      ${name}: ${await parts[name](scratch)}`);
    } catch (error) {
      console.log(`FAILED  ${name}: ${error.stack}`);
      process.exitCode = 1;
    } finally {
      rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
    }
  }
}
