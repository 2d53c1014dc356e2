import { hostRoom, joinRoom, type Player } from '../../src/client/index.ts';
import type { Figure } from '../run.ts';
import { accepted, formatCount, megabytes, ratio, until } from './figures.ts';
import { Cleanup, type Measured, startParlour } from './processes.ts';

const BALLS = 75;

async function timed(server: Measured, work: () => Promise<unknown>) {
  const before = await server.usage();
  const startedAt = performance.now();
  await work();
  const seconds = (performance.now() - startedAt) / 1000;
  const { cpuMs, peakMb } = await server.usage();
  return { seconds, cpuMs: cpuMs - before.cpuMs, peakMb };
}

/** A whole hall of real clients does each thing at the same moment. */
async function rush(count: number, cleanup: Cleanup) {
  const store = cleanup.sqlite();
  const first = cleanup.stops(await startParlour(store));
  const host = cleanup.closes(await hostRoom(first.url, { game: 'bingo', options: { balls: BALLS } }));
  await accepted(host.start());
  const joining = () =>
    Array.from({ length: count }, (_, seat) =>
      joinRoom(first.url, host.code, { name: `Player ${seat}` }).then((player) => cleanup.closes(player)),
    );
  const players: Player[] = [];
  const join = await timed(first, async () => players.push(...(await Promise.all(joining()))));
  // Once every ball is out, every claim is a good one, and is stored.
  for (let call = 0; call < BALLS; call++) await accepted(host.play(''));

  await first.kill();
  await until('all have dropped', () => players.every(({ online }) => !online));
  const second = cleanup.stops(await startParlour(store, first.port));
  const reconnect = await timed(second, () =>
    until('all are back', () => [host, ...players].every(({ online }) => online)),
  );

  const claim = await timed(second, () =>
    Promise.all(players.map((player) => accepted(player.play('bingo')))),
  );
  const deal = await timed(second, async () => {
    await accepted(host.start());
    await until('all have new cards', () => players.every(({ room }) => room.round === 2));
  });
  return { join, 'reconnect after kill -9': reconnect, claim, 'are dealt new cards': deal };
}

export async function benchRush(): Promise<Figure[]> {
  const small = await Cleanup.after((cleanup) => rush(1000, cleanup));
  const large = await Cleanup.after((cleanup) => rush(5000, cleanup));
  const steps = Object.keys(large) as (keyof typeof large)[];
  const figures = steps.flatMap((step) => {
    const { seconds, cpuMs } = large[step];
    const name = `${formatCount(5000)} ${step} at once`;
    return [
      {
        name,
        measured: `all done in ${seconds.toFixed(1)} s, ${(cpuMs / 5000).toFixed(2)} ms of CPU each, peak ${large[step].peakMb.toFixed(0)} MB`,
      },
      ratio(`${name}, CPU for each against 1,000`, cpuMs / 5 / small[step].cpuMs, 1.5),
    ];
  });
  const peakMb = Math.max(...steps.map((step) => large[step].peakMb));
  return [...figures, megabytes('5,000 at once, peak memory', peakMb, 300)];
}
