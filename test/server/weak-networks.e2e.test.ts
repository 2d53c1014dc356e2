import { expect, onTestFinished, test } from 'vitest';
import { bareSocket, clientsOf, eventually, OK, playAll, serveInProcess } from '../rooms/hosting.ts';
import { SQLITE } from '../rooms/stores.ts';
import { startRelay } from '../support/relay.ts';
import { readLog } from '../support/room-log.ts';

test('the handshake makes any client give up on a silent connection within 15 seconds', async () => {
  const { url } = await serveInProcess(SQLITE);
  const handshake = await (await fetch(`${url}socket.io/?EIO=4&transport=polling`)).text();
  const { pingInterval, pingTimeout } = JSON.parse(handshake.slice(1));
  expect(pingInterval + pingTimeout).toBeLessThan(15_000);
});

test('a silent player loses the turn with no further grace, and one who is only thinking keeps it', async () => {
  const { url, host: hostRoom, join, database } = await serveInProcess(SQLITE);
  const turns = { game: 'hangman', mode: 'turns', options: { word: 'walrus' } };
  let port = Number(new URL(url).port);
  const wifi = await startRelay(() => port);
  onTestFinished(wifi.close);
  const [thinking, stalled] = [await hostRoom(turns), await hostRoom(turns)];
  // A bare socket stands for a released client: it has no watchdog of its own.
  const thinker = await bareSocket(url);
  await thinker.hello({ as: 'player', code: thinking.code, name: 'Cy' });
  await join(thinking.code, 'Dee');
  await thinking.start();
  await clientsOf(wifi.url).join(stalled.code, 'Ana');
  const ben = await join(stalled.code, 'Ben');
  await stalled.start();
  port = 0;
  wifi.silence();

  await eventually(() => expect(ben.room.turn.name).toBe('Ben'));
  const log = await readLog(database, stalled.code);
  expect(log.find((entry) => entry.do === 'presence')).toMatchObject({ left: [1], dropped: [] });
  // The usual heartbeat would need 7 seconds before its first ping, and 7 more.
  expect(log.at(-1).at - log.find((entry) => entry.do === 'start').at).toBeLessThan(12_000);
  await playAll(ben, 'w');
  expect(await thinker.ask({ do: 'move', round: 1, move: 'w' })).toEqual(OK);
});
