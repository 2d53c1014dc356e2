import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/play/homework/assignment.ts';
import { parseRoomConfig } from '../../src/rooms/setup.ts';
import { roomQuery } from '../../src/web/classes/room-query.ts';
import { overridesOf } from '../../src/web/rooms/display.ts';
import { describeFinish, teamPodium } from '../../src/web/rooms/finish.ts';
import {
  isHall,
  lastForm,
  puzzleSetup,
  withCards,
  withGame,
  withGameSettings,
  withMode,
  withWords,
} from '../../src/web/rooms/host/room-form.ts';
import { formOfLink } from '../../src/web/rooms/host/room-link.ts';
import { savedRooms, saveRoom } from '../../src/web/rooms/host/saved-rooms.ts';
import { ALL_PICTURE_PACKS } from '../../src/words/picture-packs.ts';
import { openRoom } from '../rooms/test-room.ts';

vi.hoisted(() => {
  vi.stubGlobal('location', { hash: '' });
  vi.stubGlobal('addEventListener', () => {});
});
const fixture = JSON.parse(readFileSync(new URL('fixtures/rooms-2.json', import.meta.url), 'utf8'));
const storage = new Map(Object.entries(fixture).map(([key, value]) => [key, JSON.stringify(value)]));
vi.stubGlobal('localStorage', {
  getItem: (key) => storage.get(key) ?? null,
  setItem: (key, text) => storage.set(key, text),
});

const PACK = { pack: 'animals' };

test('format 2 opens whole', () => {
  expect(savedRooms.get()).toEqual(fixture['parlour.rooms-hosted'].data);
  expect(lastForm.get()).toEqual(fixture['parlour.room-form'].data);
});

test('a room keeps its place in the mark book when its game changes', () => {
  const [room] = savedRooms.get();
  saveRoom({ code: room.code, token: room.token, form: lastForm.get() });
  expect(savedRooms.get()[0]).toMatchObject({ opened: room.opened, sheet: room.sheet });
});

test('homework that is still running is not pushed out by later rooms', () => {
  const form = lastForm.get();
  saveRoom({ code: 'WEEK', token: 'week', form: { ...form, days: 7 } });
  for (let room = 0; room < 30; room++) saveRoom({ code: `R${room}`, token: `t${room}`, form });
  expect(savedRooms.get()).toHaveLength(20);
  expect(savedRooms.get().at(-1).code).toBe('WEEK');
});

describe('the form', () => {
  const query = new URLSearchParams(
    'mode=paced&game=hangman&lives=8&picture=gentle&clue=never&early=1&days=7&class=y4&title=Week 3',
  );
  const homework = formOfLink(lastForm.get(), PACK, query);

  test("takes the homework form's settings", async () => {
    expect(homework.classId).toBe('y4');
    expect((await puzzleSetup(homework, {})).value).toEqual({
      game: 'hangman',
      mode: 'paced',
      days: 7,
      display: { title: 'Week 3', picture: 'gentle', clue: 'never', early: true },
      options: { lives: 8, pack: 'animals' },
    });
  });

  test.each([
    [{ game: 'hangman', listen: true }, { spoken: expect.any(String) }],
    [{ game: 'bulls', listen: true, limit: 4 }, { view: { limit: 4 } }],
    [{ game: 'bingo' }, { call: { callBy: 'clue' } }],
    [{ game: 'bingo', callBy: 'picture' }, { call: { picture: expect.any(String) } }],
    [
      { game: 'bingo', listen: true },
      { call: { callBy: 'voice' }, spoken: expect.any(String) },
    ],
  ])('runs homework with %j, and its hints', async (chosen, seat) => {
    const settings = { ...DEFAULT_SETTINGS, ...chosen, hints: true };
    const source = chosen.callBy ? { pack: ALL_PICTURE_PACKS[0].name } : PACK;
    const link = roomQuery({ title: 'Week 3', settings, entries: Array(4) }, source, 'y4', '2027-01-04');
    const setup = await puzzleSetup(formOfLink(lastForm.get(), source, new URLSearchParams(link)), {});
    const room = await openRoom(JSON.parse(JSON.stringify(setup.value)), 'Ana');
    await room.start();
    expect(room.state.paced).toEqual({ words: 4, minutes: null, days: 7, hints: true });
    expect(room.seat(1)).toMatchObject(seat);
  });

  test('leaves out a variant that was chosen for a race', async () => {
    const race = withGameSettings(withMode(withGame(homework, 'bulls'), 'race'), {
      options: { variant: 'logic', difficulty: 'hard' },
    });
    expect((await puzzleSetup(withMode(race, 'paced'), {})).value.options).toEqual({});
  });

  test('plays Bingo in a hall, unless self-paced Bingo was chosen', () => {
    const bingo = withGame(homework, 'bingo');
    expect(
      [bingo, { ...bingo, callBy: 'clue' }, withCards({ ...bingo, callBy: 'clue' }, '')].map(isHall),
    ).toEqual([true, false, true]);
  });

  test('gives a class race after homework', () => {
    expect(withWords(homework, PACK)).toMatchObject({ mode: 'race', title: undefined, classId: undefined });
  });

  test.each(
    ['race', 'turns', 'paced'].flatMap((mode) => ['hangman', 'bulls', 'ghosts'].map((game) => [mode, game])),
  )('sends no setting that %s with %s refuses', async (mode, game) => {
    const display = { listen: mode !== 'paced' || game !== 'hangman', picture: 'gentle' };
    const form = withMode(withGame({ ...homework, teams: 3, autoAdvance: 5, display }, game), mode);
    const setup = JSON.parse(JSON.stringify((await puzzleSetup(form, {})).value));
    expect(await parseRoomConfig(setup)).toMatchObject({ ok: true });
  });
});

test('a phone keeps its own settings where the host chose none, but cannot listen by itself', () => {
  expect(overridesOf({})).toStrictEqual({ listen: false });
  expect(overridesOf({ display: { clue: 'never', early: true } })).toStrictEqual({
    clue: 'never',
    listen: false,
    earlyReader: true,
  });
});

describe('the finish', () => {
  const teams = (...ranks) => ranks.map((rank, index) => ({ team: index + 1, rank, points: 9 - rank }));

  test.each([
    [[1, 2], [1]],
    [
      [1, 1],
      [1, 2],
    ],
    [[1, 2, 2], [1]],
    [
      [1, 2, 3, 4, 5],
      [1, 2, 3],
    ],
  ])('of teams ranked %j, %j stand on the podium', (ranks, shown) =>
    expect(teamPodium(teams(...ranks)).map(({ team }) => team)).toEqual(shown),
  );

  test('no team wins with nothing solved', () => {
    expect(teamPodium([{ team: 1, rank: 1, points: 0 }])).toEqual([]);
  });

  const room = {
    match: { round: 5 },
    participants: 10,
    podium: [{ seat: 1 }],
    leaders: { total: Array.from({ length: 10 }, (_, index) => ({ rank: index + 1 })) },
    teams: { scores: teams(1, 2) },
  };
  test.each([
    [1, 5, 1, 'You won! Your team won! You solved 5 of 5.'],
    [5, 3, 2, 'You came 5th! You solved 3 of 5.'],
    [9, 1, 2, 'You solved 1 of 5.'],
    [10, 0, 1, 'Your team won! Thank you for playing!'],
  ])('rank %i with %i solved in team %i', (rank, solved, team, text) =>
    expect(describeFinish(room, { seat: rank, team, total: { rank, solved } }).join(' ')).toBe(text),
  );
});

test('format 3 opens whole', () => {
  const saved = JSON.parse(readFileSync(new URL('fixtures/rooms-3.json', import.meta.url), 'utf8'));
  for (const [key, value] of Object.entries(saved)) storage.set(key, JSON.stringify(value));
  expect(savedRooms.get()).toEqual(saved['parlour.rooms-hosted'].data);
  expect(lastForm.get()).toMatchObject({ game: 'bingo', callBy: 'picture', hints: true });
});
