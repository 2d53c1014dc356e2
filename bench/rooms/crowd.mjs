// A hall's caller and players, as plain WebSockets. Each server is spoken to in its own protocol and with
// the same small effort, so that the time until the last player has a call is the server's own.
import { randomBytes } from 'node:crypto';
import WebSocket from 'ws';

const JOINING_AT_ONCE = 100;
const PATIENCE_MS = 120_000;
const [dialectName, port] = process.argv.slice(2);
const ENGINE = '/socket.io/?EIO=4&transport=websocket';
const token = () => randomBytes(16).toString('hex');

async function dial(path) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}${path}`, { perMessageDeflate: false });
  const line = { heard() {}, bytes: () => wire.bytesRead };
  let wire;
  line.send = (prefix, message) => socket.send(prefix + (message ? JSON.stringify(message) : ''));
  line.next = (pattern) =>
    new Promise((resolve) => {
      line.heard = (text) => pattern.test(text) && resolve(text);
    });
  socket.on('upgrade', (response) => {
    wire = response.socket;
  });
  socket.on('message', (data) => {
    const text = String(data);
    if (text === '2') return socket.send('3');
    const receipt = /^42(\d+)\[/.exec(text)?.[1];
    if (receipt) socket.send(`43${receipt}[]`);
    line.heard(text);
  });
  socket.on('close', () => {
    throw new Error(`${dialectName} closed a connection.`);
  });
  await new Promise((opened) => socket.on('open', opened));
  return line;
}

async function dialSocketIo(namespace = '') {
  const line = await dial(ENGINE);
  line.send(`40${namespace}`);
  await line.next(/^40/);
  return line;
}

async function parlourAsk(line, event, message) {
  line.send('421', [event, message]);
  const answer = await line.next(/^431/);
  if (!answer.includes('"ok":true')) throw new Error(`Parlour refused: ${answer}`);
}

async function boardgameSync(playerID) {
  const line = await dialSocketIo('/hall,');
  line.send('42/hall,', ['sync', 'hall', playerID, undefined, 1]);
  await line.next(/\["sync"/);
  return line;
}

let code;
const DIALECTS = {
  ws: {
    host: () => dial('/'),
    join: () => dial('/'),
    call: (caller, calls) => caller.send('', { call: calls + 1, ball: calls + 1 }),
    isCall: /"ball"/,
  },
  'socket.io': {
    host: dialSocketIo,
    join: () => dialSocketIo(),
    call: (caller, calls) => caller.send('42', ['call', { call: calls + 1, ball: calls + 1 }]),
    isCall: /"ball"/,
  },
  'boardgame.io': {
    host: () => boardgameSync('0'),
    join: () => boardgameSync(undefined),
    call(caller, calls) {
      const action = { type: 'MAKE_MOVE', payload: { type: 'call', args: [calls + 1], playerID: '0' } };
      caller.send('42/hall,', ['update', action, calls, 'hall', '0']);
    },
    isCall: /\["(update|patch)"/,
  },
  Parlour: {
    async host() {
      const line = await dialSocketIo();
      const setup = { game: 'bingo', options: { balls: 75 } };
      line.send('420', ['hello', { protocol: 1, token: token(), as: 'host', setup }]);
      code = JSON.parse((await line.next(/^42\["update"/)).slice(2))[1].room.code;
      return line;
    },
    async join(number) {
      const line = await dialSocketIo();
      await parlourAsk(line, 'hello', {
        protocol: 1,
        token: token(),
        as: 'player',
        code,
        name: `Player ${number}`,
      });
      return line;
    },
    start: (caller) => parlourAsk(caller, 'ask', { do: 'start', id: 'start', round: 0 }),
    call: (caller, calls) =>
      caller.send('422', ['ask', { do: 'move', id: `call${calls}`, round: 1, move: '', calls }]),
    isCall: /"called"/,
  },
};

const dialect = DIALECTS[dialectName];
const players = [];
let caller;
let calls = 0;

const ORDERS = {
  async gather({ count }) {
    caller = await dialect.host();
    let joined = 0;
    const usher = async () => {
      while (joined < count) players.push(await dialect.join(++joined));
    };
    await Promise.all(Array.from({ length: JOINING_AT_ONCE }, usher));
    await dialect.start?.(caller);
    return {};
  },
  async call() {
    const bytes = () => players.reduce((sum, player) => sum + player.bytes(), 0);
    const before = bytes();
    const heard = Promise.all(players.map((player) => player.next(dialect.isCall)));
    const sentAt = performance.now();
    dialect.call(caller, calls++);
    await heard;
    return { lastMs: performance.now() - sentAt, bytes: (bytes() - before) / players.length };
  },
};

process.on('message', async ({ order, ...details }) => {
  const guard = setTimeout(() => {
    throw new Error(`${dialectName} did not answer.`);
  }, PATIENCE_MS);
  process.send(await ORDERS[order](details));
  clearTimeout(guard);
});
process.on('disconnect', () => process.exit());
