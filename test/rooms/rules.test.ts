import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyPatch, diff } from '../../src/rooms/patch.ts';
import { answerQuery } from '../../src/rooms/queries.ts';
import { Room } from '../../src/rooms/room.ts';
import { parseRoomConfig } from '../../src/rooms/setup.ts';
import { asJson, CLUED_WORDS, everythingShown, HOST, openRoom } from './test-room.ts';

const CAT = { game: 'hangman', options: { word: 'cat' } };
const ranks = (leaders) => leaders.map(({ rank, name }) => `${rank} ${name}`);
const numbers = (seat) => seat.cards.map(({ number }) => number);
const ballsOn = (card) => card.cells.flat().filter((cell) => cell !== null && cell !== 'free');
const topRow = (card) => card.cells[0].map(String);

describe('a race', () => {
  test('ranks solvers by misses and then time, and ties the rest below them', async () => {
    const race = await openRoom(CAT, 'Ana', 'Ben', 'Cy', 'Dee', 'Eve');
    await race.start();
    await race.playAll(1, 'zcat');
    race.wait(1);
    await race.playAll(3, 'cat');
    race.wait(1);
    await race.playAll(2, 'tac');
    await race.playAll(4, 'bdefgh');
    await race.playAll(5, 'ca');
    expect(race.state).toMatchObject({ phase: 'playing', answer: null, leaders: { round: [] } });
    await race.control('end');
    expect(ranks(race.state.leaders.round)).toEqual(['1 Cy', '2 Ben', '3 Ana', '4 Dee', '4 Eve']);
    expect(race.seat(5).status).toBe('lost');
  });

  test('totals go by rounds solved, then the misses in those rounds, then time', async () => {
    const race = await openRoom({ ...CAT, rounds: 2 }, 'Ana', 'Ben', 'Cy', 'Dee');
    await race.start();
    await race.playAll(1, 'xyzcat');
    await race.playAll(2, 'zcat');
    await race.playAll(4, 'bdefgh');
    race.wait(5);
    await race.playAll(3, 'cat');
    await race.start();
    await race.playAll(1, 'xyzcat');
    race.wait(4);
    await race.playAll(4, 'cat');
    await race.control('end');
    expect(ranks(race.state.leaders.total)).toEqual(['1 Ana', '2 Dee', '3 Cy', '4 Ben']);
    expect(race.seat(4).total).toEqual({ rank: 2, solved: 1, cost: 0, ms: 4000 });
    await race.start();
    expect(race.state).toMatchObject({ match: { round: 1, rounds: 2 }, leaders: { total: [] } });
  });

  test('gives no hints', async () => {
    const race = await openRoom(CAT, 'Ana');
    await race.start();
    expect((await race.play(1, ':hint')).code).toBe('unknown-command');
  });

  test('a pause stops the moves and the clock', async () => {
    const race = await openRoom({ ...CAT, seconds: 30 }, 'Ana', 'Ben');
    await race.start();
    race.wait(10);
    await race.control('pause');
    race.wait(100);
    expect([race.state.clock, (await race.play(1, 'c')).code]).toEqual([{ left: 20_000 }, 'paused']);
    await race.control('resume');
    await race.playAll(1, 'cat');
    race.wait(19);
    expect([race.state.phase, race.tick().ok]).toEqual(['playing', false]);
    race.wait(1);
    expect([race.state.answer, race.seat(1).score.ms, race.tick().ok]).toEqual(['cat', 10_000, false]);
  });

  test('plays every word of a list before any comes again', async () => {
    const race = await openRoom({ game: 'hangman', options: { words: ['ox', 'ant', 'bee'] } });
    const words = [];
    for (let round = 0; round < 3; round++) {
      await race.start();
      words.push(race.word);
    }
    expect(words.sort()).toEqual(['ant', 'bee', 'ox']);
  });
});

describe('turns', () => {
  const TURNS = { game: 'hangman', mode: 'turns', options: { word: 'walrus' } };

  test('go round the table, and a refused move keeps the turn', async () => {
    const turns = await openRoom(TURNS, 'Ana', 'Ben');
    await turns.start();
    await turns.playAll(1, 'w');
    expect((await turns.play(2, 'w')).code).toBe('already-tried');
    expect((await turns.play(2, ':giveup')).code).toBe('not-host');
    await turns.playAll(2, 'z');
    expect(turns.state).toMatchObject({ turn: { name: 'Ana' }, view: { lives: 5 } });
    await turns.start();
    expect(turns.state.turn.name).toBe('Ben');
  });

  test('wait five seconds for a dropped phone, and then pass it over until it is back', async () => {
    const turns = await openRoom(TURNS, 'Ana', 'Ben', 'Cy');
    await turns.start();
    turns.presence({ dropped: [1] });
    turns.wait(4);
    expect(turns.state.turn.name).toBe('Ana');
    turns.wait(1);
    await turns.playAll(2, 'w');
    await turns.playAll(3, 'a');
    await turns.playAll(2, 'l');
    turns.presence({ here: [1] });
    await turns.playAll(3, 'r');
    expect(turns.state.turn.name).toBe('Ana');
  });

  test('pass on when time is up, the host skips or the player is removed, and rest in an empty room', async () => {
    const turns = await openRoom({ ...TURNS, seconds: 10 });
    await turns.start();
    for (const name of ['Ana', 'Ben', 'Cy']) turns.join(name);
    turns.wait(10);
    expect(turns.state.turn.name).toBe('Ben');
    await turns.control('skip');
    await turns.act(HOST, { do: 'remove', seat: 3 });
    expect(turns.state.turn.name).toBe('Ana');
    turns.presence({ left: [1, 2] });
    expect(turns.room.match.due).toBeUndefined();
  });
});

describe('a hall', () => {
  const words = Array.from({ length: 30 }, (_, index) => `word ${index}`);

  test.each([{ balls: 25 }, { balls: 30 }, { balls: 75 }, { balls: 80 }, { balls: 90 }, { words }])(
    'plays format %# to a full house',
    async (format) => {
      const hall = await openRoom({ game: 'bingo', options: { ...format, pattern: 'full' } }, 'Ana');
      await hall.start();
      const [last, ...others] = ballsOn(hall.seat(1).cards[0]).map(String);
      await hall.playAll(HOST, others);
      expect((await hall.play(1, 'bingo')).code).toBe('false-claim');
      await hall.playAll(HOST, [last]);
      await hall.playAll(1, ['Bingo!']);
      expect((await hall.play(1, 'bingo')).code).toBe('already-claimed');
      await hall.playAll(HOST, [':close']);
      expect(await hall.csv('players')).toEqual(['1,Bingo,,Ana,yes,1,,,a full house']);
    },
  );

  test('never gives a phone a paper card, and keeps the printed series for every round', async () => {
    const hall = await openRoom({ game: 'bingo', paper: 40, cards: 2 }, 'Ana');
    const { series } = hall.state.hall;
    await hall.start();
    hall.join('Ben', { cards: 6 });
    hall.join('Cy', { cards: 1 });
    expect([1, 2, 3].map((seat) => numbers(hall.seat(seat)))).toEqual([[41, 42], [43, 44], [45]]);
    expect((await hall.play(HOST, ':claim 46')).code).toBe('not-in-play');
    await hall.start();
    await hall.playAll(HOST, [...Array(75).fill(''), `:claim ${series}`]);
    expect(hall.state).toMatchObject({ hall: { series, holders: {} }, view: { winners: [{ card: 1 }] } });
    expect(await parseRoomConfig({ game: 'bingo', options: { series } })).toMatchObject({
      message: expect.stringMatching(/on paper/),
    });
  });

  test('gives six 90-ball tickets as a strip, and more cards only from the next deal', async () => {
    const hall = await openRoom({ game: 'bingo', options: { balls: 90 } }, 'Ana', 'Ben');
    await hall.start();
    await hall.act(2, { do: 'cards', cards: 6 });
    expect(numbers(hall.seat(2))).toEqual([2]);
    await hall.start();
    expect(new Set(hall.seat(2).cards.flatMap(ballsOn)).size).toBe(90);
  });

  test('calls at its pace, stops for a good claim or a pause, and goes on with the next prize', async () => {
    const hall = await openRoom({ game: 'bingo', seconds: 5, options: { pattern: ['line', 'full'] } }, 'Ana');
    await hall.start();
    await hall.playAll(HOST, topRow(hall.seat(1).cards[0]));
    hall.wait(10);
    expect(hall.state.view.called).toHaveLength(7);
    await hall.control('pause');
    hall.wait(60);
    await hall.playAll(1, ['bingo']);
    await hall.control('resume');
    hall.wait(60);
    expect(hall.state.view.called).toHaveLength(7);
    await hall.playAll(HOST, [':close']);
    hall.wait(5);
    expect(hall.state.view.called).toHaveLength(8);
    hall.wait(3600);
    expect([hall.state.view.called.length, hall.state.clock]).toEqual([75, null]);
  });
});

test.each([
  [{ ...CAT, seconds: 20, rounds: 2 }, [...'catxyzqwe', ':giveup']],
  [
    { game: 'ghosts', mode: 'turns', seconds: 8, options: { size: 2, ghosts: 1 } },
    ['A1', 'A2', 'B1', 'B2', 'C9'],
  ],
  [{ game: 'bingo', seconds: 1, options: { balls: 25 } }, ['', '7', 'bingo', ':undo', ':close', ':claim 2']],
  [
    { game: 'bingo', seconds: 1, options: { words: CLUED_WORDS, size: 3, callBy: 'clue' } },
    ['', 'bingo', ':undo', ':close', ':claim 2'],
  ],
])(
  'whatever happens in room %#, refusals change nothing, and patches and replay agree',
  async (setup, moves) => {
    const seat = fc.nat(4);
    const step = fc.oneof(
      {
        weight: 8,
        arbitrary: fc.tuple(seat, fc.constantFrom(...moves)).map(
          ([by, move]) =>
            (at) =>
              at.play(by, move),
        ),
      },
      fc.constantFrom('pause', 'resume', 'end', 'skip').map((action) => (at) => at.control(action)),
      fc.constantFrom('Ana', 'Cy', 'Dee').map((name) => (at) => at.join(name)),
      fc.tuple(fc.constantFrom('here', 'dropped', 'left'), seat).map(
        ([how, who]) =>
          (at) =>
            at.presence({ [how]: [who] }),
      ),
      seat.map((who) => (at) => at.act(HOST, { do: 'remove', seat: who })),
      seat.map((who) => (at) => at.act(who, { do: 'leave' })),
      fc.nat(12).map((seconds) => (at) => at.wait(seconds)),
      fc.constant((at) => at.start()),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 30, maxLength: 50 }), async (steps) => {
        const at = await openRoom(setup, 'Ana', 'Ben');
        await at.start();
        let shown = everythingShown(at.room);
        let onPhone = asJson(shown);
        for (const take of steps) {
          const before = asJson(shown);
          const outcome = await take(at);
          const now = everythingShown(at.room);
          if (outcome?.ok === false) expect(now).toEqual(before);
          onPhone = applyPatch(onPhone, asJson(diff(shown, now)));
          shown = now;
        }
        expect(onPhone).toEqual(shown);
        const replayed = Room.replay(asJson(at.log));
        expect(everythingShown(replayed)).toEqual(shown);
        expect((await answerQuery(replayed, { do: 'report' }, HOST)).value).toEqual(await at.report());
      }),
      { numRuns: 20, seed: 1 },
    );
  },
);
