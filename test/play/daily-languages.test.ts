import { afterEach, describe, expect, test, vi } from 'vitest';
import { dealSession } from '../../src/core/session.ts';
import { hangman } from '../../src/games/hangman/rules.ts';
import { activate } from '../../src/i18n/locale.ts';
import { dailyDeal, dailyKey, dailyLanguage } from '../../src/play/daily/daily.ts';
import { dailyPuzzlesWith, dailyStatus } from '../../src/play/daily/puzzles.ts';
import { mergeResults, readResults, resultToCount } from '../../src/play/statistics/results.ts';
import { shareText } from '../../src/play/statistics/share.ts';
import { summarise } from '../../src/play/statistics/summary.ts';
import { dailyHash } from '../../src/web/daily/daily-hash.ts';
import stored from '../games/fixtures/statistics-3.json';
import { valueIn } from '../games/playing.ts';

// The app reads its address as it loads.
vi.hoisted(() => {
  vi.stubGlobal('location', new URL('http://localhost/'));
  vi.stubGlobal('addEventListener', () => {});
});

const HANGMAN = { game: 'hangman' };
const DATE = '2026-03-14';

afterEach(() => activate('en', {}));

async function won(lang) {
  const { options, meta } = valueIn(await dailyDeal('hangman', DATE, lang));
  const session = valueIn(dealSession(hangman, options, meta));
  valueIn(session.play(`:word ${options.word}`));
  return { session, result: resultToCount(hangman, session, new Date(`${DATE}T12:00`)) };
}

test('each language has its own word, saved game and result on one day', async () => {
  const languages = ['en', 'es', 'fr', 'de', 'pt', 'ar'];
  const games = await Promise.all(languages.map(won));
  expect(games.map(({ session }) => session.view.lang)).toEqual(languages);
  expect(games.map(({ session }) => dailyKey(session))).toEqual([
    DATE,
    ...languages.slice(1).map((lang) => `${DATE}.${lang}`),
  ]);
  const results = games.map(({ result }) => result);
  expect(results.map(({ lang }) => lang)).toEqual([undefined, ...languages.slice(1)]);
  expect(summarise(mergeResults(results, results), 'hangman', DATE)).toMatchObject({
    played: 6,
    dailyStreak: { current: 1 },
  });
});

test('only the front end chooses the language, and only for Hangman', async () => {
  activate('es', {});
  expect(dailyLanguage()).toBe('es');
  expect(await dailyDeal('hangman', DATE)).toEqual(await dailyDeal('hangman', DATE, 'en'));
  expect(await dailyDeal('bulls', DATE, 'es')).toEqual(await dailyDeal('bulls', DATE));
});

test('a language with no daily words is refused, and its interface offers English', async () => {
  expect(await dailyDeal('hangman', DATE, 'sv')).toMatchObject({ ok: false, code: 'no-daily' });
  activate('sv', {});
  expect(dailyLanguage()).toBe('en');
});

test('a link with a date, and a shared result, say which word they mean', async () => {
  const [english, spanish] = [await won('en'), await won('es')];
  const heading = ({ session, result }) => shareText('hangman', session.view, result).split('\n')[0];
  expect(heading(english)).toBe(`Parlour Hangman, daily ${DATE}`);
  expect(heading(spanish)).toBe(`Parlour Hangman · Español, daily ${DATE}`);
  activate('es', {});
  expect(heading(english)).toContain('English');
  expect(heading(spanish)).toContain('Español');
  expect(dailyHash(HANGMAN)).toBe('#/hangman?daily');
  expect(dailyHash(HANGMAN, DATE)).toBe(`#/hangman?daily=${DATE}&lang=es`);
  expect(dailyHash({ ...HANGMAN, lang: 'en' }, DATE)).toBe(`#/hangman?daily=${DATE}`);
  expect(dailyHash({ game: 'bulls' }, DATE)).toBe(`#/bulls?daily=${DATE}`);
});

// English won on the 12th, English lost and Spanish won on the 13th, and Spanish won on the 14th.
describe('stored results in two languages', () => {
  const results = valueIn(readResults(stored));

  test('make one streak', () => {
    expect(summarise(results, 'hangman', DATE).dailyStreak).toEqual({ current: 3, best: 3 });
  });

  test('mark each language’s calendar', () => {
    const marks = (puzzle) => [12, 13, 14].map((day) => dailyStatus(results, puzzle, `2026-03-${day}`));
    expect(marks(HANGMAN)).toEqual(['won', 'lost', undefined]);
    activate('es', {});
    expect(marks(HANGMAN)).toEqual([undefined, 'won', 'won']);
    expect(dailyPuzzlesWith(['en', 'es']).slice(5).map(marks)).toEqual([['won', 'lost', undefined]]);
  });

  test('know a word again by its id', async () => {
    expect(results.at(-1)).toMatchObject({ id: (await won('es')).result.id, lang: 'es' });
  });
});
