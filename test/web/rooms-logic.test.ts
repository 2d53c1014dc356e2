import { afterEach, describe, expect, test, vi } from 'vitest';
import { RoomError } from '../../src/client/room-error.ts';
import { createNotifier } from '../../src/core/notifier.ts';
import { enterWithRetries } from '../../src/web/rooms/entering.ts';
import { describeExpiry, findOpenRooms } from '../../src/web/rooms/host/expiry.ts';
import { nextDeal, repeatWarning } from '../../src/web/rooms/host/match-text.ts';
import { chooseLanes, describeOutcome, describePlayer } from '../../src/web/rooms/host/player-rows.ts';
import { prizeRows, wordsByGame } from '../../src/web/rooms/host/result-rows.ts';
import { throttleRows } from '../../src/web/rooms/host/throttle-rows.ts';
import { findRoomCode, seatsToOffer } from '../../src/web/rooms/join/join-input.ts';
import { describeRanks, describeWait } from '../../src/web/rooms/join/standing.ts';
import { formatDuration } from '../../src/web/rooms/time.ts';

const HOUR = 3_600_000;
const score = (rank, solved) => ({ rank, solved, cost: 0, ms: 0 });

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

describe('joining', () => {
  test.each([
    'bcdfgh',
    'BCD-FGH ',
    'BCDFGH.',
    'http://10.0.0.2:7275/#/join/BCDFGH',
    'x/#/join/BCDFGH?seat=2',
  ])('"%s" holds a room code', (text) => expect(findRoomCode(text)).toBe('BCDFGH'));

  test.each(['', 'BCDFG', 'BCDFGHJ', 'ABCDEF', 'http://10.0.0.2/#/join/'])('"%s" holds none', (text) =>
    expect(findRoomCode(text)).toBeUndefined(),
  );

  test("the latest room's seats are offered for half a day, and any room's by its code", () => {
    const [ana, ben, old] = [
      { code: 'BBBBBB', at: 20 * HOUR },
      { code: 'BBBBBB', at: 19 * HOUR },
      { code: 'CCCCCC', at: 0 },
    ];
    const seats = [ana, ben, old];
    expect(seatsToOffer(seats, '', 21 * HOUR)).toEqual([ana, ben]);
    expect(seatsToOffer(seats, '', 33 * HOUR)).toEqual([]);
    expect(seatsToOffer(seats, 'cccccc', 33 * HOUR)).toEqual([old]);
    expect(seatsToOffer(seats, 'cc', 21 * HOUR)).toEqual([]);
  });
});

describe('reconnecting to a saved seat', () => {
  const failure = (code) => new RoomError({ ok: false, code, message: code });

  test('tries again while the server is away, and stops at a final refusal', async () => {
    vi.useFakeTimers();
    const codes = ['unreachable', 'unavailable', 'no-seat'];
    const enter = vi.fn(() => Promise.reject(failure(codes.shift())));
    const refusals = [];
    enterWithRetries(enter, expect.unreachable, ({ code }) => refusals.push(code));
    await vi.runAllTimersAsync();
    expect(refusals).toEqual(['unreachable', 'unavailable', 'no-seat']);
  });

  test('closes a connection that opens after the page was left', async () => {
    const member = { close: vi.fn() };
    enterWithRetries(async () => member, expect.unreachable, expect.unreachable)();
    await vi.waitFor(() => expect(member.close).toHaveBeenCalled());
  });
});

describe("the host's list of rooms", () => {
  test('drops only the rooms that the server says are gone, however old the others are', async () => {
    const answers = {
      OPEN: () => Response.json({ expiresInMs: HOUR }),
      GONE: () => Response.json({ expiresInMs: null }),
      BUSY: () => new Response('', { status: 503 }),
      LOST: () => Promise.reject(new TypeError('Failed to fetch')),
    };
    vi.stubGlobal('fetch', async (_, { body }) => answers[JSON.parse(body).code]());
    const rooms = Object.keys(answers).map((code) => ({ code, token: '', at: 0 }));
    expect((await findOpenRooms('/', rooms)).map(({ code, expiresInMs }) => [code, expiresInMs])).toEqual([
      ['OPEN', HOUR],
      ['BUSY', undefined],
      ['LOST', undefined],
    ]);
  });

  test.each([
    [0.9, 'Expires in less than an hour'],
    [1, 'Expires in 1 hour'],
    [23.99, 'Expires in 24 hours'],
    [96, 'Expires in 4 days'],
  ])('%s hours read "%s"', (hours, text) => expect(describeExpiry(hours * HOUR)).toBe(text));
});

describe('repeats', () => {
  test('more rounds than words are warned of', () => {
    expect(repeatWarning(5, 3)).toMatch(/3 words for 5 rounds.*repeat/);
    expect([repeatWarning(3, 3), repeatWarning(null, 3), repeatWarning(5, undefined)]).toEqual(
      Array(3).fill(undefined),
    );
  });

  test.each([
    [null, 'new'],
    [{ size: 3, left: 1, isOwnSecret: false }, 'new'],
    [{ size: 3, left: 0, isOwnSecret: false }, 'repeat'],
    [{ size: 1, left: 0, isOwnSecret: true }, 'own-secret'],
  ])('after a round with the deck %j, the next deal is "%s"', (deck, deal) =>
    expect(nextDeal({ deck })).toBe(deal),
  );
});

describe('a race', () => {
  test('a class keeps its lanes, and a crowd shows the forty who are ahead', () => {
    const rows = (count) =>
      Array.from({ length: count }, (_, seat) => ({
        seat,
        race: { progress: seat < 40 ? 0 : 0.5, cost: -seat },
      }));
    expect(chooseLanes(rows(40))).toEqual(rows(40));
    const lanes = chooseLanes(rows(42));
    expect(lanes).toHaveLength(40);
    expect(lanes.slice(0, 2).map(({ seat }) => seat)).toEqual([41, 40]);
  });

  test('the absent are not counted among those who played', () => {
    const players = [{ score: score(1, 1) }, { score: score(2, 0) }];
    expect(describeOutcome(players)).toBe('Solved by 1 of 2 players');
    expect(describeOutcome([...players, { score: null }])).toBe('Solved by 1 of 2 players · 1 absent');
    expect(describeWait({ phase: 'playing', players: 4, participants: 3, tally: { finished: 2 } })).toContain(
      '2 of 3',
    );
  });

  test('only a player who solved something is told a rank', () => {
    const room = (round) => ({ phase: 'ended', match: { round, rounds: 3 } });
    expect(describeRanks(room(1), { score: score(2, 1), total: score(2, 1) })).toBe('2nd in this round.');
    expect(describeRanks(room(2), { score: score(9, 0), total: score(11, 1) })).toBe('11th so far.');
    expect(describeRanks(room(2), { score: score(1, 1), total: score(23, 1) })).toBe(
      '1st in this round. 23rd so far.',
    );
    expect(describeRanks(room(3), { score: score(9, 0), total: score(9, 0) })).toBe('');
  });

  test("a player's note has a rank in a race, and cards in a hall", () => {
    expect(describePlayer({ here: false, cards: [], total: score(3, 2) }, 'race')).toBe(
      'away · 3rd, 2 solved',
    );
    expect(describePlayer({ here: true, cards: [7, 8], total: score(1, 1) }, 'hall')).toBe('cards 7 and 8');
  });

  test.each([
    [3000, '3.0 s'],
    [59_940, '59.9 s'],
    [59_960, '1:00'],
    [125_000, '2:05'],
  ])('%i ms read "%s"', (ms, text) => expect(formatDuration(ms)).toBe(text));

  test("rows are redrawn in batches, and the room's own changes at once", () => {
    vi.useFakeTimers();
    const { subscribe, notify } = createNotifier();
    const host = { subscribe, room: {}, online: true };
    const redraw = vi.fn();
    throttleRows(host).subscribe(redraw);
    for (let row = 0; row < 1000; row++) notify();
    vi.runAllTimers();
    expect(redraw).toHaveBeenCalledTimes(1);
    for (const change of [{ room: {} }, { online: false }]) {
      Object.assign(host, change);
      notify();
    }
    expect(redraw).toHaveBeenCalledTimes(3);
  });
});

describe('results', () => {
  const played = (secret, status, cost) => ({ secret, status, cost, moves: ['a'] });
  const report = {
    rounds: [
      { game: 'hangman', prizes: [] },
      { game: 'bulls', prizes: [] },
      {
        game: 'bingo',
        prizes: [
          {
            pattern: 'line',
            winners: [
              { card: 3, call: 9, name: null },
              { card: 11, call: 9, name: 'Ana' },
            ],
          },
          { pattern: 'full', winners: [] },
        ],
      },
    ],
    players: [{ rounds: [played('cat', 'won', 1), played('3826', 'lost', 9), played(null, 'won', null)] }],
  };

  test('each game has its own table of secrets', () => {
    expect(wordsByGame(report)).toMatchObject([
      ['hangman', [{ secret: 'cat', solved: 1, meanCost: 1 }]],
      ['bulls', [{ secret: '3826', solved: 0, meanCost: 9 }]],
    ]);
  });

  test('every prize is listed, with winners on paper too', () => {
    expect(prizeRows(report)).toEqual([
      { round: 3, prize: 'a line', winners: ['Card 3', 'Ana (card 11)'], call: 9 },
      { round: 3, prize: 'a full house', winners: [], call: undefined },
    ]);
  });
});
