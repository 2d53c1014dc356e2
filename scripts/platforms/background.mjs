// Starts servers and drivers in the background, and waits for them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** Long enough for `npm start` to install, compile and build. */
const START_TIMEOUT_MS = 1_200_000;

const running = new Set();
// Each program has its own process group, which Ctrl+C does not reach.
process.once('SIGINT', () => process.exit(130));
process.once('exit', () => {
  for (const signalGroup of running) signalGroup('SIGKILL');
});

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Returns the first truthy value of `probe`. */
export async function waitFor(description, probe, timeoutMs = 60_000) {
  for (const deadline = Date.now() + timeoutMs; Date.now() < deadline; await sleep(100)) {
    const value = await probe();
    if (value) return value;
  }
  throw new Error(`Timed out waiting for ${description}.`);
}

/** Output goes to a file, because Node under Wine cannot write to a Unix pipe. */
export function startProgram(program, args, options) {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-log-'));
  const log = join(folder, 'output.txt');
  const output = openSync(log, 'a');
  const input = openSync(log, 'r');
  const child = spawn(program, args, { ...options, detached: true, stdio: [input, output, output] });
  for (const descriptor of [input, output]) closeSync(descriptor);
  const exited = once(child, 'exit');
  const signalGroup = (signal) => {
    try {
      process.kill(-child.pid, signal);
    } catch (error) {
      if (error.code !== 'ESRCH') throw error;
    }
  };
  running.add(signalGroup);
  return {
    output: () => readFileSync(log, 'utf8'),
    hasExited: () => child.exitCode !== null || child.signalCode !== null,
    /** Stops the program and its children, and returns its exit status. */
    async stop(signal = 'SIGKILL') {
      if (running.delete(signalGroup)) signalGroup(signal);
      const [status] = await exited;
      rmSync(folder, { recursive: true, force: true });
      return status;
    },
  };
}

/** Calls `use` with a running Parlour server, and kills the server afterwards. */
export async function withServer([program, args, options], use) {
  const server = startProgram(program, args, options);
  const readPort = () => {
    const port = /ready at http:\/\/localhost:(\d+)\//.exec(server.output())?.[1];
    if (!port && server.hasExited()) throw new Error(`The server did not start.\n${server.output()}`);
    return port;
  };
  try {
    const port = await waitFor('the server', readPort, START_TIMEOUT_MS);
    return await use({ ...server, url: `http://127.0.0.1:${port}/` });
  } finally {
    await server.stop();
  }
}
