import { io } from 'socket.io-client';
import { hostState, playerState, resultsOf } from './rooms.mjs';

const ROUTES = [
  '',
  'index.html',
  'manifest.webmanifest',
  'sw.js',
  'icon.svg',
  'licences.txt',
  'healthz',
  'nope',
];

/** The server must have been started with `--metrics`. */
export async function fetchRoutes(url, record) {
  for (const route of ROUTES) {
    const response = await fetch(url + route);
    const type = response.headers.get('content-type').split(';')[0];
    const body = await response.text();
    await record(`/${route}`, {
      status: response.status,
      type,
      ...(route === 'healthz' && { body: JSON.parse(body) }),
    });
  }
  const metrics = await (await fetch(`${url}metrics`)).text();
  const types = [...metrics.matchAll(/^# TYPE (parlour_\w+) (\w+)/gm)].map(([, name, type]) => [name, type]);
  await record('/metrics', Object.fromEntries(types));
}

/** Sends each kind of message over a bare socket. */
export async function sendMessages(url, record) {
  const sockets = [];
  const connect = (digit, transport) => {
    const socket = io(url, { forceNew: true, transports: [transport] });
    sockets.push(socket);
    const received = { update: [], closed: [] };
    socket.on('update', (update, acknowledge) => {
      received.update.push(update);
      acknowledge?.();
    });
    socket.on('closed', (reason) => received.closed.push(reason));
    const hello = (fields) =>
      socket.emitWithAck('hello', { protocol: 1, token: digit.repeat(32), ...fields });
    return { received, hello, ask: (request) => socket.emitWithAck('ask', request) };
  };
  const [host, ana] = [connect('a', 'websocket'), connect('b', 'polling')];
  try {
    await record('before hello', await host.ask({ do: 'delete' }));
    await record('another protocol', await host.hello({ protocol: 0, as: 'host', setup: {} }));
    await record('bad token', await host.hello({ token: 'x', as: 'host', setup: {} }));
    await record(
      'host',
      await host.hello({ as: 'host', setup: { game: 'bulls', options: { secret: '3826' } } }),
    );
    await record('first update of the host', host.received.update[0]);
    const { code } = host.received.update[0].room;
    await record('player', await ana.hello({ as: 'player', code, name: 'Ana', cards: 1 }));
    await record('first update of a player', ana.received.update[0]);
    const requests = [
      [ana, { do: 'start', id: '1', round: 0 }],
      [ana, { do: 'cards', id: '2', cards: 2 }],
      [host, { do: 'start', id: '3', round: 0 }],
      [host, { do: 'start', id: '4', round: 0 }],
      [ana, { do: 'move', id: '5', round: 1, move: '1234' }],
      [ana, { do: 'move', id: '5', round: 1, move: '1234' }],
      [ana, { do: 'move', id: '6', round: 0, move: '5678' }],
      [host, { do: 'pause', id: '7', round: 1 }],
      [host, { do: 'resume', id: '8', round: 1 }],
      [host, { do: 'skip', id: '9', round: 1 }],
      [host, { do: 'end', id: '10', round: 1 }],
      [host, { do: 'lock', id: '11', locked: true }],
      [host, { do: 'rename', id: '12', seat: 1, name: 'Anna' }],
      [host, { do: 'change', id: '13', setup: { game: 'bingo' } }],
      [host, { do: 'pace', id: '14', seconds: null }],
      [host, { do: 'start', id: '15', round: 1 }],
      [host, { do: 'move', id: '16', round: 2, move: '', calls: 0 }],
      [host, { do: 'move', id: '17', round: 2, move: '', calls: 0 }],
      [ana, { do: 'move', id: '18', round: 2, move: 'bingo', prize: 1 }],
      [host, { do: 'dance', id: '19' }],
      [host, { do: 'remove', id: '20', seat: 1 }],
      [host, { do: 'delete' }],
    ];
    for (const [index, [sender, request]] of requests.entries()) {
      await record(`request ${index + 1}`, { request, reply: await sender.ask(request) });
    }
    await record('closed', () => ana.received.closed);
  } finally {
    for (const socket of sockets) socket.close();
  }
}

/** Takes back the seats of the stored rooms, and makes the next move in each. */
export async function resumeRooms({ hostRoom, joinRoom }, url, rooms, record) {
  for (const [name, { code, hostToken, playerToken, nextMove }] of Object.entries(rooms)) {
    const host = await hostRoom(url, { code, token: hostToken });
    const player = await joinRoom(url, code, { token: playerToken });
    try {
      await record(`${name}: opened`, () => ({ host: hostState(host), player: playerState(player) }));
      await record(`${name}: results`, await resultsOf(host));
      await record(`${name}: next move`, [await host.resume(), await player.play(nextMove)]);
      await record(`${name}: board`, () => player.view);
    } finally {
      host.close();
      player.close();
    }
  }
}
