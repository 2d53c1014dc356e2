import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { dealRound } from '../../src/rooms/config.ts';
import { answerQuery } from '../../src/rooms/queries.ts';
import { Room } from '../../src/rooms/room.ts';
import { roomState, seatState } from '../../src/rooms/states.ts';
import { HOST, OK, openRoom } from './test-room.ts';

function replayFixture(name) {
  const lines = readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8')
    .trim()
    .split('\n');
  return Room.replay(lines.map((line) => JSON.parse(line)));
}

test('a log of format 4, with hints, spoken words and self-paced Bingo, replays', async () => {
  const room = replayFixture('log-4.jsonl');
  const { rounds, players } = (await answerQuery(room, { do: 'report' }, HOST)).value;
  expect(rounds.map(({ game }) => game)).toEqual(['hangman', 'bingo', 'bingo', 'bingo']);
  expect(
    players[0].rounds.map(({ secret, status, hinted, retries }) => [secret, status, hinted, retries]),
  ).toEqual([
    ['owl', 'won', true, undefined],
    ['cat', 'won', undefined, undefined],
    ['dog', 'lost', undefined, undefined],
    ['hen', 'won', undefined, undefined],
  ]);
  expect(seatState(room, room.seats.get(1))).toMatchObject({
    hint: { place: 1, letter: 'd' },
    call: { clue: 'It barks', marked: ['cat', 'hen'] },
  });
});

test('a log of format 3, with every entry that it added, replays', async () => {
  const room = replayFixture('log-3.jsonl');
  const { players } = (await answerQuery(room, { do: 'report' }, HOST)).value;
  expect(players.map(({ name, team }) => [name, team])).toEqual([
    ['Ana', 2],
    ['Ben', 1],
    ['Cy', 1],
  ]);
  // A race of two rounds, and then cat, dog and hen at each pupil's pace.
  expect(players[0].rounds).toMatchObject([
    { status: 'lost' },
    { status: 'unfinished' },
    { secret: 'cat', status: 'won' },
    { secret: 'dog', status: 'lost', retries: ['won'] },
    { secret: 'hen', status: 'won' },
  ]);
  expect(roomState('BCDFGH', room)).toMatchObject({
    paced: { words: 3, days: 7 },
    display: { title: 'Week 1' },
    tally: { finished: 1 },
  });
});

test('a log of format 2, with every entry that it added, replays', async () => {
  const room = replayFixture('log-2.jsonl');
  const { players } = (await answerQuery(room, { do: 'report' }, HOST)).value;
  expect(players.map(({ name, rounds }) => [name, rounds[0].status])).toEqual([
    ['Ana', 'won'],
    ['Ben', 'absent'],
    ['Cy', 'absent'],
    ['Gertrude', 'absent'],
  ]);
  expect([room.seatWith('tablet'), room.revocation('Ben').code]).toEqual([3, 'left']);
  expect(room.outcomeOf(1, '18').code).toBe('false-claim');
  expect(roomState('BCDFGH', room)).toMatchObject({
    view: { winners: [{ card: 3, call: 4 }] },
    hall: { holders: { 3: 'Gertrude' } },
  });
  expect(seatState(room, room.seats.get(4)).late.missedCalls).toBe(1);
});

describe('a round that was started under the first rules', () => {
  async function startedWithoutVersion(setup, ...names) {
    const room = await openRoom(setup, ...names);
    const puzzle = dealRound(room.room.match.config, 0).value;
    room.apply({ do: 'start', by: HOST, id: 'start', round: 0, puzzle });
    return room;
  }

  test('accepts the moves of a racer who came back after the others had finished', async () => {
    const race = await startedWithoutVersion({ game: 'hangman', options: { word: 'cat' } }, 'Ana', 'Ben');
    race.presence({ left: [2] });
    await race.playAll(1, 'ca');
    race.join('Late');
    await race.playAll(1, 't');
    race.wait(600);
    await race.playAll(2, 'cat');
    await race.playAll(3, 'cat');
    expect(race.state).toMatchObject({ phase: 'ended', tally: { solved: 3 } });
  });

  test('accepts the claim of a late card on earlier calls', async () => {
    const hall = await startedWithoutVersion({ game: 'bingo' });
    await hall.playAll(HOST, Array(75).fill(''));
    hall.join('Late');
    expect(await hall.play(1, 'bingo')).toEqual(OK);
  });
});
