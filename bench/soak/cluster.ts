import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Random } from '../../src/core/random.ts';
import type { Database } from '../../src/server/store/database.ts';
import { openPostgres } from '../../src/server/store/postgres.ts';
import { faultOf, kyselyOn } from '../../src/server/store/sqlite.ts';
import { loadSqliteDriver } from '../../src/server/store/sqlite-drivers.ts';
import { startPostgres } from '../../test/support/postgres.ts';
import { startRelay } from '../../test/support/relay.ts';
import { type Cleanup, startParlour } from '../rooms/processes.ts';

const MAX_OUTAGE_MS = 1500;

/** Servers behind one address, and the faults that can be caused in them. Each fault ends by itself. */
export interface Cluster {
  readonly url: string;
  readonly faults: Record<string, (random: Random) => unknown>;
  /** False if a server has ended without being killed. */
  allRunning(): boolean;
  openDatabase(): Promise<Database>;
}

async function startServers(count: number, store: string[], cleanup: Cleanup) {
  const start = async () => cleanup.stops(await startParlour([...store, '--log', 'silent']));
  const servers = await Promise.all(Array.from({ length: count }, start));
  let turn = 0;
  const nextPort = () => {
    const living = servers.filter((server) => server.isRunning());
    return living[turn++ % living.length]?.port;
  };
  const relay = cleanup.closes(await startRelay(nextPort));
  const allRunning = () => servers.every((server) => server.isRunning());
  const faults: Cluster['faults'] = {
    drops(random) {
      const every = 1 + random.below(5);
      let line = random.below(every);
      relay.cut(() => line++ % every === 0);
    },
    async kills(random) {
      const [place, outage] = [random.below(count), random.below(MAX_OUTAGE_MS)];
      await servers[place]?.kill();
      await sleep(outage);
      servers[place] = await start();
    },
  };
  return { url: relay.url, faults, allRunning };
}

/** Beside the running server, which holds the folder. */
async function openToRead(folder: string): Promise<Database> {
  const sql = kyselyOn((await loadSqliteDriver())(join(folder, 'rooms.sqlite')));
  return { sql, faultOf, close: () => sql.destroy() };
}

export async function sqliteCluster(cleanup: Cleanup): Promise<Cluster> {
  const store = cleanup.sqlite();
  return { ...(await startServers(1, store, cleanup)), openDatabase: () => openToRead(store[1]) };
}

export async function postgresCluster(initdb: string, cleanup: Cleanup): Promise<Cluster> {
  const postgres = await startPostgres(initdb);
  cleanup.add(postgres.remove);
  const url = await postgres.createDatabase();
  const cluster = await startServers(3, ['--database', url], cleanup);
  const faults: Cluster['faults'] = {
    ...cluster.faults,
    'cuts of the database': () => postgres.cutConnections(),
    async 'crashes of the database'(random) {
      await postgres.stop({ crash: true });
      await sleep(random.below(MAX_OUTAGE_MS));
      await postgres.start();
    },
  };
  return { ...cluster, faults, openDatabase: () => openPostgres(url) };
}
