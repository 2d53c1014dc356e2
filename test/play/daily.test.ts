import { describe, expect, test } from 'vitest';
import { GAMES_WITH_VARIANTS } from '../../src/coach/variants/games.ts';
import { dealSession } from '../../src/core/session.ts';
import { dailyDeal } from '../../src/play/daily/daily.ts';
import { dailyLogicDeal } from '../../src/play/daily/logic.ts';
import { addMonths, monthGrid } from '../../src/play/daily/month.ts';
import { DAILY_PUZZLES, dailyFinish, dailyStatus, formatCountdown } from '../../src/play/daily/puzzles.ts';
import { dailyListOf } from '../../src/play/daily/word-list.ts';
import { readResults, resultToCount } from '../../src/play/statistics/results.ts';
import { shareText } from '../../src/play/statistics/share.ts';
import { describeAgainstPar, summarise } from '../../src/play/statistics/summary.ts';
import stored from '../games/fixtures/statistics-2-variants.json';
import { valueIn } from '../games/playing.ts';

const BULLS = { game: 'bulls' };
const LOGIC = { game: 'bulls', variant: 'logic' };

function solvedLogicPuzzle(date) {
  const { options, meta } = valueIn(dailyLogicDeal('bulls', date));
  const session = valueIn(dealSession(GAMES_WITH_VARIANTS.bulls, options, meta));
  session.play(session.secret);
  return session;
}

describe('stored results with variants and a late daily', () => {
  const results = valueIn(readResults(stored));

  test('keep each variant out of the plain game', () => {
    expect(summarise(results, 'bulls', '2026-03-11')).toMatchObject({
      played: 2,
      won: 1,
      dailyStreak: { current: 0 },
    });
    expect(summarise(results, 'bulls', '2026-03-11', 'logic')).toMatchObject({
      won: 2,
      dailyStreak: { current: 2 },
    });
    expect(summarise(results, 'bulls', '2026-03-11', 'hard').played).toBe(1);
  });

  test('show a day that was won late on the calendar', () => {
    const days = ['09', '10', '11'].map((day) => `2026-03-${day}`);
    expect(days.map((date) => dailyStatus(results, BULLS, date))).toEqual(['won', undefined, 'lost']);
    expect(days.map((date) => dailyStatus(results, LOGIC, date))).toEqual([undefined, 'won', 'won']);
  });

  test('lead to the next puzzle that is still open today', () => {
    const finish = dailyFinish(results, { game: 'ghosts' }, new Date(2026, 2, 11, 23, 58, 30));
    expect(finish).toEqual({ streak: 0, next: { game: 'ghosts', variant: 'logic' }, secondsLeft: 90 });
  });
});

test("after an earlier day's puzzle, today's of the same kind comes first, unless it is finished", () => {
  const now = new Date(2026, 2, 11, 0, 5);
  const won = { ...BULLS, id: '1', when: 1, status: 'won', daily: '2026-03-11' };
  expect(dailyFinish([], BULLS, now, '2026-03-10').next).toBe(BULLS);
  expect(dailyFinish([won], BULLS, now, '2026-03-10').next).toEqual({ game: 'ghosts' });
});

test('the coach is given the daily list, except in English, where it has a dictionary', async () => {
  const [spanish, english] = await Promise.all(
    ['es', 'en'].map(async (lang) => {
      const { options, meta } = valueIn(await dailyDeal('hangman', '2026-03-11', lang));
      return valueIn(dealSession(GAMES_WITH_VARIANTS.hangman, options, meta));
    }),
  );
  const list = await dailyListOf(spanish);
  expect(new Set(list).size).toBe(366);
  expect(list).toContain(spanish.record().puzzle.word);
  expect(await dailyListOf(english)).toBeUndefined();
});

test('no puzzle is next once all are finished', () => {
  const all = DAILY_PUZZLES.map((puzzle, index) => ({
    ...puzzle,
    id: `${index}`,
    when: 0,
    status: 'won',
    daily: '2026-03-11',
  }));
  expect(dailyFinish(all, LOGIC, new Date(2026, 2, 11, 12))).toMatchObject({ streak: 1, next: undefined });
});

test.each([
  [new Date(2026, 2, 9, 12), { daily: '2026-03-09' }],
  [new Date(2026, 2, 12, 12), { late: '2026-03-09' }],
])('a daily logic puzzle that is solved on %s is stored with %j', (now, dates) => {
  const { variant, daily, late } = resultToCount(
    GAMES_WITH_VARIANTS.bulls,
    solvedLogicPuzzle('2026-03-09'),
    now,
  );
  expect({ variant, daily, late }).toEqual({ variant: 'logic', ...dates });
});

test('a shared logic puzzle names its variant, and shows no clue or score', () => {
  const session = solvedLogicPuzzle('2026-03-09');
  const result = resultToCount(GAMES_WITH_VARIANTS.bulls, session, new Date(2026, 2, 9, 12));
  expect(shareText('bulls', session.view, result)).toBe(
    'Parlour Bulls and Cows · Logic puzzle, daily 2026-03-09\nSolved',
  );
});

test.each([
  [true, ['With the clue']],
  [false, ['Without the clue']],
  [undefined, []],
])('a shared Hangman with usedClue %s says %j', (usedClue, lines) => {
  const text = shareText('hangman', { guesses: [] }, { status: 'won', score: 0, usedClue });
  expect(text.split('\n').slice(2)).toEqual(lines);
});

test('a month starts on its weekday, and has its own days', () => {
  // 1 February 2024 was a Thursday.
  expect(monthGrid('2024-02')).toMatchObject({ offset: 3, dates: { length: 29, 28: '2024-02-29' } });
  expect([addMonths('2026-01', -1), addMonths('2026-12', 1)]).toEqual(['2025-12', '2027-01']);
});

test('the finish is put in words and figures', () => {
  expect([4, 5, 7].map((score) => describeAgainstPar(score, 5))).toEqual([
    '1 under par',
    'Level with par',
    '2 over par',
  ]);
  expect([59, 3600, 90_000].map(formatCountdown)).toEqual(['0:00:59', '1:00:00', '25:00:00']);
});
