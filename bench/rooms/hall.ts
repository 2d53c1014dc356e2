import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import type { Figure } from '../run.ts';
import { formatCount, mean, megabytes, percentile, ratio } from './figures.ts';
import { beside, Cleanup, type Measured, startMeasured, startParlour, startProcess } from './processes.ts';

const WARM_UP_CALLS = 15;
const CALLS = 60;

const SERVERS = {
  ws: () => startMeasured(beside('bare-ws.mjs')),
  'socket.io': () => startMeasured(beside('bare-socket-io.mjs')),
  'boardgame.io': () => startMeasured(beside('boardgame/server.cjs')),
  Parlour: (cleanup: Cleanup) => startParlour(cleanup.sqlite()),
} satisfies Record<string, (cleanup: Cleanup) => Promise<Measured>>;

interface Call {
  readonly lastMs: number;
  readonly bytes: number;
  readonly cpuMs: number;
}

interface Cost extends Call {
  readonly worstMs: number;
  readonly peakMb: number;
}

function installPeer(): void {
  if (existsSync(beside('boardgame/node_modules/.package-lock.json'))) return;
  console.error('Installing boardgame.io, for comparison.');
  // Under `npm run`, the environment would point npm back at Parlour's own package.
  execSync('npm ci --prefix . --ignore-scripts --no-audit --no-fund --loglevel error', {
    cwd: beside('boardgame'),
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}

async function measure(players: number, cleanup: Cleanup): Promise<Record<keyof typeof SERVERS, Cost>> {
  const halls = [];
  for (const [name, start] of Object.entries(SERVERS)) {
    const server = cleanup.stops(await start(cleanup));
    const crowd = cleanup.stops(startProcess(beside('crowd.mjs'), [name, String(server.port)]));
    await crowd.ask({ order: 'gather', count: players });
    halls.push({ name, server, crowd, calls: [] as Call[] });
  }
  // The servers take turns at each call, so that whatever else the machine does falls on all alike.
  for (let call = 0; call < WARM_UP_CALLS + CALLS; call++) {
    for (const { server, crowd, calls } of halls) {
      const before = await server.usage();
      const heard = await crowd.ask<Omit<Call, 'cpuMs'>>({ order: 'call' });
      const { cpuMs } = await server.usage();
      if (call >= WARM_UP_CALLS) calls.push({ ...heard, cpuMs: cpuMs - before.cpuMs });
    }
  }
  const costs = halls.map(async ({ name, server, calls }) => {
    const all = (field: keyof Call) => calls.map((call) => call[field]);
    const { peakMb } = await server.usage();
    const waits = { lastMs: percentile(all('lastMs'), 0.5), worstMs: percentile(all('lastMs'), 1) };
    return [name, { cpuMs: mean(all('cpuMs')), bytes: mean(all('bytes')), peakMb, ...waits }];
  });
  return Object.fromEntries(await Promise.all(costs));
}

/** One hall's calls, beside the peers'. */
export async function benchHall(): Promise<Figure[]> {
  installPeer();
  const figures: Figure[] = [];
  const perPlayer: number[] = [];
  for (const players of [1000, 5000]) {
    const costs = await Cleanup.after((cleanup) => measure(players, cleanup));
    const hall = `A hall of ${formatCount(players)}`;
    const { cpuMs, peakMb } = costs.Parlour;
    perPlayer.push(cpuMs / players);
    figures.push(
      ...Object.entries(costs).map(([name, cost]) => ({
        name: `${hall}, each call, ${name}`,
        measured: [
          `${cost.cpuMs.toFixed(1)} ms of CPU`,
          `the last player has it in ${cost.lastMs.toFixed(0)} ms (at worst ${cost.worstMs.toFixed(0)})`,
          `${cost.bytes.toFixed(0)} bytes a player`,
          `peak ${cost.peakMb.toFixed(0)} MB`,
        ].join(', '),
      })),
      ratio(`${hall}, CPU against bare ws`, cpuMs / costs.ws.cpuMs),
      ratio(`${hall}, CPU against bare socket.io`, cpuMs / costs['socket.io'].cpuMs, 1.15),
      ratio(`${hall}, CPU against boardgame.io`, cpuMs / costs['boardgame.io'].cpuMs, 0.5),
      megabytes(`${hall}, peak memory`, peakMb, 300),
    );
  }
  const [small = Number.NaN, large = Number.NaN] = perPlayer;
  return [...figures, ratio("A call's CPU for each player, 5,000 against 1,000", large / small, 1.5)];
}
