import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';

export const PASSWORD = 'not-for-the-logs';

/** A port of 127.0.0.1 that nothing listens on. */
export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await new Promise((closed) => probe.close(closed));
  return port;
}

/** PostgreSQL refuses to run as root. */
function unprivileged() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

/** Starts a throwaway PostgreSQL on loopback. Call `remove()` when done. */
export async function startPostgres(initdb = process.env.PARLOUR_INITDB) {
  const user = unprivileged();
  // Root's own temporary folder may be closed to others.
  const folder = mkdtempSync(join(user ? '/tmp' : tmpdir(), 'parlour-postgres-'));
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { PATH: process.env.PATH, LC_ALL: 'C' } };
  writeFileSync(join(folder, 'password'), PASSWORD, { mode: 0o644 });
  if (user) chownSync(join(folder, 'password'), user.uid, user.gid);
  const making = '-D data -U parlour --pwfile password --auth scram-sha-256 -E UTF8 --no-sync';
  await promisify(execFile)(initdb, making.split(' '), options);

  const port = await freePort();
  const urlOf = (database) => `postgres://parlour:${PASSWORD}@127.0.0.1:${port}/${database}`;
  let child: ReturnType<typeof spawn>;
  let databases = 0;
  // SIGQUIT ends PostgreSQL as a crash would, with its helpers.
  const abandon = () => child.kill('SIGQUIT');

  const postgres = {
    port,
    folder,
    urlOf,
    start() {
      const args = ['-D', 'data', '-h', '127.0.0.1', '-p', String(port), '-k', ''];
      child = spawn(join(dirname(realpathSync(initdb)), 'postgres'), args, options);
      return waitForLog(child, 'ready to accept connections');
    },
    /** Shuts down in good order, or crashes, so that the next start must recover. */
    async stop({ crash = false } = {}) {
      if (child.exitCode !== null || child.signalCode !== null) return;
      const closed = once(child, 'close');
      child.kill(crash ? 'SIGQUIT' : 'SIGINT');
      await closed;
    },
    async query(text, url = urlOf('postgres')) {
      const client = new pg.Client(url).on('error', () => {});
      await client.connect();
      return (await client.query(text).finally(() => client.end())).rows;
    },
    /** Gives the address of a new, empty database. */
    async createDatabase(settings = '') {
      const name = `rooms_${++databases}`;
      await postgres.query(`create database ${name} ${settings}`);
      return urlOf(name);
    },
    /** Ends the connections of Parlour's servers, and counts them. */
    async cutConnections() {
      const theirs = "pg_stat_activity where application_name = 'parlour'";
      return (await postgres.query(`select pg_terminate_backend(pid) from ${theirs}`)).length;
    },
    async remove() {
      process.off('exit', abandon);
      await postgres.stop({ crash: true });
      rmSync(folder, { recursive: true, force: true });
    },
  };
  process.on('exit', abandon);
  await postgres.start();
  return postgres;
}

/** Starts PgBouncer on loopback, in front of `postgres`. `mode` is its pool mode. Call `stop()` when done. */
export async function startPgBouncer({ folder, port: postgresPort }, mode) {
  const port = await freePort();
  const settings = `[databases]
* = host=127.0.0.1 port=${postgresPort}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = users.txt
pool_mode = ${mode}
`;
  writeFileSync(join(folder, 'users.txt'), `"parlour" "${PASSWORD}"\n`, { mode: 0o644 });
  writeFileSync(join(folder, `${port}.ini`), settings, { mode: 0o644 });
  const child = spawn(process.env.PARLOUR_PGBOUNCER, [`${port}.ini`], { ...unprivileged(), cwd: folder });
  await waitForLog(child, 'process up');
  return { port, stop: () => void child.kill('SIGKILL') };
}

function waitForLog(child, words) {
  let log = '';
  return new Promise((resolve, reject) => {
    child.on('error', reject).on('close', () => reject(new Error(`${child.spawnfile} ended: ${log}`)));
    child.stderr.setEncoding('utf8').on('data', (text) => {
      log = (log + text).slice(-10_000);
      if (log.includes(words)) resolve();
    });
  });
}
