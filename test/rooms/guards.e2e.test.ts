import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readLog } from '../support/room-log.ts';
import {
  bareSocket,
  clientsOf,
  eventually,
  OK,
  playAll,
  refused,
  serveInChildProcess,
  serveInProcess,
} from './hosting.ts';
import { networkTo } from './network.ts';
import { STORES } from './stores.ts';

const SEED = 'seed-of-the-test';
const WALRUS = { game: 'hangman', options: { word: 'walrus', seed: SEED } };
const NEVER = 1e-9;

async function seated(url, code, name) {
  const bare = await bareSocket(url);
  expect(await bare.hello({ as: 'player', code, name })).toMatchObject(OK);
  return bare;
}

async function returned(url, code, token, host = false) {
  const bare = await bareSocket(url);
  expect(await bare.hello({ as: 'returning', code, token, host })).toMatchObject(OK);
  return bare;
}

/** Settles once all that the server had sent to this socket has arrived. */
const drained = (bare) => bare.ask({ do: 'nothing' });
const heard = (...sockets) => sockets.flatMap(({ traffic }) => traffic).join('\n');

describe.each(STORES)("no one is where they don't belong on $name", (store) => {
  test('until a race ends no traffic holds the secret, the seed or a rival’s guess', async () => {
    const { url, room } = await serveInChildProcess(store);
    const [host, ben, cy] = await room(WALRUS, 'Ben', 'Cy');
    const ana = await seated(url, host.code, 'Ana');
    const projector = await returned(url, host.code, host.token, true);
    await host.start();
    await playAll(ben, [':word zebra', 'w', ':word walrus']);
    expect(await ana.ask({ do: 'move', round: 1, move: ':giveup' })).toEqual(OK);
    const reconnected = await returned(url, host.code, ana.token);
    expect((await host.results()).value).not.toContain('walrus');
    await Promise.all([ana, projector, reconnected].map(drained));

    const traffic = heard(ana, projector, reconnected);
    expect(traffic).toContain('"letters":[null,null,null,null,null,null]');
    for (const secret of ['walrus', '"letters":["w"', 'zebra', SEED, ben.token, host.token]) {
      expect(traffic).not.toContain(secret);
    }
    await playAll(cy, [':giveup']);
    await eventually(() => expect(heard(ana)).toContain('walrus'));
    expect(heard(ana, projector)).not.toContain(SEED);
  });

  test('a call is one short message, and holds nothing of the balls to come', async () => {
    const { url, room, fresh, server } = await serveInChildProcess(store);
    const [host] = await room({ game: 'bingo', options: { seed: SEED } });
    const ana = await seated(url, host.code, 'Ana');
    const caller = await returned(url, host.code, host.token, true);
    await host.start();
    await drained(ana);
    const before = ana.traffic.length;
    await playAll(host, ['', '', '']);
    await drained(ana);
    expect(ana.traffic.slice(before, -1)).toEqual(
      host.view.called.map((ball, call) => `2["update",{"patch":[[["view","called",${call}],${ball}]]}]`),
    );

    await server.kill();
    const database = await fresh.open();
    const log = await readLog(database, host.code);
    await database.close();
    const { draw } = log.find((entry) => entry.do === 'start').puzzle;
    for (const secret of [draw, SEED]) expect(heard(ana, caller)).not.toContain(secret);
    for (const token of [host.token, ana.token]) expect(JSON.stringify(log)).not.toContain(token);
  });

  test('a move in a race is no message to the other players', async () => {
    const { url, room } = await serveInProcess(store);
    const [host, ben] = await room(WALRUS, 'Ben');
    const ana = await seated(url, host.code, 'Ana');
    await host.start();
    await drained(ana);
    const before = ana.traffic.length;
    await playAll(ben, 'walzq');
    await drained(ana);
    expect(ana.traffic.slice(before, -1)).toEqual([]);
  });

  test('a player cannot act as the host or as another player', async () => {
    const { url, room, host: hostAgain, join } = await serveInChildProcess(store);
    const [host, ben] = await room({ game: 'bingo' }, 'Ben');
    const [other] = await room(WALRUS);
    const ana = await seated(url, host.code, 'Ana');
    await host.start();
    const forHosts = [
      ...['start', 'pause', 'resume', 'end', 'skip'].map((action) => ({ do: action, round: 1 })),
      ...['', '7', ':close', ':undo', ':giveup'].map((move) => ({ do: 'move', round: 1, move })),
      { do: 'pace', seconds: 1 },
      { do: 'lock', locked: true },
      { do: 'remove', seat: 1 },
      { do: 'rename', seat: 1, name: 'Fool' },
      { do: 'change', setup: WALRUS },
      { do: 'results', table: 'players', id: undefined },
      { do: 'delete', id: undefined },
    ];
    for (const request of forHosts) expect(await ana.ask(request), request.do).toEqual(refused('not-host'));
    expect(await ana.ask({ do: 'move', round: 1, move: ':claim 1' })).toEqual(refused('not-your-card'));
    expect(await ana.ask({ do: 'move', round: 1, move: '', by: 0 })).toEqual(refused('bad-message'));
    const asBen = { as: 'returning', code: host.code, token: ben.token, host: false };
    expect(await ana.hello(asBen)).toEqual(refused('bad-message'));

    const noSeat = { code: 'no-seat' };
    await expect(hostAgain({ code: host.code, token: ana.token })).rejects.toMatchObject(noSeat);
    await expect(hostAgain({ code: host.code, token: other.token })).rejects.toMatchObject(noSeat);
    await expect(join(other.code, { token: ana.token })).rejects.toMatchObject(noSeat);
    await expect(join(host.code, { token: '0'.repeat(32) })).rejects.toMatchObject(noSeat);
    await expect(join(host.code, ' b EN ')).rejects.toMatchObject({ code: 'name-taken' });
    expect([host.room.phase, host.view.called, ben.seat.name]).toEqual(['playing', [], 'Ben']);
  });

  test('malformed messages are refused, and the server plays on and logs no secret', async () => {
    const { url, room, server } = await serveInChildProcess(store, { args: ['--log', 'info'] });
    const [host, ben] = await room(WALRUS, 'Ben');
    await host.start();
    const stranger = await bareSocket(url);
    const insider = await returned(url, host.code, host.token, true);
    expect(await stranger.ask({ do: 'end', round: 1 })).toEqual(refused('bad-message'));
    expect(await stranger.hello({ protocol: 2 })).toEqual(refused('other-version'));
    for (const value of fc.sample(fc.jsonValue({ maxDepth: 2 }), 40)) {
      expect(await stranger.socket.emitWithAck('hello', value)).toEqual(refused('bad-message'));
      expect(await stranger.hello({ as: 'host', setup: value })).toEqual(refused('bad-option'));
      expect(await insider.socket.emitWithAck('ask', value)).toEqual(refused('bad-message'));
      expect(await insider.ask({ do: 'move', round: [value], move: 'a' })).toEqual(refused('bad-message'));
    }
    for (const name of ['', '\u200B', '\u3164', 'a'.repeat(31), 'Ana\u001B[2J', 'A\u0000', '\u202Eana', 7]) {
      expect(await stranger.hello({ as: 'player', code: host.code, name })).toEqual(refused('bad-message'));
    }
    stranger.socket.emit('ask', 'without a way to answer');
    insider.socket.emit('hello', 'x'.repeat(1_100_000), () => {});
    await eventually(() =>
      expect([stranger.socket.connected, insider.socket.connected]).toEqual([false, false]),
    );

    await playAll(ben, 'w');
    const lines = server.stderr
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(lines.map(({ msg }) => msg)).toContain('A room was opened');
    expect(lines.filter(({ level }) => level >= 50)).toEqual([]);
    for (const secret of ['walrus', SEED, 'Ben', host.code, host.token])
      expect(server.stderr).not.toContain(secret);
  });

  test('of a list only the words and clues are stored, however deep the rest is nested', async () => {
    const { url, room, database } = await serveInProcess(store);
    const [host] = await room(WALRUS);
    const { socket } = await returned(url, host.code, host.token, true);
    // Written by hand, because JSON.stringify cannot go this deep.
    const entry = `{"word":"cat","clue":"Pet","note":${'['.repeat(100_000)}${']'.repeat(100_000)}}`;
    const setup = `{"game":"hangman","mode":"turns","options":{"words":[${entry}]}}`;
    const answer = new Promise((resolve) =>
      socket.io.engine.on('data', (text) => /^39/.test(text) && resolve(text)),
    );
    socket.io.engine.send(`29["ask",{"do":"change","id":"deep","setup":${setup}}]`);
    expect(await answer).toBe('39[{"ok":true}]');
    const rows = await database.sql.selectFrom('entries').select('entry').orderBy('seq').execute();
    expect(JSON.parse(rows.at(-1).entry).plan.options.words).toEqual([{ word: 'cat', clue: 'Pet' }]);
  });

  test('the flags limit players and rooms, and a key limits who opens one', async () => {
    const args = ['--max-players', '2', '--max-rooms', '1'];
    const { room, host, join } = await serveInChildProcess(store, { args, env: { PARLOUR_KEY: 'sesame' } });
    await expect(host(WALRUS)).rejects.toMatchObject({ code: 'needs-key' });
    await expect(host({ ...WALRUS, key: 'barley' })).rejects.toMatchObject({ code: 'wrong-key' });
    const [first] = await room({ ...WALRUS, key: 'sesame' }, 'Ana', 'Ben');
    await expect(join(first.code, 'Cy')).rejects.toMatchObject({ code: 'room-full' });
    await expect(host({ ...WALRUS, key: 'sesame' })).rejects.toMatchObject({ code: 'too-many-rooms' });
    await first.delete();
    await host({ ...WALRUS, key: 'sesame' });
  });

  test('a school behind one address gets in, typing errors and all', async () => {
    const { host, join } = await serveInProcess(store);
    const classes = await Promise.all(Array.from({ length: 10 }, () => host(WALRUS)));
    const pupils = classes.flatMap(({ code }) =>
      Array.from({ length: 20 }, async (_, pupil) => {
        if (pupil % 4 === 0) await expect(join('BBBBBB', 'Ana')).rejects.toMatchObject({ code: 'no-room' });
        return join(code, `Pupil ${pupil}`);
      }),
    );
    expect(await Promise.all(pupils)).toHaveLength(200);
  });

  test('too many wrong codes bar an address from guessing, but not from its seats', async () => {
    const limits = { wrongCodes: { burst: 3, perSecond: NEVER } };
    const { url, room, join } = await serveInProcess(store, { limits, trustProxy: true });
    const [host, ana] = await room(WALRUS, 'Ana');
    const tries = await Promise.all(
      Array.from({ length: 5 }, () => join('BBBBBB', 'Eve').catch(({ code }) => code)),
    );
    expect(tries.sort()).toEqual(['no-room', 'no-room', 'no-room', 'too-many-tries', 'too-many-tries']);
    await expect(join(host.code, 'Eve')).rejects.toMatchObject({ code: 'too-many-tries' });
    await join(host.code, { token: ana.token });

    const from = async (forwarded) =>
      (await bareSocket(url, { extraHeaders: { 'x-forwarded-for': forwarded } })).hello({
        as: 'player',
        code: host.code,
        name: 'Ben',
      });
    expect(await from('192.0.2.1, 127.0.0.1')).toEqual(refused('too-many-tries'));
    expect(await from('127.0.0.1, 192.0.2.1')).toMatchObject(OK);
  });

  test('one address opens only so many rooms, whatever it says it is', async () => {
    const { url, host } = await serveInProcess(store, {
      limits: { newRooms: { burst: 1, perSecond: NEVER } },
    });
    await host(WALRUS);
    const disguised = await bareSocket(url, { extraHeaders: { 'x-forwarded-for': '192.0.2.1' } });
    expect(await disguised.hello({ as: 'host', setup: WALRUS })).toEqual(refused('too-many-rooms'));
  });

  test('a flood is told to slow down and then cut off', async () => {
    const { url, host } = await serveInProcess(store, {
      limits: { messages: { burst: 5, perSecond: NEVER } },
    });
    const flooder = await seated(url, (await host(WALRUS)).code, 'Eve');
    const codes = [];
    for (let sent = 0; sent < 9; sent++)
      codes.push((await flooder.ask({ do: 'move', round: 1, move: 'a' })).code);
    expect(codes).toEqual([...Array(4).fill('not-started'), ...Array(5).fill('slow-down')]);
    await expect(drained(flooder)).rejects.toThrow(/disconnected/);
  });

  test('a start, which filters a whole list even when it is refused, counts as many messages', async () => {
    const { url, room } = await serveInProcess(store, {
      limits: { messages: { burst: 100, perSecond: NEVER } },
    });
    const [host] = await room(WALRUS);
    const desk = await returned(url, host.code, host.token, true);
    const answers = await Promise.all(Array.from({ length: 10 }, () => desk.ask({ do: 'start', round: 0 })));
    expect(answers.map(({ code }) => code)).toEqual([
      undefined,
      'too-late',
      'too-late',
      ...Array(7).fill('slow-down'),
    ]);
  });

  test('the client waits when it is told to slow down', async () => {
    const { room } = await serveInProcess(store, { limits: { messages: { burst: 30, perSecond: 10 } } });
    const [host] = await room({ game: 'bingo' });
    await host.start();
    await playAll(host, Array(8).fill(''));
    expect(host.view.called).toHaveLength(8);
  });

  test('a seat has only so many connections, a log so many entries, and a message so many bytes', async () => {
    const {
      room,
      join,
      host: open,
    } = await serveInProcess(store, { limits: { connectionsPerSeat: 1, entries: 8 } });
    const [host, first] = await room({ game: 'bingo' }, 'Ana');
    await host.start();
    await join(host.code, { token: first.token });
    await eventually(() => expect(first.closed).toEqual(refused('replaced')));
    expect((await Promise.all(Array.from({ length: 8 }, () => host.play('')))).at(-1)).toEqual(
      refused('room-full'),
    );
    expect(await host.results()).toMatchObject(OK);

    const long = { game: 'hangman', options: { words: Array(100_000).fill('hippopotamus') } };
    await expect(open(long)).rejects.toMatchObject({ code: 'too-large' });
    expect(await host.change(long)).toEqual(refused('too-large'));
  });

  test('a room stores only so much of word lists', async () => {
    const { host } = await serveInProcess(store, { limits: { payloadSize: 30_000 } });
    const list = { game: 'hangman', options: { words: Array(1000).fill('hippopotamus') } };
    const room = await host(list);
    expect([await room.change(list), await room.change(WALRUS)]).toEqual([refused('room-full'), OK]);
  });

  test('a connection that takes no seat is closed', async () => {
    const { url } = await serveInProcess(store, { limits: { helloMs: 1000 } });
    const { socket } = await bareSocket(url);
    await eventually(() => expect(socket.connected).toBe(false));
  });

  test("another site's page cannot connect", async () => {
    const { url } = await serveInProcess(store, { publicUrl: 'https://games.example/' });
    for (const transport of ['websocket', 'polling']) {
      const from = (origin) => bareSocket(url, { transports: [transport], extraHeaders: { origin } });
      for (const foreign of ['https://other.example', 'http://127.0.0.1:1', 'null']) {
        await expect(from(foreign)).rejects.toThrow();
      }
      await from(new URL(url).origin);
      await from('https://games.example');
    }
  });

  test('an offensive name is turned away', async () => {
    const { host, join } = await serveInProcess(store);
    await expect(join((await host(WALRUS)).code, 'sh1thead')).rejects.toMatchObject({ code: 'bad-name' });
  });

  test('with WebSockets blocked a game is played, and resumed after a drop', async () => {
    const school = await networkTo((await serveInProcess(store)).url, { webSockets: false });
    const [host, ana] = await school.room(WALRUS, 'Ana');
    await host.start();
    await playAll(ana, 'wal');
    school.down();
    await eventually(() => expect(ana.online).toBe(false));
    school.up();
    await playAll(ana, 'rus');
    await eventually(() => expect(host.answer).toBe('walrus'));
  });
});

test('an address where no server answers is rejected with its cause', async () => {
  const nowhere = await networkTo('http://127.0.0.1/');
  nowhere.down();
  await expect(nowhere.join('BCDFGH', 'Ana')).rejects.toMatchObject({ code: 'unreachable' });
  await expect(clientsOf('games.example').host(WALRUS)).rejects.toMatchObject({ code: 'bad-address' });
});
