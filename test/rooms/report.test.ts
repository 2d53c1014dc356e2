import { describe, expect, test } from 'vitest';
import { wordSummaries } from '../../src/rooms/report.ts';
import { HOST, openRoom } from './test-room.ts';

const CAT = { game: 'hangman', options: { word: 'cat' } };

test("a report gives each player's status, cost and moves, and only to the host", async () => {
  const race = await openRoom(CAT, 'Ana', '@Ben', 'Cy', 'Dee');
  await race.start();
  race.wait(2);
  await race.playAll(1, 'Zcat');
  await race.playAll(2, 'bdefgh');
  await race.playAll(3, 'cx');
  expect((await race.report()).rounds).toEqual([]);
  await race.control('end');
  const common = { secret: 'cat', ms: 2000 };
  expect((await race.report()).players.map(({ rounds }) => rounds)).toEqual([
    [{ ...common, status: 'won', cost: 1, rank: 1, moves: [...'zcat'] }],
    [{ ...common, status: 'lost', cost: 6, rank: 2, moves: [...'bdefgh'] }],
    [{ ...common, status: 'unfinished', cost: 1, rank: 2, moves: [...'cx'] }],
    [{ ...common, status: 'unfinished', cost: 0, rank: 2, moves: [] }],
  ]);
  expect((await race.csv('players'))[1]).toBe(`1,Hangman,cat,"'@Ben",no,2,6,2,`);
  // Dee saw the word and did not solve it, but made no move that could be counted.
  expect(await race.csv('words')).toEqual(['1,Hangman,cat,4,1,25,2.7']);
  expect((await race.query(1, { do: 'report' })).code).toBe('not-host');
});

describe('the words table', () => {
  test('has one row for each word that was played, the hardest first', async () => {
    const race = await openRoom(CAT, 'Ana');
    async function playRound(word, moves) {
      await race.act(HOST, { do: 'change', setup: { game: 'hangman', options: { word } } });
      await race.start();
      await race.playAll(1, moves);
      await race.control('end');
    }
    await playRound('cat', 'cat');
    await playRound('abandoned', '');
    await playRound('Cat', 'xyzcat');
    await playRound('dog', 'xy');
    await playRound('ox', 'abox');
    expect(await race.csv('words')).toEqual([
      '4,Hangman,dog,1,0,0,2',
      '5,Hangman,ox,1,1,100,2',
      '"1; 3",Hangman,cat,2,2,100,1.5',
    ]);
  });

  test.each([
    [CAT, 'cat', 6],
    [{ game: 'bulls', options: { secret: '1234', limit: 9 } }, ['1234'], 9],
    [{ game: 'bulls', options: { secret: '1234' } }, ['5678', '4321', '1234'], 3],
  ])(
    'counts giving up as a loss, or else as the longest game of the round (%#)',
    async (setup, moves, cost) => {
      const race = await openRoom(setup, 'Ana', 'Ben');
      await race.start();
      await race.playAll(1, [':giveup']);
      await race.playAll(2, moves);
      expect((await race.report()).players[0].rounds[0]).toMatchObject({ status: 'lost', cost });
    },
  );
});

test('every prize and winner is reported, on paper too', async () => {
  const hall = await openRoom(
    { game: 'bingo', paper: 5, options: { balls: 90, pattern: ['line', 'two-lines', 'full'] } },
    'Ana',
    'Ben',
  );
  await hall.start();
  hall.presence({ left: [2] });
  await hall.playAll(HOST, [...Array(90).fill(''), ':claim 3', ':close', ':close']);
  await hall.playAll(1, ['bingo']);
  await hall.act(1, { do: 'leave' });
  await hall.playAll(HOST, [':close']);
  const [line, , full] = hall.state.view.prizes.map(({ winners }) => winners[0]?.call);
  expect((await hall.report()).rounds[0].prizes.map(({ winners }) => winners)).toEqual([
    [{ card: 3, call: line, seat: null, name: null }],
    [],
    [{ card: 6, call: full, seat: 1, name: 'Ana' }],
  ]);
  expect(await hall.csv('players')).toEqual([
    '1,Bingo,,Ana,yes,1,,,a full house',
    '1,Bingo,,Ben,absent,,,,',
    '1,Bingo,,"Card 3",yes,,,,a line',
  ]);
  expect(await hall.csv('prizes')).toEqual([
    `1,1,a line,,3,${line}`,
    '1,2,two lines,,,',
    `1,3,a full house,Ana,6,${full}`,
  ]);
});

test('against the adversary, each racer gets their own answer', async () => {
  const options = { variant: 'adversary', words: ['cat', 'dog'] };
  const race = await openRoom({ game: 'hangman', options }, 'Ana', 'Ben');
  await race.start();
  await race.play(1, 'c');
  await race.play(2, 'd');
  expect(race.seat(1).answer).toBeNull();
  await race.control('end');
  expect([race.state.answer, race.seat(1).answer, race.seat(2).answer]).toEqual([null, 'dog', 'cat']);
  expect(wordSummaries(await race.report()).map(({ secret }) => secret)).toEqual(['dog', 'cat']);
});
