import { describe, expect, test } from 'vitest';
import { advanceEvent } from '../../src/rooms/commands.ts';
import { mediaShownTo } from '../../src/rooms/media.ts';
import { Room } from '../../src/rooms/room.ts';
import { asJson, everythingShown, HOST, OK, openRoom } from './test-room.ts';

const CAT = { game: 'hangman', options: { word: 'cat' } };
const NAMES = ['Ana', 'Ben', 'Cy', 'Dee', 'Eve', 'Flo', 'Gus'];
const teamsOf = (room) => everythingShown(room.room).rows.map(({ team }) => team);

describe('teams', () => {
  test('are dealt evenly, and a newcomer joins the smallest', async () => {
    const room = await openRoom({ ...CAT, teams: 3 }, ...NAMES);
    expect(teamsOf(room)).toEqual([1, 2, 3, 1, 2, 3, 1]);
    await room.act(HOST, { do: 'team', seat: 3, team: 2 });
    room.join('Hal');
    expect(teamsOf(room)).toEqual([1, 2, 2, 1, 2, 3, 1, 3]);
    expect((await room.act(HOST, { do: 'team', seat: 3, team: 4 })).code).toBe('bad-option');
    expect((await room.act(1, { do: 'team', seat: 1, team: 2 })).code).toBe('not-host');
    await room.act(HOST, { do: 'shuffle-teams' });
    expect(teamsOf(room).toSorted()).toEqual([1, 1, 1, 2, 2, 2, 3, 3]);
    expect(everythingShown(Room.replay(asJson(room.log)))).toEqual(everythingShown(room.room));
  });

  test('stay for the next game, unless their number changes', async () => {
    const room = await openRoom(CAT, ...NAMES.slice(0, 3));
    const change = (teams) => room.act(HOST, { do: 'change', setup: { game: 'bulls', teams } });
    await change(2);
    await room.act(HOST, { do: 'team', seat: 1, team: 2 });
    await change(2);
    expect(teamsOf(room)).toEqual([2, 2, 1]);
    await change(3);
    expect(teamsOf(room)).toEqual([1, 2, 3]);
    await change(undefined);
    expect(teamsOf(room)).toEqual([undefined, undefined, undefined]);
  });

  test('are scored by their means, without absent players, and keep their points when players move', async () => {
    const room = await openRoom({ ...CAT, teams: 2 }, ...NAMES.slice(0, 6));
    await room.act(HOST, { do: 'team', seat: 4, team: 1 });
    await room.start();
    room.presence({ left: [6] });
    // Team 1 has three winners among four. Team 2 has one of one.
    for (const seat of [1, 3, 4]) await room.playAll(seat, 'cat');
    await room.playAll(2, 'xcat');
    await room.control('end');
    await room.act(HOST, { do: 'team', seat: 2, team: 1 });
    await room.act(HOST, { do: 'remove', seat: 6 });
    expect(room.state.teams.scores).toMatchObject([
      { team: 2, rank: 1, points: 1, cost: 1 },
      { team: 1, rank: 2, points: 0.75, cost: 0 },
    ]);
    expect((await room.report()).players.map(({ team }) => team)).toEqual([1, 1, 1, 1, 1]);
    expect((await room.csv('players'))[0]).toMatch(/,1$/);
  });

  test('lose the results of a removed player, in every round', async () => {
    const room = await openRoom({ ...CAT, teams: 2 }, ...NAMES.slice(0, 4));
    for (const moves of ['xycat', 'xcat']) {
      await room.start();
      await room.playAll(1, moves);
      await room.playAll(3, 'cat');
      await room.playAll(2, 'xcat');
      await room.control('end');
    }
    expect(room.state.teams.scores).toMatchObject([
      { team: 1, points: 2, cost: 0.75 },
      { team: 2, points: 1, cost: 1 },
    ]);
    for (const seat of [3, 4]) await room.act(HOST, { do: 'remove', seat });
    expect(room.state.teams.scores).toMatchObject([
      { team: 2, points: 2, cost: 1 },
      { team: 1, points: 2, cost: 1.5 },
    ]);
    expect(room.state.leaders.total).toMatchObject([
      { name: 'Ben', rank: 1, solved: 2, cost: 2 },
      { name: 'Ana', rank: 2, solved: 2, cost: 3 },
    ]);
  });
});

test.each([
  [['cat'], ['Ana']],
  [
    ['cat', 'xcat', 'xycat'],
    ['Ana', 'Ben'],
  ],
  [
    ['cat', 'xcat', 'xycat', 'xyzcat'],
    ['Ana', 'Ben', 'Cy'],
  ],
  [
    ['cat', 'cat'],
    ['Ana', 'Ben'],
  ],
  [['x', 'y'], []],
])('the podium of %j leaves out whoever is last', async (moves, names) => {
  const room = await openRoom(CAT, ...NAMES.slice(0, moves.length));
  await room.start();
  for (const [index, own] of moves.entries()) await room.playAll(index + 1, own);
  expect(room.state.podium).toBeUndefined();
  expect(await room.control('finish')).toEqual(OK);
  expect(room.state.podium.map(({ name }) => name)).toEqual(names);
  await room.start();
  expect([room.state.podium, room.state.match.round, room.seat(1).total]).toEqual([undefined, 1, null]);
});

test('rounds advance by themselves until the match is over, but not in an empty room or an interval', async () => {
  const room = await openRoom({ game: 'bulls', rounds: 3, autoAdvance: 5 }, 'Ana');
  await room.start();
  room.wait(10);
  await room.play(1, ':giveup');
  expect(room.state.clock).toEqual({ due: 15_000 });
  await room.act(HOST, { do: 'interval', interval: { seconds: 60, next: 'More' } });
  expect(room.state).toMatchObject({ clock: null, interval: { due: 70_000, next: 'More' } });
  await room.act(HOST, { do: 'interval', interval: null });
  expect(room.apply(advanceEvent(room.room).value)).toEqual(OK);
  room.presence({ left: [1] });
  await room.control('end');
  expect(room.room.advanceAt).toBeUndefined();
  room.presence({ here: [1] });
  await room.start();
  await room.play(1, ':giveup');
  expect(room.state).toMatchObject({ clock: null, podium: [] });
});

describe('a player may fetch', () => {
  const id = (kind, index) => `${kind}${String(index).padStart(23, '0')}`;
  const words = Array.from('abcdefghijkl', (letter, index) => ({
    word: `${letter}zz`,
    clue: `clue ${index}`,
    picture: id('a', index),
    sound: id('b', index),
  }));
  const shown = (room) => [...mediaShownTo(room.state, room.seat(1))].filter(Boolean).toSorted();
  const entryOf = (room) => words.find(({ word }) => word === room.word);

  test("in a race, the round's picture, and its recording only once it has ended", async () => {
    const room = await openRoom({ game: 'hangman', options: { words }, display: { listen: true } }, 'Ana');
    expect(shown(room)).toEqual([]);
    await room.start();
    const { word, picture, sound } = entryOf(room);
    expect(shown(room)).toEqual([picture]);
    expect(room.hostState.spoken).toEqual({ word, lang: 'en', sound });
    expect(JSON.stringify([room.state, room.seat(1)])).not.toMatch(new RegExp(`${word}|${sound}`));
    await room.control('end');
    expect(shown(room)).toEqual([picture, sound]);
  });

  test('no picture where clues are never shown', async () => {
    const room = await openRoom({ game: 'hangman', options: { words }, display: { clue: 'never' } }, 'Ana');
    await room.start();
    expect([shown(room), room.seat(1).view.clue]).toEqual([[], null]);
  });

  test.each([true, false])(
    'in a paced room, only what their own word has (listening: %s)',
    async (listen) => {
      const room = await openRoom(
        { game: 'hangman', mode: 'paced', options: { words }, display: { listen } },
        'Ana',
      );
      await room.start();
      const { picture, sound } = words.find(({ clue }) => clue === room.seat(1).view.clue);
      expect(shown(room)).toEqual(listen ? [picture, sound] : [picture]);
      await room.play(1, ':giveup');
      expect(shown(room)).toEqual([picture, sound]);
    },
  );

  test('in a hall called by picture, the called pictures, without their words', async () => {
    const options = { words, callBy: 'picture', show: 'words' };
    const room = await openRoom({ game: 'bingo', options }, 'Ana');
    await room.start();
    await room.play(HOST, '');
    const called = words.find(({ word }) => word === room.hostState.view.called[0]);
    expect(shown(room)).toEqual([called.picture]);
    expect(JSON.stringify(room.state)).not.toContain(called.word);
  });
});

test.each(['bulls', 'ghosts'])("a race of %s logic counts only the player's own moves", async (game) => {
  const room = await openRoom({ game, options: { variant: 'logic' } }, 'Ana', 'Ben');
  await room.start();
  expect(everythingShown(room.room).rows[0].race).toMatchObject({ cost: 0, progress: 0 });
  const { secret } = room.room.match.current.round.finish(0).players.get(1);
  await room.playAll(1, secret.split(','));
  await room.play(2, ':giveup');
  const moves = secret.split(',').length;
  expect((await room.report()).players.map(({ rounds }) => rounds[0])).toMatchObject([
    { status: 'won', cost: moves },
    { status: 'lost', cost: moves },
  ]);
});

test('a hall that skips columns stops calling when their balls are out', async () => {
  const options = { balls: 75, pattern: 'corners', skipUnused: true };
  const room = await openRoom({ game: 'bingo', seconds: 1, options }, 'Ana');
  await room.start();
  room.wait(100);
  expect([room.state.view.called.length, room.state.clock]).toEqual([30, null]);
});

test("an evening's labels and each player's wanted cards go on to the next game", async () => {
  const room = await openRoom({ game: 'bingo' }, 'Ana');
  await room.act(1, { do: 'cards', cards: 3 });
  const display = {
    title: 'Game 2',
    colour: 'blue',
    prizes: [{ description: '£20 hamper', sponsor: 'Bakery' }],
  };
  await room.act(HOST, { do: 'interval', interval: {} });
  await room.act(HOST, {
    do: 'change',
    setup: { game: 'bingo', options: { balls: 90 }, paper: 12, display },
  });
  expect(room.state).toMatchObject({ display, interval: { due: null, next: null } });
  await room.start();
  expect(room.state.interval).toBeUndefined();
  expect(room.seat(1).cards.map(({ number }) => number)).toEqual([13, 14, 15]);
});
