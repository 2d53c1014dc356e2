import { describe, expect, onTestFinished, test } from 'vitest';
import { Room } from '../../src/rooms/room.ts';
import { roomState, seatState } from '../../src/rooms/states.ts';
import { PASSWORD } from '../support/postgres.ts';
import { startRelay } from '../support/relay.ts';
import { startServer } from '../support/server.ts';
import { clientsOf, eventually, OK, playAll, refused } from './hosting.ts';
import { HAS_POSTGRES, POSTGRES, sharedPostgres } from './stores.ts';

const CODE_RACE = { game: 'bulls', options: { secret: '9999', repeats: true } };
const LISTENERS = "select client_port from pg_stat_activity where query ~ '^(listen|select 1$)'";
const guesses = (count) => Array.from({ length: count }, (_, index) => String(index).padStart(4, '0'));
const guessed = (player) => player.view.guesses.map(({ guess }) => guess);
const movesBy = (log, seat) => log.filter(({ by }) => by === seat).map(({ move }) => move);
const health = async ({ url }) => (await fetch(`${url}healthz`)).status;

async function serverOn(database) {
  const server = await startServer({ args: ['--database', database] });
  onTestFinished(() => server.stop());
  return Object.assign(server, clientsOf(server.url));
}

async function relayTo(choose) {
  const relay = await startRelay(choose);
  onTestFinished(relay.close);
  return { ...relay, ...clientsOf(relay.url) };
}

/** Two processes, started together on one empty database. */
async function twoServers() {
  const postgres = await sharedPostgres();
  const { url } = await POSTGRES.fresh();
  const query = (text) => postgres.query(text, url);
  const [a, b] = await Promise.all([serverOn(url), serverOn(url)]);
  async function logOf({ code }) {
    const rows = await query(`select seq, entry from entries where room = '${code}' order by seq`);
    expect(rows.map(({ seq }) => seq)).toEqual([...rows.keys()]);
    return rows.map(({ entry }) => JSON.parse(entry));
  }
  const showTheLog = (host, ...players) =>
    eventually(async () => {
      const room = Room.replay(await logOf(host));
      for (const member of [host, ...players]) expect(member.room).toEqual(roomState(host.code, room));
      for (const { seat } of players) expect(seat).toEqual(seatState(room, room.seats.get(seat.seat)));
    });
  return { a, b, url, postgres, query, logOf, showTheLog };
}

describe.runIf(HAS_POSTGRES)('servers that share PostgreSQL', () => {
  test('take simultaneous moves in one room, and end with the same log and views', async () => {
    const { a, b, logOf, showTheLog } = await twoServers();
    const host = await a.host(CODE_RACE);
    const players = await Promise.all([a, b, a, b, a, b].map((on, n) => on.join(host.code, `Player ${n}`)));
    await host.start();
    const moves = guesses(25);
    await Promise.all(players.map((player) => playAll(player, moves)));
    const log = await logOf(host);
    for (const { seat } of players) expect(movesBy(log, seat.seat)).toEqual(moves);
    await showTheLog(host, ...players);
    await eventually(() =>
      expect(host.players.map(({ here, race }) => [here, race.moves])).toEqual(Array(6).fill([true, 25])),
    );
  });

  test('count a move on the other server as soon as start() has settled', async () => {
    const { a, b } = await twoServers();
    const host = await a.host(CODE_RACE);
    const ana = await b.join(host.code, 'Ana');
    for (let round = 1; round <= 3; round++) {
      await host.start();
      expect([await ana.play('1111'), ana.room.round, guessed(ana)]).toEqual([OK, round, ['1111']]);
    }
  });

  test('give a name, or a ball, to only one of two who ask at once, and share a deletion', async () => {
    const { a, b } = await twoServers();
    const host = await a.host({ game: 'bingo' });
    const desk = await b.host({ code: host.code, token: host.token });
    await host.start();
    for (let ball = 1; ball <= 10; ball++) {
      const joins = await Promise.allSettled([a, b].map((on) => on.join(host.code, `Ana ${ball}`)));
      expect(joins.map(({ reason }) => reason?.code).sort()).toEqual(['name-taken', undefined]);
      await eventually(() =>
        expect([host, desk].map(({ view }) => view?.called.length)).toEqual([ball - 1, ball - 1]),
      );
      const draws = await Promise.all([host.play(''), desk.play('')]);
      expect(draws).toEqual(expect.arrayContaining([OK, refused('too-late')]));
    }
    await host.delete();
    await eventually(() => expect(desk.closed).toEqual(refused('room-gone')));
  });

  test('seat the players of one that is killed, with every move there once', async () => {
    const { a, b, logOf, showTheLog } = await twoServers();
    let serving = a;
    const balancer = await relayTo(() => serving.port);
    const [host, ...players] = await balancer.room(CODE_RACE, 'Ana', 'Ben', 'Cy');
    const gone = await a.join(host.code, 'Dee');
    await host.start();
    const moves = guesses(40);
    const playing = Promise.all(players.map((player) => playAll(player, moves)));
    await new Promise((reached) => players[0].subscribe((view) => view.guesses.length === 10 && reached()));
    serving = b;
    await a.kill();
    await playing;
    const log = await logOf(host);
    for (const seat of [1, 2, 3]) expect(movesBy(log, seat)).toEqual(moves);
    await showTheLog(host, ...players);
    await eventually(() => expect(host.players.map(({ here }) => here)).toEqual([true, true, true, false]));
    expect((await b.join(host.code, { token: gone.token })).seat).toMatchObject({ seat: 4, name: 'Dee' });
  });

  test('fire each timer once, and go on when the server that started it dies', async () => {
    const { a, b, logOf } = await twoServers();
    const caller = await a.host({ game: 'bingo', seconds: 1 });
    const racer = await a.host({ ...CODE_RACE, seconds: 3 });
    const [ana, ben] = await Promise.all([b.join(caller.code, 'Ana'), b.join(racer.code, 'Ben')]);
    await caller.start();
    await eventually(() => expect(ana.view?.called.length).toBeGreaterThanOrEqual(2));
    await racer.start();
    await a.kill();
    const calls = ana.view.called.length;
    await eventually(() => expect(ana.view.called.length).toBeGreaterThanOrEqual(calls + 2));
    await eventually(() => expect(ben.answer).toBe('9999'));

    const ticksIn = async (member) => (await logOf(member)).filter((entry) => entry.do === 'tick');
    expect(await ticksIn(racer)).toHaveLength(1);
    const times = (await ticksIn(caller)).map(({ at }) => at);
    for (const [before, at] of times.slice(1).entries())
      expect(at - times[before]).toBeGreaterThanOrEqual(1000);
  });

  test('lose nothing when every connection is cut, again and again, in mid-game', async () => {
    const { a, b, postgres, logOf, showTheLog } = await twoServers();
    const host = await a.host(CODE_RACE);
    const players = await Promise.all([a, b, a, b].map((on, n) => on.join(host.code, `Player ${n}`)));
    await host.start();
    const moves = guesses(40);
    for (let from = 0; from < moves.length; from += 10) {
      const playing = players.map((player) => playAll(player, moves.slice(from, from + 10)));
      expect(await postgres.cutConnections()).toBeGreaterThan(0);
      await Promise.all(playing);
    }
    const log = await logOf(host);
    for (const { seat } of players) expect(movesBy(log, seat.seat)).toEqual(moves);
    await showTheLog(host, ...players);
    expect([await a.stop(), await b.stop()]).toEqual([0, 0]);
  });

  test('catch up on what was sent while their LISTEN was cut, or had died in silence', async () => {
    const postgres = await sharedPostgres();
    const { url } = await POSTGRES.fresh();
    const a = await serverOn(url);
    const line = await relayTo(() => postgres.port);
    const b = await serverOn(url.replace(`:${postgres.port}/`, `:${line.port}/`));
    const host = await a.host({ game: 'bingo' });
    const ana = await b.join(host.code, 'Ana');
    await host.start();
    for (const [calls, fail] of [line.cut, line.silence].entries()) {
      await eventually(() => expect(ana.view?.called).toHaveLength(calls));
      const ports = await eventually(async () => {
        const listening = await postgres.query(LISTENERS);
        const ours = listening
          .map(({ client_port }) => client_port)
          .filter((port) => line.ports().includes(port));
        expect(ours).toHaveLength(1);
        return ours;
      });
      fail(({ far }) => ports.includes(far.localPort));
      await playAll(host, ['']);
    }
    await eventually(() => expect(ana.view.called).toHaveLength(2));
  });

  test.each([false, true])(
    'acknowledge nothing while PostgreSQL is down (crashed: %s), and then catch up',
    async (crash) => {
      const { a, b, postgres, logOf, showTheLog } = await twoServers();
      const [host, ana] = await a.room(CODE_RACE, 'Ana');
      const ben = await b.join(host.code, 'Ben');
      await host.start();
      await Promise.all([playAll(ana, ['1111']), playAll(ben, ['1111'])]);

      await postgres.stop({ crash });
      const answers = [];
      const waiting = [ana, ben].map((player) => player.play('2222').then((answer) => answers.push(answer)));
      try {
        await expect(a.host(CODE_RACE)).rejects.toMatchObject({ code: 'unavailable' });
        expect([await health(a), await health(b)]).toEqual([503, 503]);
        expect([answers, guessed(ana), guessed(ben)]).toEqual([[], ['1111'], ['1111']]);
      } finally {
        await postgres.start();
      }
      await Promise.all(waiting);
      expect(answers).toEqual([OK, OK]);
      expect([await health(a), await health(b)]).toEqual([200, 200]);
      const log = await logOf(host);
      for (const seat of [1, 2]) expect(movesBy(log, seat)).toEqual(['1111', '2222']);
      await showTheLog(host, ana, ben);
      expect(a.stderr).toContain('A room could not be stored');
      expect(a.stderr + b.stderr).not.toContain(PASSWORD);
    },
  );

  test('follow a database that has gone back to an earlier copy', async () => {
    const { a, query, logOf, showTheLog } = await twoServers();
    const [host, ana] = await a.room(CODE_RACE, 'Ana');
    await host.start();
    await playAll(ana, ['1111']);
    const { length } = await logOf(host);
    await playAll(ana, ['2222']);
    await query(`delete from entries where seq >= ${length}; update rooms set length = ${length}`);
    await playAll(ana, ['3333']);
    expect(guessed(ana)).toEqual(['1111', '3333']);
    await showTheLog(host, ana);
  });
});
