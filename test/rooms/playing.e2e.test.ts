import { describe, expect, test } from 'vitest';
import { eventually, OK, playAll, refused, serveInProcess } from './hosting.ts';
import { STORES } from './stores.ts';

const WALRUS = { game: 'hangman', mode: 'race', options: { word: 'walrus' } };
const topRow = (card) => card.cells[0].map(String);

describe.each(STORES)('rooms on $name', (store) => {
  test('a race gives each player a board, and the answer to all once the last is done', async () => {
    const { room } = await serveInProcess(store);
    const [host, ana, ben] = await room(WALRUS, 'Ana', 'Ben');
    expect(await ana.play('w')).toEqual(refused('not-started'));
    expect(await host.start()).toEqual(OK);

    await playAll(ana, 'w');
    expect(ana.view.letters).toEqual(['w', null, null, null, null, null]);
    expect(await ana.play('w')).toEqual(refused('already-tried'));
    await playAll(ana, 'zalrus');
    expect([ana.status, ana.answer]).toEqual(['won', undefined]);
    expect(ben.view.letters).toEqual(Array(6).fill(null));
    await eventually(() => expect(ben.room.tally).toEqual({ finished: 1, solved: 1 }));
    expect(host.players.map(({ race }) => race.progress)).toEqual([1, 0]);

    await playAll(ben, 'walrus');
    await eventually(() => expect([host.answer, ana.answer, ben.answer]).toEqual(Array(3).fill('walrus')));
    expect(host.room.leaders.round.map(({ name, cost }) => [name, cost])).toEqual([
      ['Ben', 0],
      ['Ana', 1],
    ]);
    expect(ana.seat.score.rank).toBe(2);
    expect(await ana.play('b')).toEqual(refused('game-over'));
  });

  test('a move counts as soon as start() has settled, round after round', async () => {
    const { room } = await serveInProcess(store);
    const [host, ...players] = await room(WALRUS, 'Ana', 'Ben', 'Cy');
    for (let round = 0; round < 10; round++) {
      await host.start();
      expect(await Promise.all(players.map((player) => player.play('w')))).toEqual([OK, OK, OK]);
    }
  });

  test.each([WALRUS, { ...WALRUS, mode: 'turns' }, { game: 'bingo', mode: 'hall' }])(
    'whoever comes after a round in the mode $mode has neither won nor lost it',
    async (setup) => {
      const { room, join } = await serveInProcess(store);
      const [host, ana] = await room(setup, 'Ana');
      await host.start();
      await host.end();
      const ben = await join(host.code, 'Ben');
      expect([ben.status, ben.view, ben.seat.status]).toEqual([undefined, undefined, null]);
      await eventually(() => expect([ana.status, host.players[1]?.race]).toEqual(['lost', null]));
      await host.start();
      await eventually(() => expect(ben.status).toBe('playing'));
    },
  );

  test("a race's clock ends the round by itself", async () => {
    const { room } = await serveInProcess(store);
    const [host, ana] = await room({ game: 'bulls', options: { secret: '3826' }, seconds: 1 }, 'Ana');
    await host.start();
    expect(ana.msLeft).toBeLessThan(2000);
    await eventually(() => expect([ana.status, ana.answer]).toEqual(['lost', '3826']));
  });

  test('turns share a board, and pass over a player who has left until they are back', async () => {
    const { room, join } = await serveInProcess(store);
    const setup = { game: 'ghosts', mode: 'turns', options: { at: 'A1,C2,E5' } };
    const [host, ana, ben, cy] = await room(setup, 'Ana', 'Ben', 'Cy');
    await host.start();
    expect(await ben.play('A1')).toEqual(refused('not-your-turn'));
    await playAll(ana, ['A1']);
    ben.close();
    await eventually(() => expect(cy.room.turn.name).toBe('Cy'));
    expect(cy.view.found).toBe(1);
    await playAll(cy, ['B1']);
    const back = await join(host.code, { token: ben.token });
    await eventually(() => expect(host.players[1].here).toBe(true));
    await playAll(ana, ['C2']);
    await playAll(back, ['E5']);
    await eventually(() => expect([host.status, host.answer]).toEqual(['won', 'A1,C2,E5']));
  });

  test('in a hall the host calls, the server checks claims, and a latecomer gets a card', async () => {
    const { room, join } = await serveInProcess(store);
    const [host, ana] = await room({ game: 'bingo', mode: 'hall' }, 'Ana');
    await host.start();
    expect(await ana.play('')).toEqual(refused('not-host'));
    expect(await ana.play('bingo')).toEqual(refused('false-claim'));
    await playAll(host, topRow(ana.cards[0]));
    const late = await join(host.code, { name: 'Late', cards: 3 });
    expect(late.cards.map(({ number }) => number)).toEqual([2, 3, 4]);
    expect(late.view.called).toEqual(ana.cards[0].cells[0]);

    await playAll(ana, ['bingo']);
    expect(ana.view.winners).toEqual([{ card: 1, call: 5 }]);
    expect(ana.room.hall.holders).toEqual({ 1: 'Ana' });
    await playAll(host, [':close']);
    expect([host.status, host.room.phase]).toEqual(['won', 'ended']);
  });

  test("the host claims by a card's ID, also when card 1 has left the game", async () => {
    const { room } = await serveInProcess(store);
    const [host, ana, ben] = await room({ game: 'bingo' }, 'Ana', 'Ben');
    await host.start();
    await eventually(() => expect([ana.cards.length, ben.cards.length]).toEqual([1, 1]));
    await host.remove(1);
    await playAll(host, [...topRow(ben.cards[0]), `:claim ${ben.cards[0].id}`]);
    expect(host.room.hall.holders).toEqual({ 2: 'Ben' });
    expect(await host.play(`:claim ${ana.cards[0].id}`)).toMatchObject({
      message: 'Card 1 is not among the cards in play.',
    });
  });

  test('draws made without waiting for one another all count', async () => {
    const { room } = await serveInProcess(store);
    const [host, ana] = await room({ game: 'bingo' }, 'Ana');
    await host.start();
    expect(await Promise.all(Array.from({ length: 75 }, () => host.play('')))).toEqual(Array(75).fill(OK));
    expect(await host.play('')).toEqual(refused('no-balls-left'));
    await eventually(() => expect(ana.view.called).toEqual(host.view.called));
    expect(new Set(ana.view.called).size).toBe(75);
  });

  test('the server calls at the pace that the host sets', async () => {
    const { room } = await serveInProcess(store);
    const [host, ana] = await room({ game: 'bingo' }, 'Ana');
    await host.start();
    await host.pace(1);
    await eventually(() => expect(ana.view.called.length).toBeGreaterThan(0));
    await host.pace(null);
    expect(host.msLeft).toBeUndefined();
  });

  test('the host renames, removes, locks, changes the game, takes the results and deletes', async () => {
    const { room, join, host: hostAgain, database } = await serveInProcess(store);
    const [host, ana, ben] = await room(WALRUS, 'Ana', 'Ben');
    expect(await host.rename(1, '=Anna')).toEqual(OK);
    expect(await host.remove(2)).toEqual(OK);
    expect(host.players.map(({ name }) => name)).toEqual(['=Anna']);
    await eventually(() => expect([ana.seat.name, ben.closed?.code]).toEqual(['=Anna', 'removed']));
    await expect(join(host.code, { token: ben.token })).rejects.toMatchObject({ code: 'no-seat' });

    await host.lock();
    await expect(join(host.code, 'Cy')).rejects.toMatchObject({ code: 'locked' });
    await join(host.code.toLowerCase(), { token: ana.token });
    await host.start();
    await playAll(ana, 'walrus');

    expect(await host.change({ game: 'ghosts', options: { size: 99 } })).toEqual(refused('bad-option'));
    expect(await host.change({ game: 'ghosts', options: { size: 3 } })).toEqual(OK);
    await host.start();
    expect(ana.view.tiles).toHaveLength(3);

    const reloaded = await hostAgain({ code: host.code, token: host.token });
    expect((await reloaded.results()).value).toMatch(/\r\n1,Hangman,walrus,"'=Anna",yes,1,0,[\d.]+,\r\n$/);
    expect(await reloaded.delete()).toEqual(OK);
    await eventually(() => expect([ana.closed?.code, host.closed?.code]).toEqual(['room-gone', 'room-gone']));
    expect(await database.sql.selectFrom('entries').selectAll().execute()).toEqual([]);
  });

  test('a set-up that cannot be played is rejected with its cause', async () => {
    const { host } = await serveInProcess(store);
    await expect(host({ game: 'chess' })).rejects.toThrow(/must be hangman, bulls, ghosts or bingo/);
    await expect(host({ game: 'bingo', mode: 'race' })).rejects.toThrow(/in the mode hall/);
    await expect(host({ game: 'hangman', options: { lives: 0 } })).rejects.toThrow(/Lives must be/);
    await expect(host({ game: 'hangman', timer: 5 })).rejects.toThrow(/no setting "timer"/);
  });

  test('a listener hears of each change until it is taken off', async () => {
    const { room } = await serveInProcess(store);
    const [host, ana] = await room(WALRUS, 'Ana');
    await host.start();
    const lives = [];
    const stop = ana.subscribe((view) => lives.push(view.lives));
    await playAll(ana, 'zq');
    stop();
    await playAll(ana, 'x');
    expect([...new Set(lives)].filter((left) => left < 6)).toEqual([5, 4]);
  });
});
