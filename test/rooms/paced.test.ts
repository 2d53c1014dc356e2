import { describe, expect, test } from 'vitest';
import { Room } from '../../src/rooms/room.ts';
import { parseRoomConfig } from '../../src/rooms/setup.ts';
import { asJson, everythingShown, HOST, OK, openRoom } from './test-room.ts';

const DAY_MS = 86_400_000;
const WORDS = ['cat', 'dog', 'hen', 'fox', 'owl', 'pig'];
const listOf = (words) => words.map((word) => ({ word, clue: `clue ${WORDS.indexOf(word)}` }));
const paced = (setup = {}, words = WORDS) => ({
  game: 'hangman',
  mode: 'paced',
  ...setup,
  options: { words: listOf(words), ...setup.options },
});
const wordOf = (room, seat) => WORDS[room.seat(seat).view.clue.slice(5)];
const next = (room, seat) => room.act(seat, { do: 'next', round: room.room.round });

/** Plays to the end, giving up where `misses` says so, and returns the words in the order in which they came. */
async function playThrough(room, seat, misses = (_word, _tries) => false) {
  const seen = [];
  do {
    const word = wordOf(room, seat);
    const tries = seen.filter((other) => other === word).length;
    await room.playAll(seat, [misses(word, tries) ? ':giveup' : `:word ${word}`]);
    expect(room.seat(seat).answer).toBe(word);
    seen.push(word);
  } while ((await next(room, seat)).ok);
  return seen;
}

test('each pupil gets every word once, in an order of their own, also after joining late', async () => {
  const room = await openRoom(paced({ days: 7 }), 'Ana', 'Ben');
  await room.start();
  const orders = [await playThrough(room, 1), await playThrough(room, 2)];
  room.join('Cy');
  orders.push(await playThrough(room, 3));
  for (const order of orders) expect(order.toSorted()).toEqual(WORDS.toSorted());
  expect(new Set(orders.map(String)).size).toBe(3);
  expect(room.state).toMatchObject({ phase: 'playing', participants: 3, tally: { finished: 3, solved: 3 } });
  expect((await next(room, 1)).code).toBe('no-more-words');
  expect(everythingShown(Room.replay(asJson(room.log)))).toEqual(everythingShown(room.room));
});

test('nobody is sent a word before they have finished it, and it cannot be skipped', async () => {
  const room = await openRoom(paced(), 'Ana', 'Ben');
  await room.start();
  expect((await next(room, 1)).code).toBe('not-finished');
  expect((await next(room, HOST)).code).toBe('not-a-player');
  await playThrough(room, 2);
  const { seats, ...shared } = everythingShown(room.room);
  expect(JSON.stringify([shared, seats[0]])).not.toMatch(new RegExp(WORDS.join('|')));
});

test('a missed word comes round again, three times at most, and the first try is marked', async () => {
  const room = await openRoom(paced(), 'Ana');
  await room.start();
  const seen = await playThrough(room, 1, (word, tries) => word === 'fox' || (word === 'cat' && tries === 0));
  expect([seen.slice(6, 8).toSorted(), seen.slice(8)]).toEqual([['cat', 'fox'], ['fox']]);
  expect(room.seat(1).paced).toMatchObject({ isRetry: true, done: 6, found: 4, isFinished: true });
  const [{ rounds }] = (await room.report()).players;
  expect(rounds.map(({ secret, status, cost, retries }) => [secret, status, cost, retries])).toEqual([
    ['cat', 'lost', 6, ['won']],
    ['dog', 'won', 0, undefined],
    ['hen', 'won', 0, undefined],
    ['fox', 'lost', 6, ['lost', 'lost']],
    ['owl', 'won', 0, undefined],
    ['pig', 'won', 0, undefined],
  ]);
});

test('it ends when its minutes are up, without its pauses, and reports how far each pupil came', async () => {
  const room = await openRoom(paced({ minutes: 10 }), 'Ana', 'Ben', 'Away');
  await room.start();
  room.presence({ left: [3] });
  room.wait(300);
  await room.playAll(1, [`:word ${wordOf(room, 1)}`]);
  await next(room, 1);
  await room.control('pause');
  expect((await room.play(1, 'e')).code).toBe('paused');
  room.wait(1000);
  await room.control('resume');
  room.wait(299);
  expect(room.state.phase).toBe('playing');
  room.wait(1);
  // Five minutes of thought count as one.
  expect(room.state).toMatchObject({ phase: 'ended', podium: [{ name: 'Ana', solved: 1, ms: 60_000 }] });
  expect(room.seat(1)).toMatchObject({ status: 'lost', answer: wordOf(room, 1) });
  const statuses = (await room.report()).players.map(({ rounds }) =>
    rounds.flatMap(({ status }) => (status === 'absent' ? [] : status)).toSorted(),
  );
  expect(statuses).toEqual([['unfinished', 'won'], ['unfinished'], []]);
});

test('a room of days is kept for two weeks after its due date, which a pause moves', async () => {
  const room = await openRoom(paced({ days: 60 }), 'Ana');
  expect(room.room.keepUntil).toBe(74 * DAY_MS);
  await room.start();
  await room.control('pause');
  room.wait(DAY_MS / 1000);
  await room.control('resume');
  await room.act(HOST, { do: 'change', setup: { game: 'bulls' } });
  expect(room.room.keepUntil).toBe(75 * DAY_MS);
});

test('a second run on part of a list has other words, and no run has a word twice', async () => {
  const room = await openRoom(paced({ rounds: 2 }, WORDS.slice(0, 5)), 'Ana');
  const runs = [];
  for (let run = 0; run < 6; run++) {
    await room.start();
    runs.push(await playThrough(room, 1));
  }
  expect(new Set([...runs[0], ...runs[1]]).size).toBe(4);
  for (const run of runs) expect(new Set(run).size).toBe(2);
});

describe('a set-up', () => {
  test.each([
    [{ game: 'bulls', mode: 'paced' }, 10],
    [{ game: 'ghosts', mode: 'paced', rounds: 3 }, 3],
    [{ game: 'hangman', mode: 'paced' }, 10],
    [{ game: 'hangman', mode: 'paced', options: { word: 'cat' } }, 1],
    [paced({ rounds: 50 }), 6],
  ])('%j has %i puzzles', async (setup, words) => {
    const room = await openRoom(setup, 'Ana');
    await room.start();
    expect([room.state.paced.words, room.seat(1).paced.total]).toEqual([words, words]);
  });

  test.each([
    [paced({ days: 61 }), 'days'],
    [paced({ days: 1, minutes: 5 }), 'only one'],
    [paced({ autoAdvance: 5 }), 'advance'],
    [paced({ display: { listen: true } }), 'record every word'],
    [paced({ options: { variant: 'adversary' } }), 'in a race'],
    [{ game: 'bulls', days: 1 }, 'self-paced'],
    [{ game: 'bulls', display: { listen: true } }, 'secret word'],
    [{ game: 'bulls', teams: 9 }, 'teams'],
    [{ game: 'bingo', teams: 2 }, 'teams'],
    [{ game: 'bingo', mode: 'paced' }, 'hall'],
  ])('is refused with its cause (%#)', async (setup, cause) => {
    expect(await parseRoomConfig(setup)).toMatchObject({
      code: 'bad-option',
      message: expect.stringContaining(cause),
    });
  });
});

test('a pupil goes on with the same board on another device', async () => {
  const room = await openRoom(paced({ days: 7 }), 'Ana');
  await room.start();
  await room.play(1, 'z');
  const before = room.seat(1);
  const seatCode = (await room.query(1, { do: 'seat-code' })).value;
  expect(room.join('Ana', { token: 'tablet', seatCode })).toEqual(OK);
  expect(room.seat(room.room.seatWith('tablet'))).toEqual(before);
});
