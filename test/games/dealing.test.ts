import { describe, expect, test } from 'vitest';
import { chanceFor } from '../../src/core/chance.ts';
import { filterForBulls } from '../../src/games/bulls/puzzle.ts';
import { filterForHangman } from '../../src/games/hangman/puzzle.ts';
import { hangman } from '../../src/index.ts';
import { played, secretOf } from './playing.ts';

/** Pearson's chi-squared, in standard deviations from what fair dealing gives (Wilson and Hilferty). */
function unevenness(outcomes, possible) {
  const counts = new Map();
  for (const outcome of outcomes) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  expect(counts.size).toBeLessThanOrEqual(possible);
  const expected = outcomes.length / possible;
  const chiSquared =
    [...counts.values()].reduce((sum, count) => sum + count ** 2, 0) / expected - outcomes.length;
  const variance = 2 / (9 * (possible - 1));
  return Math.abs((Math.cbrt(chiSquared / (possible - 1)) - 1 + variance) / Math.sqrt(variance));
}

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const WORDS = ['ant', 'bee', 'cat', 'dog', 'elk', 'fox', 'gnu'];

describe('dealing is even', () => {
  test.each([
    ['bulls', {}, 5040, 15_000],
    ['bulls', { symbols: '123456', repeats: true }, 1296, 6000],
    ['ghosts', {}, 600, 6000],
    ['hangman', { words: WORDS }, 7, 1400],
  ])('over the secrets of %s %j', (game, options, possible, deals) => {
    const secrets = times(deals, (seed) => secretOf(game, { ...options, seed: String(seed) }));
    expect(unevenness(secrets, possible)).toBeLessThan(4);
  });

  test("over one seed's rounds", () => {
    expect(
      unevenness(
        times(6000, (round) => secretOf('ghosts', { seed: 'one', round })),
        600,
      ),
    ).toBeLessThan(4);
  });

  test('over the first ball of bingo', () => {
    const balls = times(
      750,
      (seed) => played('bingo', { seed: String(seed), players: 1 }, ['']).view.called[0],
    );
    expect(unevenness(balls, 25)).toBeLessThan(4);
  });

  test('by a measure that notices a deal with no leading zero', () => {
    const secrets = times(6000, (seed) => secretOf('bulls', { length: 3, seed: String(seed) }));
    expect(
      unevenness(
        secrets.filter((secret) => secret[0] !== '0'),
        720,
      ),
    ).toBeGreaterThan(4);
  });
});

describe('a list', () => {
  test.each([2, 3, 4, 7])(
    'of %i words is used up before any comes again, and none comes twice running',
    (size) => {
      const words = WORDS.slice(0, size);
      const dealt = times(size * 40, (round) => chanceFor('deck', round).fromDeck(words));
      for (let lap = 0; lap < 40; lap++)
        expect(dealt.slice(lap * size, (lap + 1) * size).sort()).toEqual(words);
      expect(dealt.filter((word, round) => word === dealt[round - 1])).toEqual([]);
    },
  );

  test('is shuffled afresh each time through', () => {
    const dealt = times(14, (round) => secretOf('hangman', { words: WORDS, seed: 'deck', round }));
    expect(dealt.slice(0, 7).sort()).toEqual(WORDS);
    expect(new Set([WORDS, dealt.slice(0, 7), dealt.slice(7)].map(String)).size).toBe(3);
  });

  test('gives the same word whatever the lives', () => {
    expect(secretOf('hangman', { seed: 'class 3', lives: 9 })).toBe(secretOf('hangman', { seed: 'class 3' }));
  });
});

test('with no seed, each deal gets 128 fresh bits, which deal it again', () => {
  const [first, second] = times(2, () => played('bulls', {}, [':giveup']));
  expect(first.meta.seed).toMatch(/^[0-9a-f]{32}$/);
  expect(first.meta.seed).not.toBe(second.meta.seed);
  expect(secretOf('bulls', { seed: first.meta.seed })).toBe(first.answer);
});

describe('a checked list', () => {
  const checked = (words) => hangman.parseOptions({ words }).value.words;

  test('is neither checked nor sifted again', () => {
    const words = checked(WORDS);
    expect(checked(words)).toBe(words);
    expect(filterForBulls({ words })).toBe(filterForBulls({ words, limit: 9 }));
    expect(() => words.push({ word: '' })).toThrow();
  });

  test('is sifted afresh for other settings', () => {
    const words = checked(['ant', 'wolf', 'été', 'thé']);
    const usable = (options) => filterForBulls({ words, ...options }).value.usable.map(({ word }) => word);
    expect(usable({ length: 3 })).toEqual(['ant', 'thé']);
    expect(usable({ length: 4 })).toEqual(['wolf']);
    expect(filterForHangman({ words }).value.alphabet.keys).not.toContain('é');
    expect(filterForHangman({ words, strict: true }).value.alphabet.keys).toContain('é');
  });

  test("is a copy, so the caller's own list can change", () => {
    const words = ['ant'];
    expect(secretOf('hangman', { words })).toBe('ant');
    words[0] = 'bee';
    expect(secretOf('hangman', { words })).toBe('bee');
  });
});
