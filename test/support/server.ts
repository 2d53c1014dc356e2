import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { COMMAND } from './built-command.ts';

const { NODE_EXTRA_CA_CERTS, ...ENVIRONMENT } = process.env;

/**
 * Starts the built `parlour serve` on a free port, with a scratch data folder. Call `stop()` when done.
 * `launcher` is a command to run it under.
 */
export async function startServer({ args = [], env = {}, launcher = [], node = process.execPath } = {}) {
  const data = mkdtempSync(join(tmpdir(), 'parlour-server-'));
  let child: ReturnType<typeof spawn>;

  async function end(signal) {
    if (child.exitCode === null && child.signalCode === null) {
      const closed = once(child, 'close');
      child.kill(signal);
      await closed;
    }
    return child.exitCode;
  }

  function launch() {
    const serve = [node, COMMAND, 'serve', '--port', String(server.port), ...args];
    const [program, ...rest] = [...launcher, ...serve];
    child = spawn(program, rest, { env: { ...ENVIRONMENT, PARLOUR_DATA: data, ...env } });
    server.pid = child.pid;
    server.stdout = '';
    child.stderr.setEncoding('utf8').on('data', (text) => {
      server.stderr += text;
    });
    return new Promise((resolve, reject) => {
      child.on('close', () => reject(new Error(`The server ended: ${server.stdout}${server.stderr}`)));
      child.stdout.setEncoding('utf8').on('data', (text) => {
        server.stdout += text;
        const port = /ready at http:\/\/localhost:(\d+)\//.exec(server.stdout)?.[1];
        if (port) resolve(Object.assign(server, { port: Number(port), url: `http://127.0.0.1:${port}/` }));
      });
    });
  }

  const server = {
    url: '',
    port: 0,
    pid: 0,
    data,
    stdout: '',
    stderr: '',
    /** `kill -9`. The data stays. */
    kill: () => end('SIGKILL'),
    /** Starts again on the same port and data, after a graceful end if it is still running. */
    async restart() {
      await end('SIGTERM');
      await launch();
    },
    /** Ends it gracefully, removes the data and gives the exit status. */
    async stop() {
      const status = await end('SIGTERM');
      rmSync(data, { recursive: true, force: true });
      return status;
    },
  };
  await launch().catch(async (error) => {
    await server.stop();
    throw error;
  });
  return server;
}
