// `npm run soak -- --seed TEXT --seconds N` plays at random while phones drop and servers are killed, and
// then checks that nothing was lost. The seed fixes each choice, though not the timing of what follows.
import { parseArgs } from 'node:util';
import { freshSeed } from '../../src/core/random.ts';
import { findProgram } from '../../test/support/programs.ts';
import { Cleanup } from '../rooms/processes.ts';
import { audit } from './audit.ts';
import { type Cluster, postgresCluster, sqliteCluster } from './cluster.ts';
import { causeFaults } from './faults.ts';
import { openRooms } from './simulated-room.ts';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: freshSeed().slice(0, 8) },
    seconds: { type: 'string', default: '120' },
  },
});
const { seed } = values;
const seconds = Number(values.seconds);
if (!(seconds >= 1 && seconds <= 3600)) throw new Error('--seconds takes a number from 1 to 3600.');

async function soak(cluster: Cluster, cleanup: Cleanup): Promise<void> {
  const rooms = await openRooms(cluster.url, seed, seconds, cleanup);
  const end = AbortSignal.timeout(seconds * 1000);
  const [faults] = await Promise.all([
    causeFaults(cluster, seed, end),
    ...rooms.map((simulated) => simulated.play(end)),
  ]);
  const moves = await audit(cluster, rooms);
  const summary = [...faults].map(([fault, times]) => `${fault} ${times}`).join(', ');
  console.log(
    `  ${summary}\n  ${moves} acknowledged moves are in the log once each, and every view matches it.`,
  );
}

console.log(`Seed ${seed}, ${seconds} s on each store\nOne server on SQLite`);
await Cleanup.after(async (cleanup) => soak(await sqliteCluster(cleanup), cleanup));
console.log('Three servers on PostgreSQL');
const initdb = findProgram('PARLOUR_INITDB');
if (!initdb) throw new Error('Install PostgreSQL, or set PARLOUR_INITDB to the path of initdb.');
await Cleanup.after(async (cleanup) => soak(await postgresCluster(initdb, cleanup), cleanup));
