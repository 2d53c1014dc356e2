import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { dealSession } from '../../src/core/session.ts';
import { GAMES } from '../../src/games/games.ts';
import { activate } from '../../src/i18n/locale.ts';
import { codeFor, loadGame, openCode } from '../../src/index.ts';
import { dayNumber, localDate } from '../../src/play/daily/calendar.ts';
import { DAILY_GAMES, dailyDeal } from '../../src/play/daily/daily.ts';
import {
  mergeResults,
  readResults,
  resultOf,
  resultToCount,
  storedResults,
} from '../../src/play/statistics/results.ts';
import { shareText } from '../../src/play/statistics/share.ts';
import { summarise } from '../../src/play/statistics/summary.ts';
import { dailyWords } from './daily-words.ts';
import statistics2 from './fixtures/statistics-2.json';
import { played, throughJson, valueIn } from './playing.ts';

async function daily(game, date) {
  const { options, meta } = valueIn(await dailyDeal(game, date));
  const session = valueIn(dealSession(GAMES[game], options, meta));
  session.play(':giveup');
  return session;
}

const DAY = 86_400_000;
const dateOf = (day) => new Date(day * DAY).toISOString().slice(0, 10);

describe('the day', () => {
  afterEach(() => vi.unstubAllEnvs());

  test.each([
    ['America/New_York', '2022-03-14T00:30-04:00', '2022-03-14'],
    ['America/New_York', '2022-03-13T23:59:59-04:00', '2022-03-13'],
    ['America/New_York', '2022-11-06T23:30-05:00', '2022-11-06'],
    ['America/New_York', '2022-11-07T00:00-05:00', '2022-11-07'],
    ['Pacific/Kiritimati', '2023-12-31T10:00Z', '2024-01-01'],
    ['Pacific/Pago_Pago', '2024-03-01T10:59Z', '2024-02-29'],
  ])('in %s at %s is %s', (zone, moment, date) => {
    vi.stubEnv('TZ', zone);
    expect(localDate(new Date(moment))).toBe(date);
  });

  test('is counted as the calendar does, from 1970 to 2110', () => {
    const days = Array.from({ length: 51_200 }, (_, day) => day);
    expect(days.filter((day) => dayNumber(dateOf(day)) - dayNumber('1970-01-01') !== day)).toEqual([]);
  });

  test.each(['2023-02-29', '2100-02-29', '2024-13-01', '2024-04-31', '2024-1-1', ''])(
    '"%s" is refused',
    async (date) => {
      expect((await dailyDeal('bulls', date)).message).toMatch(/is not a date/);
    },
  );
});

describe('the daily puzzle', () => {
  test.each(DAILY_GAMES)('of %s is the same all day, and changes overnight', async (game) => {
    const [first, again, next] = await Promise.all(
      ['13', '13', '14'].map((day) => daily(game, `2022-03-${day}`)),
    );
    expect(again.record()).toEqual(first.record());
    expect(next.answer).not.toBe(first.answer);
  });

  test('has no word twice in two years, and when one returns it is a new game', async () => {
    const sessions = [];
    for (let day = 0; day <= dailyWords.length; day++)
      sessions.push(await daily('hangman', dateOf(20_000 + day)));
    expect(new Set(sessions.slice(0, 730).map(({ answer }) => answer)).size).toBe(730);
    const [first, later] = [sessions[0], sessions.at(-1)];
    expect(later.answer).toBe(first.answer);
    expect(resultOf(GAMES.hangman, later, 0).id).not.toBe(resultOf(GAMES.hangman, first, 0).id);
  });

  test('never has its word in its clue', () => {
    expect(dailyWords.filter(([word, clue]) => clue.toLowerCase().includes(word))).toEqual([]);
  });
});

describe('statistics', () => {
  let count = 0;
  const result = (status, more = {}) => {
    count++;
    return { id: `game ${count}`, game: 'bulls', when: count, status, score: 5, assisted: false, ...more };
  };
  const summary = (results, today = '2022-03-14') => summarise(results, 'bulls', today);

  test('count games, wins and streaks, with hinted games apart', () => {
    const results = ['won', 'won', 'won', 'lost', 'won'].map((status) => result(status));
    results.push(result('lost', { assisted: true }), result('lost', { game: 'ghosts' }), result('won'));
    expect(summary(results.reverse())).toMatchObject({
      played: 6,
      won: 5,
      streak: { current: 2, best: 3 },
      assisted: { played: 1, won: 0 },
    });
  });

  test('chart each win against its par', () => {
    const wins = [1, 3, 5, 5, 6, 8, 20].map((score) => result('won', { score, par: 5 }));
    const { againstPar } = summary([...wins, result('won'), result('lost')]);
    expect(againstPar.map(({ label, count }) => `${label}: ${count}`).join(', ')).toBe(
      '2+ under: 2, 1 under: 0, Par: 2, 1 over: 1, 2 over: 0, 3+ over: 2, Lost: 1',
    );
  });

  test("keep a daily streak over a change of clocks, until a day is missed or today's is lost", () => {
    const wins = ['09', '11', '12', '13'].map((day) => result('won', { daily: `2022-03-${day}` }));
    const streakOn = (day, ...more) => summary([...wins, ...more], `2022-03-${day}`).dailyStreak;
    expect([streakOn(13), streakOn(14), streakOn(15)].map(({ current }) => current)).toEqual([3, 3, 0]);
    expect(streakOn(14, result('lost', { daily: '2022-03-14' }))).toEqual({ current: 0, best: 3 });
  });

  test('count a deal once, by its first finish, however it was saved, retried or merged', () => {
    const lost = played('hangman', { word: 'forêt', lang: 'fr', clue: 'Arbres' }, [':giveup']);
    const retried = valueIn(loadGame(throughJson(lost.record()))).session.retry();
    expect(resultOf(GAMES.hangman, retried, 1)).toBeUndefined();
    retried.play(':word foret');
    const [first, second] = [resultOf(GAMES.hangman, lost, 1), resultOf(GAMES.hangman, retried, 2)];
    expect(mergeResults([second], [first], [first])).toEqual([first]);
    expect(mergeResults([first], [{ ...first, par: 2 }])).toEqual([{ ...first, par: 2 }]);
  });

  test.each([
    ['on its day', new Date(2022, 2, 13, 23, 59), 3],
    ['just after midnight', new Date(2022, 2, 14, 0, 5), 3],
    ['the next morning', new Date(2022, 2, 14, 8), 1],
    ['a month later', new Date(2022, 3, 14, 0, 5), 1],
  ])('with a daily puzzle won %s have a streak of the days that were not missed', async (_, now, best) => {
    const session = (await daily('bulls', '2022-03-13')).retry();
    session.play(session.secret);
    const others = ['12', '14'].map((day) => result('won', { daily: `2022-03-${day}` }));
    const { won, dailyStreak } = summary([...others, resultToCount(GAMES.bulls, session, now)]);
    expect([won, dailyStreak.best]).toEqual([3, best]);
  });

  test.each(DAILY_GAMES)(
    'do not count a lost puzzle of %s again when it is opened from its code',
    async (game) => {
      const lost = await daily(game, '2022-03-13');
      const replayed = valueIn(openCode(codeFor(lost))).session;
      for (const move of lost.answer.split(game === 'hangman' ? '' : ',')) replayed.play(move);
      const [first, second] = [lost, replayed].map((session, hour) =>
        resultToCount(GAMES[game], session, new Date(2022, 2, 13, hour)),
      );
      expect(second.status).toBe('won');
      expect(mergeResults([second], [first])).toEqual([first]);
    },
  );

  test('of format 2 know a stored puzzle again by its code', () => {
    const stored = valueIn(readResults(statistics2));
    const { session } = valueIn(openCode(codeFor(played('bulls', { seed: 'harbour' }, []))));
    session.play(':giveup');
    const again = resultToCount(GAMES.bulls, session, new Date(stored[0].when + 1));
    expect(mergeResults(stored, [again])).toEqual(statistics2.results);
  });

  test('stay readable after a save with an impossible date', () => {
    const record = { ...played('bulls', {}, [':giveup']).record(), meta: { daily: '2023-02-31' } };
    const finished = resultOf(GAMES.bulls, valueIn(loadGame(record)).session, 1);
    expect(valueIn(readResults(storedResults([finished])))).toHaveLength(1);
  });

  test.each([
    [{ format: 99 }, 'too-new'],
    [null, 'damaged'],
    [{ format: 1, results: [result('drawn')] }, 'damaged'],
    [{ format: 1, results: [result('won', { daily: '2023-02-29' })] }, 'damaged'],
  ])('case %# is refused for the right reason', (input, code) => {
    expect(readResults(input).code).toBe(code);
  });
});

test.each([
  ['hangman', [{ word: 'ox' }, 'ozx'], [{ word: 'up' }, 'paU'], 'Won with 1 miss (par 2)\n+ - +'],
  ['bulls', [{ secret: '3826' }, ['3762', '3826']], [{ secret: '0123' }, ['0912', '0123']], 'Bcc- BBBB'],
  ['ghosts', [{ at: 'A1' }, ['E5', 'B2', 'A1']], [{ at: 'D4' }, ['A1', 'E4', 'D4']], '- * G'],
])('a shared result of %s tells how it went, and nothing of the secret', (game, one, other, story) => {
  const [first, second] = [one, other].map(([options, moves]) => {
    const session = played(game, options, moves);
    return shareText(game, session.view, resultOf(GAMES[game], session, 0, 2));
  });
  expect(first).toContain(story);
  expect(second).toBe(first);
});

test.each([
  ['en', 'Bcc- BBBB\n(B bull, c cow)', '- * G\n(G ghost, * candy, - empty)'],
  ['fr', '●○○- ●●●●\n(● bull, ○ cow)', '- * ●\n(● ghost, * candy, - empty)'],
])('a shared result has initials for marks only in English: %s', (locale, bulls, ghosts) => {
  activate(locale, {});
  onTestFinished(() => activate('en', {}));
  function shared(game, options, moves) {
    const session = played(game, options, moves);
    return shareText(game, session.view, resultOf(GAMES[game], session, 0));
  }
  expect(shared('bulls', { secret: '3826' }, ['3762', '3826'])).toContain(bulls);
  expect(shared('ghosts', { at: 'A1' }, ['E5', 'B2', 'A1'])).toContain(ghosts);
});
