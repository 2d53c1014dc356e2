import { hostRoom, joinRoom } from '../../src/client/index.ts';
import type { Figure } from '../run.ts';
import { accepted, formatCount, megabytes, until } from './figures.ts';
import { Cleanup, type Measured, startParlour } from './processes.ts';

const PLAYERS = 1000;
const ROOMS = 4;

/** Plays a race to its end and deletes it. Gives what the server held while it was full. */
function playAndDelete(server: Measured): Promise<number> {
  return Cleanup.after(async (cleanup) => {
    const host = cleanup.closes(await hostRoom(server.url, { game: 'hangman', options: { word: 'walrus' } }));
    const joining = Array.from({ length: PLAYERS }, async (_, seat) =>
      cleanup.closes(await joinRoom(server.url, host.code, { name: `Player ${seat}` })),
    );
    const players = await Promise.all(joining);
    await accepted(host.start());
    await Promise.all(players.map((player) => accepted(player.play(':word walrus'))));
    const fullMb = await server.heldMb();
    await accepted(host.delete());
    await until('all have gone', async () => (await server.usage()).connections === 0);
    return fullMb;
  });
}

export function benchMemory(): Promise<Figure[]> {
  return Cleanup.after(async (cleanup) => {
    const server = cleanup.stops(await startParlour(cleanup.sqlite()));
    // The first room leaves compiled code behind, which is no leak.
    await playAndDelete(server);
    const emptyMb = await server.heldMb();
    let fullMb = 0;
    for (let room = 0; room < ROOMS; room++) fullMb = await playAndDelete(server);
    const leftMb = await server.heldMb();
    return [
      {
        name: 'Heap held for each player in a race',
        measured: `${(((fullMb - leftMb) * 1024) / PLAYERS).toFixed(0)} kB`,
      },
      megabytes(
        `Heap left behind by ${ROOMS} finished races of ${formatCount(PLAYERS)}`,
        leftMb - emptyMb,
        2,
      ),
    ];
  });
}
