import { describe, expect, test } from 'vitest';
import { mediaShownTo } from '../../src/rooms/media.ts';
import { wordSummaries } from '../../src/rooms/report.ts';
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

test('a word that a pupil was dealt and has not begun does not count as missed', async () => {
  const room = await openRoom(paced(), 'Ana', 'Ben');
  await room.start();
  await playThrough(room, 1);
  const counts = wordSummaries(await room.report()).map(({ players, solved }) => [players, solved]);
  expect(counts).toEqual(WORDS.map(() => [1, 1]));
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
    [paced({ game: 'bingo', options: { pattern: 'line' } }), 'pattern'],
    [{ game: 'hangman', hints: true }, 'hints'],
    [{ game: 'ghosts', mode: 'paced', hints: true }, 'hints'],
    [{ game: 'hangman', deviceVoice: true }, 'self-paced'],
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

describe('a hint', () => {
  const hint = (room, seat) => room.act(seat, { do: 'hint', round: room.room.round });

  test('is one hidden letter, for its pupil alone, once for each word', async () => {
    const room = await openRoom(paced({ hints: true }, ['cat']), 'Ana', 'Ben');
    await room.start();
    await room.play(1, 'c');
    const { seats, ...shared } = everythingShown(room.room);
    expect(await hint(room, 1)).toEqual(OK);
    const hinted = { ...seats[0], hint: { place: 2, letter: 'a' } };
    expect(everythingShown(room.room)).toEqual({ ...shared, seats: [hinted, seats[1]] });
    await room.play(1, 'a');
    expect((await hint(room, 1)).code).toBe('no-hint');
    expect(Room.replay(asJson(room.log)).length).toBe(room.log.length);
  });

  test('is reported for a first try, and not for practice', async () => {
    const room = await openRoom(paced({ hints: true }, ['cat']), 'Ana', 'Ben');
    await room.start();
    await hint(room, 1);
    await room.playAll(1, 'cat');
    await room.play(2, ':giveup');
    expect((await hint(room, 2)).code).toBe('no-hint');
    await next(room, 2);
    expect(await hint(room, 2)).toEqual(OK);
    await room.playAll(2, 'cat');
    expect((await room.report()).players.map(({ rounds }) => rounds[0].hinted)).toEqual([true, undefined]);
    expect((await room.csv('players')).map((row) => row.split(',').at(-1))).toEqual(['yes', 'no']);
  });

  test.each([paced(), { game: 'hangman' }])('is refused unless the host allows it (%#)', async (setup) => {
    const room = await openRoom(setup, 'Ana');
    await room.start();
    expect((await hint(room, 1)).code).toBe('no-hint');
  });
});

test('with the device’s voice, a phone gets only its current word, and only if that has no recording', async () => {
  const sound = 'a'.repeat(24);
  const words = [{ word: 'cat', clue: 'clue 0', sound }, ...listOf(['dog', 'hen'])];
  const room = await openRoom(
    paced({ deviceVoice: true, display: { listen: true }, options: { words } }),
    'Ana',
  );
  await room.start();
  const sent = {};
  do {
    const word = wordOf(room, 1);
    sent[word] = [JSON.stringify(everythingShown(room.room)).match(/cat|dog|hen/g), room.seat(1).sound];
    await room.playAll(1, word);
  } while ((await next(room, 1)).ok);
  expect(sent).toEqual({ cat: [null, sound], dog: [['dog'], undefined], hen: [['hen'], undefined] });
});

describe('Bingo', () => {
  const numbered = (count) =>
    Array.from({ length: count }, (_, n) => ({
      word: `word${n}`,
      clue: `clue ${n}`,
      picture: String(1e7 + n),
    }));
  const bingo = (words, options = {}, setup = {}) => ({
    game: 'bingo',
    mode: 'paced',
    ...setup,
    options: { words, ...options },
  });
  const calledWord = (room, seat) => room.seat(seat).call.clue.replace('clue ', 'word');

  test('goes card by card, with one tap for a call, and a missed word comes back', async () => {
    const room = await openRoom(bingo([...numbered(14), { word: 'unclued' }]), 'Ana');
    await room.start();
    const cards = [];
    do {
      const { card, marked } = room.seat(1).call;
      const word = calledWord(room, 1);
      cards.push([card[0], marked.length]);
      expect((await room.play(1, 'unclued')).code).toBe('not-on-card');
      await room.playAll(1, [cards.length === 1 ? card.find((other) => other !== word) : word.toUpperCase()]);
      expect(room.seat(1)).toMatchObject({ answer: word, status: cards.length === 1 ? 'lost' : 'won' });
    } while ((await next(room, 1)).ok);
    expect(cards).toEqual([
      ...[0, 0, 1, 2, 3, 4, 5].map((marked) => ['word0', marked]),
      ...[0, 1, 2, 3, 4, 5, 6].map((marked) => ['word7', marked]),
      ['word0', 6],
    ]);
    const [{ rounds }] = (await room.report()).players;
    expect(rounds.map(({ secret }) => secret)).toEqual(numbered(14).map(({ word }) => word));
    expect(rounds.filter(({ status }) => status !== 'won')).toMatchObject([{ cost: 1, retries: ['won'] }]);
    await room.control('end');
    expect(room.state.podium).toMatchObject([{ name: 'Ana', solved: 13 }]);
    expect(everythingShown(Room.replay(asJson(room.log)))).toEqual(everythingShown(room.room));
  });

  test('shows nothing but the call that depends on which word is called', async () => {
    const room = await openRoom(bingo(numbered(6), { callBy: 'picture' }), ...'ABCDEF');
    await room.start();
    const { seats } = everythingShown(room.room);
    expect(new Set(seats.map(({ call }) => call.picture)).size).toBeGreaterThan(1);
    const rest = seats.map(({ seat, name, call: { clue, picture, ...call }, ...state }) =>
      JSON.stringify([call, state]),
    );
    expect(new Set(rest).size).toBe(1);
    expect([...mediaShownTo(room.state, seats[0])].filter(Boolean)).toEqual([seats[0].call.picture]);
  });

  test('takes some words of a pack, or of a very long list', async () => {
    for (const options of [{ pack: 'animals' }, { words: numbered(2001) }]) {
      const room = await openRoom({ game: 'bingo', mode: 'paced', rounds: 8, options }, 'Ana');
      await room.start();
      expect(new Set(room.seat(1).call.card).size).toBe(8);
    }
  });

  test.each([
    [bingo(['cat', 'dog', 'hen']), 'with a clue'],
    [bingo(listOf(WORDS), { callBy: 'picture' }), 'with a picture'],
    [bingo(numbered(5), {}, { rounds: 2 }), 'at least 3'],
    [bingo(numbered(5), {}, { display: { listen: true } }), 'record every word'],
  ])('is refused with its cause (%#)', async (setup, cause) => {
    expect((await parseRoomConfig(setup)).message).toContain(cause);
  });
});
