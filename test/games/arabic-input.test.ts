import { describe, expect, test } from 'vitest';
import { asciiDigits } from '../../src/core/digits.ts';
import { symbolsFor } from '../../src/games/bulls/code.ts';
import { startGame } from '../../src/index.ts';
import { valueIn } from './playing.ts';

function after(game, options, moves) {
  const session = valueIn(startGame(game, options));
  for (const move of moves) valueIn(session.play(move));
  return session;
}

test('Arabic-Indic and Persian digits become 0 to 9, and nothing else changes', () => {
  expect(asciiDigits('٠١٢٣٤٥٦٧٨٩ ۰۱۲۳۴۵۶۷۸۹ ب-B7')).toBe('0123456789 0123456789 ب-B7');
});

describe('Bulls and Cows', () => {
  test('takes a secret and guesses in any digits, and stores 0 to 9', () => {
    const session = after('bulls', { secret: '٣٨٢٦' }, ['١٢٣٤', '۳8٢۶']);
    expect(session).toMatchObject({ status: 'won', answer: '3826', moves: ['1234', '3826'] });
  });

  test('knows a guess again in other digits', () => {
    expect(after('bulls', { secret: '3826' }, ['1234']).play('١٢٣٤')).toMatchObject({
      code: 'already-tried',
    });
  });

  test('keeps Arabic digits that are its own symbols', () => {
    expect(after('bulls', { symbols: '١٢٣٤', secret: '٣٢١' }, ['١٢٣', '321']).moves).toEqual(['١٢٣', '٣٢١']);
  });

  test('keeps two kinds of digit apart where both are symbols', () => {
    const { view } = after('bulls', { symbols: '12١٢', secret: '1١2' }, ['١12']);
    expect(view.guesses).toEqual([{ guess: '١12', bulls: 1, cows: 2 }]);
  });

  test.each(['لا', 'لأ', '\uFEFB'])('reads the lam-alef key (%s) as two letters', (key) => {
    expect(symbolsFor(key, after('bulls', { secret: 'سلام', lang: 'ar' }, []).view)).toEqual(['ل', 'ا']);
  });
});

test.each([
  ['B٣', 'B3'],
  ['أ١', 'A1'],
  ['ا 2', 'A2'],
  ['ج۴', 'C4'],
  ['هـ٥', 'E5'],
  ['ل١٢', 'L12'],
])('in Ghost Hunt, %s is the tile %s', (typed, tile) => {
  expect(after('ghosts', { size: 12, seed: 'a' }, [typed]).moves).toEqual([tile]);
});

describe('Arabic Hangman', () => {
  const shown = (word, moves) =>
    after('hangman', { word, lang: 'ar' }, moves)
      .view.letters.map((letter) => letter ?? '_')
      .join('');

  test.each([
    ['أسنان', 'ا', 'أ__ا_'],
    ['أسنان', 'إ', 'أ__ا_'],
    ['لؤلؤ', 'و', '_ؤ_ؤ'],
    ['طائرة', 'ئ', '__ئ__'],
    ['سماء', 'ء', '___ء'],
    ['هدية', 'ة', '___ة'],
    ['هدية', 'ه', 'ه___'],
    ['مستشفى', 'ى', '_____ى'],
    ['مرآة', 'آ', '__آ_'],
  ])('in %s, %s shows %s', (word, key, expected) => expect(shown(word, [key])).toBe(expected));

  test.each(['لا', '\uFEFB'])('the lam-alef key (%s) costs no life, and spells a whole word', (key) => {
    const session = after('hangman', { word: 'سلام', lang: 'ar' }, []);
    expect(session.play(key)).toMatchObject({ code: 'not-one-letter' });
    valueIn(session.play(`:word س${key}م`));
    expect(session).toMatchObject({ status: 'won', view: { lives: 6 } });
  });
});
