import { spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, onTestFinished } from 'vitest';
import { COMMAND } from './built-command.ts';

export { COMMAND };

// Extra certificates double the time that Node takes to start.
const { NODE_EXTRA_CA_CERTS, FORCE_COLOR, NO_COLOR, ...inherited } = process.env;

// Games played by tests stay out of the developer's own saves and statistics.
const PARLOUR_DATA = join(tmpdir(), `parlour-data-${randomUUID()}`);
afterAll(() => rmSync(PARLOUR_DATA, { recursive: true, force: true }));
export const ENVIRONMENT = { ...inherited, PARLOUR_DATA, LANGUAGE: 'en' };

/** Runs the command to its end. `input` is text, bytes, or a list of lines. */
export function parlour(args, { input = '', env = {}, ...options } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], {
    input: Array.isArray(input) ? input.map((line) => `${line}\n`).join('') : input,
    env: { ...ENVIRONMENT, ...env },
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    timeout: 100_000,
    ...options,
  });
  return {
    status,
    stdout,
    stderr,
    /** Standard output, read as lines of JSON. */
    get json() {
      return stdout
        .split('\n')
        .slice(0, -1)
        .map((line) => JSON.parse(line));
    },
  };
}

/** Starts the command with its input left open. It is stopped when the test ends. */
export function startParlour(args, { env = {}, ...options } = {}) {
  const child = spawn(process.execPath, [COMMAND, ...args], { env: { ...ENVIRONMENT, ...env }, ...options });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  child.stdin.on('error', () => {});
  onTestFinished(() => void child.kill());
  const ended = new Promise((resolve) => child.on('close', (status) => resolve({ status, ...output })));
  return { child, output, ended };
}

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function scratchFile(name, content) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}
