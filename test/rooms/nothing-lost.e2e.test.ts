import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { readLog } from '../support/room-log.ts';
import { startServer } from '../support/server.ts';
import {
  clientsOf,
  eventually,
  OK,
  playAll,
  refused,
  serveInChildProcess,
  serveInProcess,
} from './hosting.ts';
import { networkTo } from './network.ts';
import { CRASH_STORES, SQLITE_DRIVERS, STORES } from './stores.ts';

const HOUR_MS = 3_600_000;
const CODE_RACE = { game: 'bulls', options: { secret: '9999', repeats: true } };
const guesses = (count) => Array.from({ length: count }, (_, index) => String(index).padStart(4, '0'));
const guessed = (player) => player.view.guesses.map(({ guess }) => guess);
const offline = (member) => eventually(() => expect(member.online).toBe(false));
const online = (member) => eventually(() => expect(member.online).toBe(true));

const SAME_TOP_ROW = [
  '1 3 5 4 2/8 7 6 9 10/15 13 * 11 12/16 19 20 17 18/23 21 25 22 24',
  '3 2 4 5 1/10 7 9 6 8/15 11 * 12 13/19 18 20 16 17/22 21 25 24 23',
];

function leapingBy(ms) {
  const clock = new URL('fake-clock.mjs', import.meta.url);
  return { env: { NODE_OPTIONS: `--import ${clock}`, CLOCK_LEAP_MS: String(ms) } };
}

async function leap(server) {
  server.stderr = '';
  process.kill(server.pid, 'SIGUSR2');
  await eventually(() => expect(server.stderr).toContain('The clock has leapt.'));
}

describe.each(CRASH_STORES)('a crash loses nothing on $name', (store) => {
  test('after kill -9 in mid-game every move is there exactly once, and clients carry on', async () => {
    const { room, server, fresh } = await serveInChildProcess(store);
    const [host, ...players] = await room(CODE_RACE, 'Ana', 'Ben', 'Cy', 'Dee');
    await host.start();
    const moves = guesses(60);
    for (const part of [moves.slice(0, 30), moves.slice(30)]) {
      const acknowledged = players.map((player) => guessed(player));
      let killed = null;
      const playing = players.map(async (player, index) => {
        for (const move of part) {
          expect(await player.play(move)).toEqual(OK);
          acknowledged[index].push(move);
          if (index === 0 && move === part[10]) killed = server.kill();
        }
      });
      await eventually(() => expect(killed).not.toBeNull());
      await killed;
      await Promise.all(players.map(offline));
      const database = await fresh.open();
      const log = await readLog(database, host.code);
      await database.close();
      for (const [index, told] of acknowledged.entries()) {
        const stored = log.filter((entry) => entry.by === index + 1).map(({ move }) => move);
        expect(stored.slice(0, told.length)).toEqual(told);
      }
      await server.restart();
      await Promise.all(playing);
    }
    for (const player of players) expect(guessed(player)).toEqual(moves);
    await eventually(() => expect(host.players.map(({ race }) => race.moves)).toEqual([60, 60, 60, 60]));
  });

  test("a round's clock and the caller's pace go on after kill -9", async () => {
    const { room, server } = await serveInChildProcess(store);
    const [racer] = await room({ ...CODE_RACE, seconds: 1 }, 'Ana');
    const [caller] = await room({ game: 'bingo', seconds: 1 });
    await Promise.all([racer.start(), caller.start()]);
    await server.kill();
    const calls = caller.view.called.length;
    await server.restart();
    await eventually(() => expect(racer.answer).toBe('9999'));
    await eventually(() => expect(caller.view.called.length).toBeGreaterThan(calls));
  });
});

describe.each(STORES)('nothing is lost on $name', (store) => {
  test('a phone that drops three times, or reloads, has the same seat, cards and calls', async () => {
    const { room, url, join } = await serveInProcess(store);
    const wifi = await networkTo(url);
    const [host] = await room({ game: 'bingo', cards: 2 }, 'Ben');
    const ana = await wifi.join(host.code, 'Ana');
    await host.start();
    const { seat } = ana;
    for (let drops = 0; drops < 3; drops++) {
      wifi.down();
      await offline(ana);
      await playAll(host, ['', '']);
      wifi.up();
      await online(ana);
      expect([ana.seat, ana.view]).toEqual([seat, host.view]);
    }
    ana.close();
    const reloaded = await join(host.code, { token: ana.token });
    expect([reloaded.seat, reloaded.view]).toEqual([seat, host.view]);
    expect([seat.cards.length, host.view.called.length, host.players.length]).toEqual([2, 6, 2]);
  });

  test('a move whose answer is lost counts once, and a queued one only in its own round', async () => {
    const { room, url } = await serveInProcess(store);
    const wifi = await networkTo(url);
    const [host] = await room(CODE_RACE);
    const ana = await wifi.join(host.code, 'Ana');
    await host.start();

    wifi.deafen();
    const unanswered = ana.play('1111');
    await eventually(() => expect(host.players[0].race.moves).toBe(1));
    wifi.down();
    await offline(ana);
    const queued = ana.play('2222');
    wifi.up();
    expect([await unanswered, await queued, guessed(ana)]).toEqual([OK, OK, ['1111', '2222']]);

    for (const seenEnding of [false, true]) {
      if (seenEnding) await host.end().then(() => eventually(() => expect(ana.room.phase).toBe('ended')));
      wifi.down();
      await offline(ana);
      const late = ana.play('3333');
      await host.start();
      wifi.up();
      expect([await late, guessed(ana)]).toEqual([refused('too-late'), []]);
    }
  });

  test('a move made as a phone wakes, before it knows that its connection has lapsed, counts', async () => {
    const { room } = await serveInChildProcess(store);
    const [host, ana] = await room(CODE_RACE, 'Ana');
    await host.start();
    // Asleep, a phone's clock runs on and its timers do not.
    vi.setSystemTime(Date.now() + 120_000);
    const played = ana.play('1111');
    vi.useRealTimers();
    expect([await played, guessed(ana)]).toEqual([OK, ['1111']]);
  });

  test('a caller who presses twice while offline draws one ball, and a queued claim misses the next prize', async () => {
    const { url, room } = await serveInProcess(store);
    const wifi = await networkTo(url);
    const options = { balls: 25, card: SAME_TOP_ROW, pattern: ['line', 'line'] };
    const [desk] = await room({ game: 'bingo', options });
    const host = await wifi.host({ code: desk.code, token: desk.token });
    const ana = await wifi.join(desk.code, 'Ana');
    await desk.start();
    await playAll(desk, '12345');
    await eventually(() => expect([host.view.called.length, ana.view.called.length]).toEqual([5, 5]));
    wifi.down();
    await Promise.all([offline(host), offline(ana)]);
    const queued = Promise.all([host.play(''), host.play(''), ana.play('bingo')]);
    await playAll(desk, [':close']);
    wifi.up();
    expect(await queued).toEqual([OK, refused('too-late'), refused('too-late')]);
    expect(host.view.called).toHaveLength(6);
  });

  test('a room outlives two minutes without its host, or without anyone', async () => {
    const { room, server, host: hostAgain, join } = await serveInChildProcess(store, leapingBy(120_000));
    const [host, ana] = await room(CODE_RACE, 'Ana');
    await host.start();
    host.close();
    await leap(server);
    await playAll(ana, ['1234']);
    ana.close();
    await leap(server);
    await leap(server);
    expect(guessed(await join(host.code, { token: ana.token }))).toEqual(['1234']);
    expect(await (await hostAgain({ code: host.code, token: host.token })).end()).toEqual(OK);
  });

  test('a room is deleted a day after the last person left, as its host is told, and never while in use', async () => {
    const { room, server, join, url } = await serveInChildProcess(store, leapingBy(13 * HOUR_MS));
    const hoursLeft = async ({ code, token }) => {
      const request = {
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ code, token }),
      };
      const { expiresInMs } = await (
        await fetch(`${url}api/room-expiry`, { method: 'POST', ...request })
      ).json();
      return expiresInMs && Math.round(expiresInMs / HOUR_MS);
    };
    const [idle] = await room(CODE_RACE);
    const [used, ana] = await room(CODE_RACE, 'Ana');
    for (const host of [idle, used]) host.close();
    expect([await hoursLeft(idle), await hoursLeft(ana)]).toEqual([24, null]);
    await leap(server);
    expect([await hoursLeft(idle), await hoursLeft(used)]).toEqual([11, 24]);
    await leap(server);
    await eventually(async () => expect(await hoursLeft(idle)).toBeNull());
    await expect(join(idle.code, 'Ben')).rejects.toMatchObject({ code: 'no-room' });
    expect(ana.closed).toBeUndefined();
    await join(used.code, 'Ben');
  });

  test('two claims for the same call tie, whichever arrives first', async () => {
    const { room } = await serveInProcess(store);
    const [host, ana, ben] = await room(
      { game: 'bingo', options: { balls: 25, card: SAME_TOP_ROW } },
      'Ana',
      'Ben',
    );
    const orders = [
      () => playAll(ana, ['bingo']).then(() => playAll(ben, ['bingo'])),
      () =>
        playAll(ben, ['bingo'])
          .then(() => playAll(host, ['9']))
          .then(() => playAll(ana, ['bingo'])),
      () => Promise.all([playAll(ana, ['bingo']), playAll(ben, ['bingo'])]),
    ];
    for (const claim of orders) {
      await host.start();
      await playAll(host, '12345');
      await claim();
      await playAll(host, [':close']);
      expect(host.view.winners).toEqual([
        { card: 1, call: 5 },
        { card: 2, call: 5 },
      ]);
    }
  });

  test('a failed commit is refused and unseen, and one that went through unanswered counts once', async () => {
    let fault = 'none';
    const faulty = {
      async fresh() {
        const database = await (await store.fresh()).open();
        const { sql } = database;
        const begin = sql.transaction.bind(sql);
        sql.transaction = () => ({
          async execute(work) {
            const result = await begin().execute(async (transaction) => {
              const value = await work(transaction);
              if (fault === 'before') throw new Error('No space left');
              return value;
            });
            if (fault === 'after') throw new Error('Connection lost');
            return result;
          },
        });
        return { open: () => database };
      },
    };
    const { room, join } = await serveInProcess(faulty);
    const [host, ana] = await room(CODE_RACE, 'Ana');
    await host.start();
    const answers = [];
    host.subscribe(() => answers.push(host.answer));

    fault = 'before';
    expect(await ana.play('9999')).toEqual(refused('not-stored'));
    await expect(join(host.code, 'Ben')).rejects.toMatchObject({ code: 'not-stored' });
    expect(guessed(await join(host.code, { token: ana.token }))).toEqual([]);
    fault = 'after';
    expect(await ana.play('1111')).toEqual(OK);
    fault = 'none';
    await playAll(ana, ['2222']);
    expect(guessed(ana)).toEqual(['1111', '2222']);
    expect(answers).not.toContain('9999');
  });
});

test.skipIf(process.platform === 'win32').each(SQLITE_DRIVERS)(
  'on a full disk a move is refused, and none acknowledged is lost, with $name',
  async (store) => {
    const launcher = ['sh', '-c', 'ulimit -f 800 && exec "$@"', 'sh'];
    const { room, server, fresh } = await serveInChildProcess(store, { launcher });
    const [host, ana] = await room(CODE_RACE, 'Ana');
    await host.start();
    const acknowledged = [];
    let outcome = OK;
    for (const move of guesses(250)) {
      outcome = await ana.play(move);
      if (!outcome.ok) break;
      acknowledged.push(move);
    }
    expect(outcome).toEqual(refused('not-stored'));
    expect(acknowledged.length).toBeGreaterThan(0);
    expect(guessed(ana)).toEqual(acknowledged);
    await eventually(() => expect(server.stderr).toContain('A room could not be stored'));

    await server.kill();
    const roomy = await startServer({ node: store.node, args: fresh.args });
    onTestFinished(() => roomy.stop());
    const back = await clientsOf(roomy.url).join(host.code, { token: ana.token });
    expect(guessed(back)).toEqual(acknowledged);
    expect(await back.play('9999')).toEqual(OK);
  },
);
