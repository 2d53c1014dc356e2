import { describe, expect, test } from 'vitest';
import { readHello } from '../../src/rooms/request-schemas.ts';
import { HOST, OK, openRoom } from './test-room.ts';

const CAT = { game: 'hangman', options: { word: 'cat' } };
const statuses = async (room) =>
  (await room.report()).players.map(({ name, rounds }) => [name, rounds[0].status]);

describe('a race', () => {
  async function threeOfFourSolve(before) {
    const race = await openRoom(CAT, 'Ana', 'Ben', 'Cy', 'Dee');
    await race.start();
    await before(race);
    for (const seat of [1, 2, 3]) await race.playAll(seat, 'zcat');
    return race;
  }

  test.each([
    ['has left', (race) => race.act(4, { do: 'leave' })],
    ['has closed the game', (race) => race.presence({ left: [4] })],
    ['lost the connection some time ago', (race) => [race.presence({ dropped: [4] }), race.wait(5)]],
  ])('ends without a player who %s, and counts them as absent', async (_, before) => {
    const race = await threeOfFourSolve(before);
    expect(race.state).toMatchObject({ phase: 'ended', participants: 3, tally: { finished: 3, solved: 3 } });
    expect((await statuses(race))[3]).toEqual(['Dee', 'absent']);
    expect(await race.csv('words')).toEqual(['1,Hangman,cat,3,3,100,1']);
    expect((await race.csv('players'))[3]).toBe('1,Hangman,cat,Dee,absent,,,,');
  });

  test.each([
    [5, '', 'absent'],
    [15, 'c', 'unfinished'],
  ])('waits %i s for a dropped phone that has played "%s"', async (seconds, moves, status) => {
    const race = await threeOfFourSolve(async (race) => {
      await race.playAll(4, moves);
      race.presence({ dropped: [4] });
    });
    race.wait(seconds - 1);
    expect(race.state.phase).toBe('playing');
    race.wait(1);
    expect((await statuses(race))[3]).toEqual(['Dee', status]);
  });

  test('waits on for a phone that comes back', async () => {
    const race = await threeOfFourSolve((race) => race.presence({ dropped: [4] }));
    race.presence({ here: [4] });
    race.wait(600);
    expect(race.state).toMatchObject({ phase: 'playing', participants: 4 });
  });

  test('does not end during a pause because a phone is put away', async () => {
    const race = await threeOfFourSolve(() => {});
    await race.control('pause');
    race.presence({ left: [4] });
    race.wait(60);
    race.presence({ here: [4] });
    await race.control('resume');
    expect(race.state.phase).toBe('playing');
  });

  test('does not wait for someone who joins as it ends', async () => {
    const race = await openRoom(CAT, 'Ana');
    await race.start();
    await race.playAll(1, 'ca');
    race.join('Late');
    await race.playAll(1, 't');
    expect(await statuses(race)).toEqual([
      ['Ana', 'won'],
      ['Late', 'absent'],
    ]);
    expect(race.seat(2)).toMatchObject({ view: null, status: null, score: null });
  });

  test('waits for a latecomer who has moved, and for one who came before the first move', async () => {
    const race = await openRoom(CAT, 'Ana');
    await race.start();
    race.join('Early');
    await race.playAll(1, 'c');
    race.join('Late');
    await race.playAll(3, 'c');
    await race.playAll(1, 'at');
    await race.playAll(2, 'cat');
    expect(race.state.phase).toBe('playing');
    await race.act(HOST, { do: 'remove', seat: 3 });
    expect([race.state.phase, (await race.play(3, 'a')).code]).toEqual(['ended', 'removed']);
  });
});

test('in turns, those who were away or came at the end do not share the win', async () => {
  const turns = await openRoom({ ...CAT, mode: 'turns' }, 'Ana', 'Ben', 'Cy');
  turns.presence({ left: [3] });
  await turns.start();
  await turns.playAll(1, 'c');
  await turns.playAll(2, 'a');
  await turns.act(2, { do: 'leave' });
  turns.join('Late');
  await turns.playAll(1, 't');
  expect((await turns.report()).players.map(({ rounds: [{ status, moves }] }) => [status, moves])).toEqual([
    ['won', ['c', 't']],
    ['won', ['a']],
    ['absent', []],
    ['absent', []],
  ]);
});

describe('a seat', () => {
  test('that is given up frees its name and keeps its results', async () => {
    const race = await openRoom(CAT, 'Ana');
    await race.start();
    await race.playAll(1, 'cat');
    expect(await race.act(1, { do: 'leave' })).toEqual(OK);
    expect([race.state.players, await statuses(race)]).toEqual([0, [['Ana', 'won']]]);
    expect(race.room.seatOf('Ana', false)).toMatchObject({ code: 'no-seat', reason: 'left' });
    expect(race.join('Ana', { token: 'new' })).toEqual(OK);
  });

  test('that was removed says so to its token, and an unknown token learns nothing', async () => {
    const race = await openRoom(CAT, 'Ana');
    await race.act(HOST, { do: 'remove', seat: 1 });
    expect(race.room.seatOf('Ana', false)).toMatchObject({
      code: 'no-seat',
      reason: 'removed',
      message: 'The host has removed you from the room.',
    });
    expect(race.room.seatOf('Ben', false)).not.toHaveProperty('reason');
  });

  test('moves to another device with its code, once, also in a locked room', async () => {
    const race = await openRoom(CAT, 'Ana', 'Ben');
    await race.start();
    await race.playAll(1, 'c');
    await race.act(HOST, { do: 'lock', locked: true });
    const seatCode = (await race.query(1, { do: 'seat-code' })).value;
    expect(seatCode).toMatch(/^\d{6}$/);
    expect((await race.query(HOST, { do: 'seat-code', seat: 1 })).value).toBe(seatCode);
    expect((await race.query(2, { do: 'seat-code', seat: 1 })).code).toBe('not-host');

    expect(race.join('Ben', { token: 'tablet', seatCode }).code).toBe('wrong-seat-code');
    expect(race.join('ana', { token: 'tablet', seatCode })).toEqual(OK);
    expect(race.room.seatOf('tablet', false)).toEqual({ ok: true, value: 1 });
    expect(race.seat(1).view.letters).toEqual(['c', null, null]);
    expect(race.room.revocation('Ana').code).toBe('moved');
    expect(race.join('Ana', { token: 'third', seatCode }).code).toBe('wrong-seat-code');
  });
});

test('only the host can allow a name that the filter refuses', async () => {
  const race = await openRoom(CAT, 'Ana');
  expect(race.join('Gertrude').code).toBe('bad-name');
  expect((await race.act(1, { do: 'allow-name', name: 'Gertrude' })).code).toBe('not-host');
  await race.act(HOST, { do: 'allow-name', name: 'gertrude' });
  expect([race.join('Gertrude'), race.join('Rude').code]).toEqual([OK, 'bad-name']);
});

test('a name of stacked accents is refused for its length', () => {
  const name = `a${'\u0301\u0316'.repeat(40_000)}`;
  const hello = { protocol: 1, token: 'a'.repeat(32), as: 'player', code: 'BCDFGH', name };
  expect(readHello(hello).message).toBe('A name may have at most 30 characters.');
});
