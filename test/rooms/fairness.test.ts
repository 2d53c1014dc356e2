import { describe, expect, test } from 'vitest';
import { dealSession } from '../../src/core/session.ts';
import { hangman } from '../../src/games/hangman/rules.ts';
import { countedCalls, hallNotice } from '../../src/rooms/modes/hall-player.ts';
import { parseRoomConfig } from '../../src/rooms/setup.ts';
import { CLUED_WORDS, HOST, OK, openRoom } from './test-room.ts';

const row = (card, index) => card.cells[index].filter((cell) => cell !== null).map(String);
const wholeCard = (card) => card.cells.flatMap((_, index) => row(card, index));
const draws = (count) => Array(count).fill('');
const codeOf = async (outcome) => (await outcome).code;

describe('a hall called by clue', () => {
  const BY_CLUE = {
    game: 'bingo',
    options: { words: CLUED_WORDS, size: 3, free: false, callBy: 'clue', pattern: ['line', 'full'] },
  };
  async function started(...names) {
    const hall = await openRoom(BY_CLUE, ...names);
    await hall.start();
    return hall;
  }

  test('shows players only the clues until the game ends, and the host the words', async () => {
    const hall = await started('Ana');
    await hall.playAll(HOST, ['word3', 'word11']);
    expect(hall.state.view.clues).toEqual(['clue 3', 'clue 11']);
    expect(JSON.stringify(hall.state)).not.toMatch(/word\d/);
    expect(countedCalls(hall.state.view, hall.seat(1))).toEqual([]);
    expect(hall.hostState.view.called).toEqual(['word3', 'word11']);
    await hall.control('end');
    expect(countedCalls(hall.state.view, hall.seat(1))).toEqual(['word3', 'word11']);
  });

  test('answers a false claim alike, however near the card is', async () => {
    const [near, far] = [await started('Ana'), await started('Ana')];
    const [card] = near.seat(1).cards;
    const misses = CLUED_WORDS.map(({ word }) => word).filter((word) => !wholeCard(card).includes(word));
    await near.playAll(HOST, row(card, 0).slice(0, 2));
    await far.playAll(HOST, misses.slice(0, 2));
    const answer = await near.play(1, 'bingo');
    expect(answer.code).toBe('false-claim');
    expect(await far.play(1, 'bingo')).toEqual(answer);
    expect(far.seat(1)).toEqual(near.seat(1));
  });

  test('bars a player who claims after every call from that prize, and not from the next', async () => {
    const hall = await started('Ana');
    const [card] = hall.seat(1).cards;
    const answers = [];
    for (const word of row(card, 0)) {
      await hall.playAll(HOST, [word]);
      answers.push(await codeOf(hall.play(1, 'bingo')));
    }
    expect(answers).toEqual(['false-claim', 'claims-used', 'claims-used']);
    expect(await codeOf(hall.play(1, ':claim 1'))).toBe('claims-used');
    expect(hall.state.view.winners).toEqual([]);
    await hall.playAll(HOST, [':claim 1', ':close', ...row(card, 1), ...row(card, 2)]);
    expect(await hall.play(1, 'bingo')).toEqual(OK);
  });

  test('forgives one slip, also when the button is pressed twice', async () => {
    const hall = await started('Ana');
    const [first, ...rest] = row(hall.seat(1).cards[0], 0);
    await hall.playAll(HOST, [first]);
    expect(await codeOf(hall.play(1, 'bingo'))).toBe('false-claim');
    expect(await codeOf(hall.play(1, 'bingo'))).toBe('false-claim');
    await hall.playAll(HOST, rest);
    expect(await hall.play(1, 'bingo')).toEqual(OK);
  });
});

describe('a card dealt during a game', () => {
  const NINETY = { game: 'bingo', options: { balls: 90, pattern: ['line', 'full'] } };

  /** Ana has card 1. `lateCard` is the one that the next player will get. */
  async function beforeLatecomer() {
    const preview = await openRoom(NINETY, 'Ana', 'Late');
    await preview.start();
    const hall = await openRoom(NINETY, 'Ana');
    await hall.start();
    return { hall, lateCard: preview.seat(2).cards[0] };
  }

  test('cannot win on the past, under any number of new names', async () => {
    const hall = await openRoom(NINETY, 'Ana');
    await hall.start();
    await hall.playAll(HOST, draws(89));
    await hall.playAll(1, ['bingo']);
    for (let seat = 2; seat < 20; seat++) {
      hall.join(`Late ${seat}`);
      expect(await codeOf(hall.play(seat, 'bingo'))).toBe('false-claim');
      expect(await codeOf(hall.play(HOST, `:claim ${seat}`))).toBe('false-claim');
    }
    expect(hall.state.hall.holders).toEqual({ 1: 'Ana' });
    expect(hallNotice(hall.state, hall.seat(2))).toMatch(/too late to win this game/);
  });

  test('wins on later calls alone, and its holder is told what they play for', async () => {
    const { hall, lateCard } = await beforeLatecomer();
    await hall.playAll(HOST, row(lateCard, 0));
    hall.join('Late');
    expect(hall.seat(2).late).toEqual({ missedCalls: 5, prize: 0 });
    expect(hallNotice(hall.state, hall.seat(2))).toMatch(/from call 6\. You play for a line/);
    expect(await codeOf(hall.play(2, 'bingo'))).toBe('false-claim');
    await hall.playAll(HOST, row(lateCard, 1));
    expect(countedCalls(hall.state.view, hall.seat(2)).map(String)).toEqual(row(lateCard, 1));
    await hall.playAll(2, ['bingo']);
    expect(hall.state.view.winners).toEqual([{ card: 2, call: 10 }]);
    await hall.playAll(HOST, [':close']);
    expect(hall.seat(2).late.prize).toBeNull();
    await hall.start();
    expect(hall.seat(2).late).toBeNull();
  });

  test('counts a ball that is taken back and called again', async () => {
    const { hall, lateCard } = await beforeLatecomer();
    const line = row(lateCard, 0);
    await hall.playAll(HOST, line.slice(0, 1));
    hall.join('Late');
    await hall.playAll(HOST, [':undo', ...line]);
    expect(hall.seat(2).late).toBeNull();
    expect(await hall.play(2, 'bingo')).toEqual(OK);
  });
});

test('a second full house goes to the next card', async () => {
  const hall = await openRoom(
    { game: 'bingo', options: { balls: 90, pattern: ['full', 'full'] } },
    'Ana',
    'Ben',
  );
  await hall.start();
  const [ana, ben] = [1, 2].map((seat) => wholeCard(hall.seat(seat).cards[0]));
  await hall.playAll(HOST, ana);
  await hall.playAll(1, ['bingo']);
  await hall.playAll(HOST, [':close', ...ben.filter((ball) => !ana.includes(ball))]);
  expect(await codeOf(hall.play(1, 'bingo'))).toBe('already-won');
  await hall.playAll(2, ['bingo']);
  expect(hall.state.view.prizes.map(({ winners }) => winners.map(({ card }) => card))).toEqual([[1], [2]]);
});

test.each([
  [1, 2],
  [2, 1],
])('a good claim that an earlier card beats is told why, when seat %i claims before %i', async (...order) => {
  const hall = await openRoom({ game: 'bingo', options: { balls: 90 } }, 'Ana', 'Ben');
  await hall.start();
  const calls = new Set([1, 2].flatMap((seat) => row(hall.seat(seat).cards[0], 0)));
  await hall.playAll(HOST, calls);
  for (const seat of order) await hall.playAll(seat, ['bingo']);
  expect(hallNotice(hall.state, hall.seat(1))).toBeUndefined();
  expect(hallNotice(hall.state, hall.seat(2))).toBe(
    `Your card 2 was complete on call ${calls.size}, but card 1 was complete earlier, on call 5.`,
  );
});

describe('secrets that repeat', () => {
  const words = ['cat', 'dog', 'owl', '123'];

  test('rounds default to the usable words of a list, and the state says when one will repeat', async () => {
    const race = await openRoom({ game: 'hangman', options: { words } });
    expect(race.state).toMatchObject({
      match: { rounds: 3 },
      deck: { size: 3, left: 3, isOwnSecret: false },
    });
    for (let round = 0; round < 3; round++) await race.start();
    expect(race.state.deck.left).toBe(0);
  });

  test('a number of rounds that the host gave is kept, and a pack or a random code runs on', async () => {
    const stateOf = async (setup) => (await openRoom(setup)).state;
    expect((await stateOf({ game: 'hangman', rounds: 5, options: { words } })).match.rounds).toBe(5);
    expect((await stateOf({ game: 'hangman' })).match.rounds).toBeNull();
    expect(await stateOf({ game: 'bulls' })).toMatchObject({ match: { rounds: null }, deck: null });
  });

  test.each([
    { game: 'hangman', options: { word: 'cat' } },
    { game: 'bulls', options: { secret: '1234' } },
    { game: 'ghosts', options: { at: 'A1,B2,C3' } },
  ])('every host screen can tell that an own secret for $game is used up', async (setup) => {
    const race = await openRoom(setup);
    await race.start();
    expect(race.hostState.deck).toEqual({ size: 1, left: 0, isOwnSecret: true });
    await race.act(HOST, { do: 'change', setup });
    expect(race.hostState.deck.left).toBe(1);
  });
});

test('a long list is stored as the puzzles that its seed deals', async () => {
  const words = Array.from(
    { length: 2500 },
    (_, n) => `w${String(n).replace(/\d/g, (digit) => 'abcdefghij'[digit])}`,
  );
  const config = (await parseRoomConfig({ game: 'hangman', options: { words, seed: 'long' } })).value;
  expect(config.options).toEqual({});
  expect(config.puzzles).toHaveLength(200);
  const last = dealSession(hangman, { words }, { seed: 'long', round: 199 }).value;
  expect(config.puzzles[199]).toEqual(last.record().puzzle);
});

test("a hall's cards can be computed in steps, which change nothing", async () => {
  const [stepped, direct] = await Promise.all(
    [0, 1].map(() => openRoom({ game: 'bingo', paper: 600 }, 'Ana')),
  );
  for (const hall of [stepped, direct]) await hall.start();
  let steps = 0;
  while (stepped.room.precompute()) steps++;
  expect(steps).toBeGreaterThan(1);
  expect(stepped.seat(1)).toEqual(direct.seat(1));
});
