import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { parseRoomConfig } from '../../src/rooms/setup.ts';
import { overridesOf } from '../../src/web/rooms/display.ts';
import { describeFinish, teamPodium } from '../../src/web/rooms/finish.ts';
import { lastForm, puzzleSetup, withGame, withMode, withWords } from '../../src/web/rooms/host/room-form.ts';
import { formOfLink } from '../../src/web/rooms/host/room-link.ts';
import { savedRooms, saveRoom } from '../../src/web/rooms/host/saved-rooms.ts';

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
