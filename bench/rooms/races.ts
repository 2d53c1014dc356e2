import { setTimeout as sleep } from 'node:timers/promises';
import { hostRoom, joinRoom, type Player } from '../../src/client/index.ts';
import { type Random, seededRandom } from '../../src/core/random.ts';
import { startPostgres } from '../../test/support/postgres.ts';
import { findProgram } from '../../test/support/programs.ts';
import type { Figure } from '../run.ts';
import { accepted, formatCount, percentile, ratio, until } from './figures.ts';
import { Cleanup, type Measured, startParlour } from './processes.ts';

const RACE = { game: 'hangman', options: { word: 'walrus' } } as const;
const MOVES = 'walrus';
/** Each player thinks for up to this long before a move. */
const THINKING_MS = 6000;

async function playThrough(player: Player, random: Random, waits: number[]): Promise<void> {
  for (const move of MOVES) {
    await sleep(random.below(THINKING_MS));
    const sentAt = performance.now();
    await accepted(player.play(move));
    waits.push(performance.now() - sentAt);
  }
}

/** Plays a round in every room at once. Each room's players are spread over all the servers. */
async function race(name: string, servers: Measured[], rooms: number, size: number, cleanup: Cleanup) {
  const urlFor = (number: number) => servers[number % servers.length]?.url ?? '';
  const usage = async () => {
    const each = await Promise.all(servers.map((server) => server.usage()));
    return {
      cpuMs: each.reduce((sum, { cpuMs }) => sum + cpuMs, 0),
      peakMb: Math.max(...each.map(({ peakMb }) => peakMb)),
    };
  };
  const hosts = [];
  const players: Player[] = [];
  for (let room = 0; room < rooms; room++) {
    const host = cleanup.closes(await hostRoom(urlFor(room), RACE));
    hosts.push(host);
    const joining = Array.from({ length: size }, (_, seat) =>
      joinRoom(urlFor(seat), host.code, { name: `Player ${seat}` }).then((player) => cleanup.closes(player)),
    );
    players.push(...(await Promise.all(joining)));
  }
  await Promise.all(hosts.map((host) => accepted(host.start())));
  await until('every race has started', () => players.every(({ status }) => status === 'playing'));

  const random = seededRandom('races', 'thinking');
  const waits: number[] = [];
  const before = await usage();
  await Promise.all(players.map((player) => playThrough(player, random, waits)));
  await until('every player has the answer', () => players.every(({ answer }) => answer === MOVES));
  const { cpuMs, peakMb } = await usage();
  const moveMs = (cpuMs - before.cpuMs) / waits.length;
  const measured = [
    `${formatCount(waits.length)} moves, up to ${formatCount(Math.round((players.length / THINKING_MS) * 2000))} a second`,
    `${moveMs.toFixed(2)} ms of CPU each`,
    `stored and answered in ${percentile(waits, 0.5).toFixed(0)} ms (99% in ${percentile(waits, 0.99).toFixed(0)})`,
    `peak ${peakMb.toFixed(0)} MB`,
  ].join(', ');
  return { moveMs, figure: { name, measured } };
}

function onSqlite(name: string, rooms: number, size: number) {
  return Cleanup.after(async (cleanup) =>
    race(name, [cleanup.stops(await startParlour(cleanup.sqlite()))], rooms, size, cleanup),
  );
}

function onPostgres(name: string, rooms: number, size: number): Promise<Figure> {
  return Cleanup.after(async (cleanup) => {
    const initdb = findProgram('PARLOUR_INITDB');
    if (!initdb) return { name, measured: 'not run: install PostgreSQL, or set PARLOUR_INITDB' };
    const postgres = await startPostgres(initdb);
    cleanup.add(postgres.remove);
    const args = ['--database', await postgres.createDatabase()];
    const servers = [cleanup.stops(await startParlour(args)), cleanup.stops(await startParlour(args))];
    return (await race(name, servers, rooms, size, cleanup)).figure;
  });
}

export async function benchRaces(): Promise<Figure[]> {
  const many = await onSqlite('200 races of 30', 200, 30);
  const small = await onSqlite('40 races of 25', 40, 25);
  const large = await onSqlite('One race of 1,000', 1, 1000);
  return [
    many.figure,
    small.figure,
    large.figure,
    ratio("A move's CPU, one race of 1,000 against 40 of 25", large.moveMs / small.moveMs, 1.5),
    await onPostgres('40 races of 25, each split over two servers on PostgreSQL', 40, 25),
  ];
}
