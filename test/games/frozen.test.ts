// People keep seeds, links, saves and statistics, so these fixtures are what the first release wrote.
// If a test here fails, fix the code. A new format adds a fixture, and leaves these as they are.
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { dealSession } from '../../src/core/session.ts';
import { GAMES } from '../../src/games/games.ts';
import { loadGame, openCode } from '../../src/index.ts';
import { DAILY_GAMES, dailyDeal } from '../../src/play/daily/daily.ts';
import { readResults, resultOf } from '../../src/play/statistics/results.ts';
import { summarise } from '../../src/play/statistics/summary.ts';
import { dailyWords, dailyWordsIn } from './daily-words.ts';
import dailies from './fixtures/dailies.json';
import games from './fixtures/games-1.json';
import seeds from './fixtures/seeds.json';
import statistics from './fixtures/statistics-1.json';
import { secretOf, valueIn } from './playing.ts';

async function daily(game, date, moves) {
  const { options, meta } = valueIn(await dailyDeal(game, date));
  const session = valueIn(dealSession(GAMES[game], options, meta));
  for (const move of moves) valueIn(session.play(move));
  return session;
}

test.each(seeds)('a seed deals the same secrets of $game, case %#', ({ game, options, secrets }) => {
  const dealt = secrets.split(' ').map((_, round) => secretOf(game, { ...options, round }));
  expect(dealt.join(' ')).toBe(secrets);
});

test.each(games)('a saved game of $record.game replays alike, case %#', ({ record, shows }) => {
  expect(valueIn(loadGame(record)).session).toMatchObject(shows);
});

test.each(games)('a puzzle code of $record.game opens the same puzzle, case %#', ({ code, record }) => {
  expect(valueIn(openCode(code)).session.record().puzzle).toEqual(record.puzzle);
});

test.each(dailies)('the daily puzzles of $date are the same', async (answers) => {
  for (const game of DAILY_GAMES)
    expect((await daily(game, answers.date, [':giveup'])).answer).toBe(answers[game]);
});

test('the daily words are the same, in the same order', () => {
  const hash = createHash('sha256').update(JSON.stringify(dailyWords)).digest('hex');
  expect(hash).toBe('20dd6f32cb2f2f29d00e1c57176c71b787bc38cd6f4bac0e428ac8700d332673');
});

test.each([
  ['es', '7c9a5dfb16423d72af81c544ff7561694c505526ed8fee387bb45372fb90f74c'],
  ['fr', '335d8c8db239d46c588de2938f5a031dcb2aa6a3f047fcd663480fceffec30fb'],
  ['de', 'c041b3f5eac2f539e6ab145bfa3af0e3ae6a06ac94df301790125020050b0e23'],
  ['pt', 'bfeaa3b952f6205ec62d1068756eb866798283277f3b05a40bc31b94bf56788e'],
  ['ar', '9ff82cfd00c67b4fc42a654ccc736892c65f9be4b06838c152dd12106b697b0d'],
])('the 366 daily words in %s are the same, in the same order', async (lang, hash) => {
  const words = await dailyWordsIn(lang);
  expect(words).toHaveLength(366);
  expect(createHash('sha256').update(JSON.stringify(words)).digest('hex')).toBe(hash);
});

test('stored statistics come to the same figures', () => {
  expect(summarise(valueIn(readResults(statistics)), 'bulls', '2022-03-14')).toMatchObject({
    played: 3,
    won: 2,
    streak: { current: 0, best: 2 },
    dailyStreak: { current: 2, best: 2 },
    assisted: { played: 1, won: 1 },
  });
});

test('a deal that was counted before is known again by its id', async () => {
  const [stored] = statistics.results;
  const session = await daily('bulls', stored.daily, ['1234', dailies[0].bulls]);
  expect(resultOf(GAMES.bulls, session, stored.when, stored.par)).toEqual(stored);
});
