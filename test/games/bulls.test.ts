import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { filterForBulls } from '../../src/games/bulls/puzzle.ts';
import { score } from '../../src/games/bulls/score.ts';
import { bullsWording } from '../../src/games/bulls/wording.ts';
import { describeUnusable } from '../../src/games/word-options.ts';
import { played, secretOf, valueIn } from './playing.ts';

test.each([
  ['3826', '3762', false, 1, 2],
  ['1234', '1538', false, 2, 0],
  ['1234', '5671', false, 0, 1],
  ['1234', '1111', true, 1, 0],
  ['1234', '1122', true, 1, 1],
  ['0123', '3210', false, 0, 4],
  ['1122', '2211', true, 0, 4],
])('against %s, %s (repeats: %s) scores %i and %i', (secret, guess, repeats, bulls, cows) => {
  expect(played('bulls', { secret, repeats }, [guess]).view.guesses).toEqual([{ guess, bulls, cows }]);
});

test('bulls and cows together are the symbols that both codes have, as in Mastermind', () => {
  const code = fc.array(fc.nat(5), { minLength: 5, maxLength: 5 });
  const times = (symbols, wanted) => symbols.filter((symbol) => symbol === wanted).length;
  fc.assert(
    fc.property(code, code, (secret, guess) => {
      const bulls = secret.filter((symbol, place) => symbol === guess[place]).length;
      const shared = [0, 1, 2, 3, 4, 5].reduce(
        (sum, n) => sum + Math.min(times(secret, n), times(guess, n)),
        0,
      );
      expect(score(secret, guess)).toEqual({ bulls, cows: shared - bulls });
    }),
    { numRuns: 500 },
  );
});

test.each([
  ['123', 'wrong-length', /4 digits, not 3/],
  ['12345', 'wrong-length', /4 digits, not 5/],
  ['', 'wrong-length', /4 digits, not 0/],
  ['123a', 'foreign-symbol', /"a"/],
  ['1²34', 'foreign-symbol', /"²"/],
  ['1123', 'repeated-symbol', /"repeats" setting/],
  ['5678', 'already-tried', /5678/],
])('the guess "%s" is refused as %s, and not counted', (guess, code, message) => {
  const session = played('bulls', { secret: '3826' }, ['5678']);
  expect(session.play(guess)).toMatchObject({ ok: false, code, message: expect.stringMatching(message) });
  expect(session.view.guesses).toHaveLength(1);
});

test('the win names the secret and the count', () => {
  const { view, status, answer } = played('bulls', { secret: '0826' }, ['1234', '5678', '0826']);
  expect(bullsWording.ending(view, status, answer)).toMatch(/3 guesses.*0826/);
});

test('guesses are unlimited unless a limit is set, and the last one allowed may win', () => {
  const codes = Array.from({ length: 1100 }, (_, index) => String(index).padStart(4, '0'));
  expect(played('bulls', { secret: '9999', repeats: true }, codes).status).toBe('playing');
  expect(played('bulls', { secret: '3826', limit: 2 }, ['1234', '5678']).status).toBe('lost');
  expect(played('bulls', { secret: '3826', limit: 2 }, ['1234', '3826']).status).toBe('won');
});

test.each([
  [{}, /^(?!.*(.).*\1)\d{4}$/],
  [{ length: 3, symbols: '123456789' }, /^(?!.*(.).*\1)[1-9]{3}$/],
  [{ length: 6, symbols: 'ab', repeats: true }, /^[ab]{6}$/],
  [{ length: 6, symbols: '0123456789abcdefghijklmnopqrstuvwxyz' }, /^(?!.*(.).*\1)[\da-z]{6}$/],
  [{ length: 3, symbols: '🍎🍐🍋' }, /^[🍎🍐🍋]{3}$/u],
])('%j deals codes of that kind', (options, kind) => {
  for (let round = 0; round < 50; round++)
    expect(secretOf('bulls', { ...options, seed: 'a', round })).toMatch(kind);
});

test('letters as symbols are typed in either case', () => {
  expect(played('bulls', { symbols: 'RGBYO', secret: 'rgby' }, ['rGbY'])).toMatchObject({
    status: 'won',
    answer: 'RGBY',
  });
});

describe('the word game', () => {
  test('takes any run of different letters, word or not', () => {
    const session = played('bulls', { secret: 'fish' }, ['SIXH']);
    expect(session.view.guesses).toEqual([{ guess: 'sixh', bulls: 2, cows: 1 }]);
    expect(['moon', 'fi5h'].map((guess) => session.play(guess).code)).toEqual([
      'repeated-symbol',
      'foreign-symbol',
    ]);
  });

  test("follows the language's letters, and answers in the real spelling", () => {
    const session = played('bulls', { secret: 'Niño', lang: 'es' }, ['ñíno', 'niño']);
    expect(session.view.guesses[0]).toEqual({ guess: 'ñino', bulls: 2, cows: 2 });
    expect([session.status, session.answer]).toEqual(['won', 'Niño']);
  });

  test('says why it cannot use an entry', () => {
    const { usable, unusable } = valueIn(
      filterForBulls({ words: ['fish', 'moon', 'été', 'ox', 'x-ray'], lang: 'fr' }),
    );
    expect(usable).toEqual([{ word: 'fish' }]);
    expect(unusable.map((item) => describeUnusable(item).message)).toEqual([
      '"moon" repeats a letter.',
      '"été" repeats a letter.',
      '"ox" does not have 3 to 10 letters.',
      '"x-ray" has a character that is not a letter of its alphabet.',
    ]);
  });
});
