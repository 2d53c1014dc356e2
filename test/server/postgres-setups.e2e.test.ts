import { execFileSync } from 'node:child_process';
import { chownSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openPostgres } from '../../src/server/store/postgres.ts';
import { clientsOf, eventually, playAll } from '../rooms/hosting.ts';
import { HAS_POSTGRES, POSTGRES, sharedPostgres } from '../rooms/stores.ts';
import { startPgBouncer } from '../support/postgres.ts';
import { startServer } from '../support/server.ts';

async function serverBehindPgBouncer(url, mode) {
  const postgres = await sharedPostgres();
  const bouncer = await startPgBouncer(postgres, mode);
  onTestFinished(bouncer.stop);
  const server = await startServer({
    args: ['--database', url.replace(`:${postgres.port}/`, `:${bouncer.port}/`)],
  });
  onTestFinished(() => server.stop());
  const health = await fetch(`${server.url}healthz`);
  return { server, ...clientsOf(server.url), health: [health.status, (await health.json()).problem?.code] };
}

test.runIf(HAS_POSTGRES && process.env.PARLOUR_PGBOUNCER)(
  'PgBouncer in transaction mode fails /healthz and is named, and players still get the calls',
  async () => {
    const { url } = await POSTGRES.fresh();
    const good = await serverBehindPgBouncer(url, 'session');
    const bad = await serverBehindPgBouncer(url, 'transaction');
    expect([good.health, good.server.stderr]).toEqual([[200, undefined], '']);
    expect(bad.health).toEqual([503, 'no-notifications']);

    const host = await good.host({ game: 'bingo' });
    const ana = await bad.join(host.code, 'Ana');
    await host.start();
    for (let calls = 1; calls <= 3; calls++) {
      await playAll(host, ['']);
      await eventually(() => expect(ana.view?.called).toHaveLength(calls));
    }
    expect((await fetch(`${bad.url}healthz`)).status).toBe(503);
    expect(bad.server.stderr.match(/PgBouncer in transaction mode/g)).toHaveLength(1);
  },
);

describe.runIf(HAS_POSTGRES && process.env.PARLOUR_OPENSSL)('TLS', () => {
  test('each fault is named, and its remedy works', async () => {
    const postgres = await sharedPostgres();
    const url = (await POSTGRES.fresh()).url.replace('127.0.0.1', 'localhost');
    const open = async (query) => (await openPostgres(`${url}?${query}`)).close();
    await expect(open('sslmode=verify-full')).rejects.toThrow(/does not offer TLS/);

    const data = join(postgres.folder, 'data');
    const request =
      'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout server.key -out server.crt';
    execFileSync(process.env.PARLOUR_OPENSSL, request.split(' '), { cwd: data, stdio: 'ignore' });
    const { uid, gid } = statSync(data);
    for (const name of ['server.key', 'server.crt']) chownSync(join(data, name), uid, gid);
    await postgres.query('alter system set ssl = on');
    await postgres.stop();
    await postgres.start();

    await expect(open('sslmode=require')).rejects.toThrow(
      /not trust \(self.signed.*sslrootcert=FILE.*no-verify/,
    );
    await expect(open(`sslmode=verify-full&sslrootcert=${data}/missing.crt`)).rejects.toThrow(
      /file that cannot be read/,
    );
    await open(`sslmode=verify-full&sslrootcert=${data}/server.crt`);
    await open('sslmode=no-verify');
  });
});
