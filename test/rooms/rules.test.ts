import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { difference, patched } from '../../src/rooms/patch.ts';
import { resultsCsv } from '../../src/rooms/results.ts';
import { Room } from '../../src/rooms/room.ts';
import { parseRoomConfig } from '../../src/rooms/setup.ts';
import { everythingShown, HOST, table } from './table.ts';

const CAT = { game: 'hangman', options: { word: 'cat' } };
const ranks = (leaders) => leaders.map(({ rank, name }) => `${rank} ${name}`);
const numbers = (seat) => seat.cards.map(({ number }) => number);
const ballsOn = (card) => card.cells.flat().filter((cell) => cell !== null && cell !== 'free');
const topRow = (card) => card.cells[0].map(String);

describe('a race', () => {
  test('ranks solvers by misses and then time, and ties the rest below them', async () => {
    const race = await table(CAT, 'Ana', 'Ben', 'Cy', 'Dee', 'Eve');
    race.start();
    race.playAll(1, 'zcat');
    race.wait(1);
    race.playAll(3, 'cat');
    race.wait(1);
    race.playAll(2, 'tac');
    race.playAll(4, 'bdefgh');
    race.playAll(5, 'ca');
    expect(race.state).toMatchObject({ phase: 'playing', answer: null, leaders: { round: [] } });
    race.control('end');
    expect(ranks(race.state.leaders.round)).toEqual(['1 Cy', '2 Ben', '3 Ana', '4 Dee', '4 Eve']);
    expect(race.seat(5).status).toBe('lost');
  });

  test('totals go by rounds solved, then the misses in those rounds, then time', async () => {
    const race = await table({ ...CAT, rounds: 2 }, 'Ana', 'Ben', 'Cy', 'Dee');
    race.start();
    race.playAll(1, 'xyzcat');
    race.playAll(2, 'zcat');
    race.playAll(4, 'bdefgh');
    race.wait(5);
    race.playAll(3, 'cat');
    race.start();
    race.playAll(1, 'xyzcat');
    race.wait(4);
    race.playAll(4, 'cat');
    race.control('end');
    expect(ranks(race.state.leaders.total)).toEqual(['1 Ana', '2 Dee', '3 Cy', '4 Ben']);
    expect(race.seat(4).total).toEqual({ rank: 2, solved: 1, cost: 0, ms: 4000 });
    race.start();
    expect(race.state).toMatchObject({ match: { round: 1, rounds: 2 }, leaders: { total: [] } });
  });

  test('gives no hints', async () => {
    const race = await table(CAT, 'Ana');
    race.start();
    expect(race.play(1, ':hint').code).toBe('unknown-command');
  });

  test('a pause stops the moves and the clock', async () => {
    const race = await table({ ...CAT, seconds: 30 }, 'Ana', 'Ben');
    race.start();
    race.wait(10);
    race.control('pause');
    race.wait(100);
    expect([race.state.clock, race.play(1, 'c').code]).toEqual([{ left: 20_000 }, 'paused']);
    race.control('resume');
    race.playAll(1, 'cat');
    race.wait(19);
    expect([race.state.phase, race.tick().ok]).toEqual(['playing', false]);
    race.wait(1);
    expect([race.state.answer, race.seat(1).score.ms, race.tick().ok]).toEqual(['cat', 10_000, false]);
  });

  test('waits for a dropped phone and a latecomer, but not for someone removed', async () => {
    const race = await table(CAT, 'Ana', 'Ben');
    race.start();
    race.presence({ dropped: [2] });
    race.playAll(1, 'cat');
    race.wait(600);
    race.join('Cy');
    race.act(HOST, { do: 'remove', seat: 2 });
    expect([race.state.phase, race.play(2, 'c').code]).toEqual(['playing', 'removed']);
    race.playAll(3, [':giveup']);
    expect(race.state.phase).toBe('ended');
  });

  test('plays every word of a list before any comes again, and lists the hardest first', async () => {
    const race = await table({ game: 'hangman', options: { words: ['ox', 'ant', 'bee'] } }, 'Ana', '@Ben');
    const solvers = { 2: [1, 2], 3: [1] };
    for (let round = 0; round < 3; round++) {
      race.start();
      const { word } = race.log.at(-1).puzzle;
      for (const seat of word === 'bee' ? [] : solvers[word.length]) race.playAll(seat, `z${word}`);
      race.control('end');
    }
    const [, ...rows] = resultsCsv(race.room, 'words').trim().split('\r\n');
    expect(rows.map((row) => row.slice(2))).toEqual([
      'Hangman,bee,2,0,0,0',
      'Hangman,ant,2,1,50,0.5',
      'Hangman,ox,2,2,100,1',
    ]);
    expect(resultsCsv(race.room, 'players')).toContain(`,Hangman,ant,"'@Ben",no,2,0,0,\r\n`);
  });
});

describe('turns', () => {
  const TURNS = { game: 'hangman', mode: 'turns', options: { word: 'walrus' } };

  test('go round the table, and a refused move keeps the turn', async () => {
    const turns = await table(TURNS, 'Ana', 'Ben');
    turns.start();
    turns.playAll(1, 'w');
    expect(['w', ':giveup'].map((move) => turns.play(2, move).code)).toEqual(['already-tried', 'not-host']);
    turns.playAll(2, 'z');
    expect(turns.state).toMatchObject({ turn: { name: 'Ana' }, view: { lives: 5 } });
    turns.start();
    expect(turns.state.turn.name).toBe('Ben');
  });

  test('wait five seconds for a dropped phone, and then pass it over until it is back', async () => {
    const turns = await table(TURNS, 'Ana', 'Ben', 'Cy');
    turns.start();
    turns.presence({ dropped: [1] });
    turns.wait(4);
    expect(turns.state.turn.name).toBe('Ana');
    turns.wait(1);
    turns.playAll(2, 'w');
    turns.playAll(3, 'a');
    turns.playAll(2, 'l');
    turns.presence({ here: [1] });
    turns.playAll(3, 'r');
    expect(turns.state.turn.name).toBe('Ana');
  });

  test('pass on when time is up, the host skips or the player is removed, and rest in an empty room', async () => {
    const turns = await table({ ...TURNS, seconds: 10 });
    turns.start();
    for (const name of ['Ana', 'Ben', 'Cy']) turns.join(name);
    turns.wait(10);
    expect(turns.state.turn.name).toBe('Ben');
    turns.control('skip');
    turns.act(HOST, { do: 'remove', seat: 3 });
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
      const hall = await table({ game: 'bingo', options: { ...format, pattern: 'full' } }, 'Ana');
      hall.start();
      const [last, ...others] = ballsOn(hall.seat(1).cards[0]).map(String);
      hall.playAll(HOST, others);
      expect(hall.play(1, 'bingo').code).toBe('false-claim');
      hall.playAll(HOST, [last]);
      hall.playAll(1, ['Bingo!']);
      expect(hall.play(1, 'bingo').code).toBe('already-claimed');
      hall.playAll(HOST, [':close']);
      expect(resultsCsv(hall.room, 'players')).toContain('1,Bingo,,Ana,yes,1,,,a full house');
    },
  );

  test('never gives a phone a paper card, and keeps the printed series for every round', async () => {
    const hall = await table({ game: 'bingo', paper: 40, cards: 2 }, 'Ana');
    const { series } = hall.state.hall;
    hall.start();
    hall.join('Ben', 6);
    hall.join('Cy', 1);
    expect([1, 2, 3].map((seat) => numbers(hall.seat(seat)))).toEqual([[41, 42], [43, 44], [45]]);
    expect(hall.play(HOST, ':claim 46').code).toBe('not-in-play');
    hall.start();
    hall.playAll(HOST, [...Array(75).fill(''), `:claim ${series}`]);
    expect(hall.state).toMatchObject({ hall: { series, holders: {} }, view: { winners: [{ card: 1 }] } });
    expect(await parseRoomConfig({ game: 'bingo', options: { series } })).toMatchObject({
      message: expect.stringMatching(/on paper/),
    });
  });

  test('gives six 90-ball tickets as a strip, and more cards only from the next deal', async () => {
    const hall = await table({ game: 'bingo', options: { balls: 90 } }, 'Ana', 'Ben');
    hall.start();
    hall.act(2, { do: 'cards', cards: 6 });
    expect(numbers(hall.seat(2))).toEqual([2]);
    hall.start();
    expect(new Set(hall.seat(2).cards.flatMap(ballsOn)).size).toBe(90);
  });

  test('calls at its pace, stops for a good claim or a pause, and goes on with the next prize', async () => {
    const hall = await table({ game: 'bingo', seconds: 5, options: { pattern: ['line', 'full'] } }, 'Ana');
    hall.start();
    hall.playAll(HOST, topRow(hall.seat(1).cards[0]));
    hall.wait(10);
    expect(hall.state.view.called).toHaveLength(7);
    hall.control('pause');
    hall.wait(60);
    hall.playAll(1, ['bingo']);
    hall.control('resume');
    hall.wait(60);
    expect(hall.state.view.called).toHaveLength(7);
    hall.playAll(HOST, [':close']);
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
      fc.nat(12).map((seconds) => (at) => at.wait(seconds)),
      fc.constant((at) => at.start()),
    );
    const json = (value) => JSON.parse(JSON.stringify(value));
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 30, maxLength: 50 }), async (steps) => {
        const at = await table(setup, 'Ana', 'Ben');
        at.start();
        let shown = everythingShown(at.room);
        let onPhone = json(shown);
        for (const take of steps) {
          const before = json(shown);
          const outcome = take(at);
          const now = everythingShown(at.room);
          if (outcome?.ok === false) expect(now).toEqual(before);
          onPhone = patched(onPhone, json(difference(shown, now)));
          shown = now;
        }
        expect(onPhone).toEqual(shown);
        expect(everythingShown(Room.replay(json(at.log)))).toEqual(shown);
      }),
      { numRuns: 25 },
    );
  },
);
