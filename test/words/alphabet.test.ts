import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  alphabetOf,
  characters,
  isLetter,
  keyLabel,
  keysFor,
  languages,
  parseLanguage,
} from '../../src/words/alphabet.ts';

function alphabet(lang, options = {}) {
  const result = alphabetOf(lang, options);
  if (!result.ok) throw new Error(result.message);
  return result.value;
}

/** The keys that win a word, in order. */
function typed(word, lang, options = {}) {
  const keys = alphabet(lang, options);
  return characters(word)
    .flatMap((char) => keysFor(char, keys))
    .join('');
}

const PLAYABLE = languages().filter((lang) => alphabetOf(lang).ok);

describe('which key shows a letter', () => {
  test.each([
    ['en', 'éèêÉç', 'eeeec'],
    ['fr', 'éèêÉç', 'eeeec'],
    ['es', 'éèêÉç', 'eeeec'],
    ['fr', 'cœur Œuf', 'coeuroeuf'],
    ['es', 'Ñandú pingüino', 'ñandupinguino'],
    ['de', 'Bär Fuß FUẞ', 'barfußfuß'],
    ['sv', 'Åäö idé', 'åäöide'],
    ['tr', 'İi Iı', 'iiıı'],
    ['tr', 'I\u0307 kâğıt', 'ikağıt'],
    ['en', 'İstanbul Iris', 'istanbuliris'],
    ['el', 'Σάς ΐ', 'σασι'],
    ['ru', 'ёЁ иЙ за\u0301мок', 'ееийзамок'],
    ['uk', 'їжак мʼяч ґ', 'їжакмячґ'],
    ['pl', 'żółć', 'żółć'],
    ['cs', 'říční', 'řični'],
    ['da', 'Ærø', 'ærø'],
    ['en', 'Ærø Łódź ﬁg', 'aerolodzfig'],
    ['hu', 'tűző', 'tüzö'],
    ['ro', 'ştiinţă', 'știință'],
    ['vi', 'Việt đường', 'viêtđương'],
    ['nl', 'ĳs', 'ijs'],
    ['he', 'שלום', 'שלומ'],
    ['en', "R2-D2's!", 'rds'],
  ])('in %s, %s is typed %s', (lang, word, keys) => {
    expect(typed(word, lang)).toBe(keys);
  });

  test('œ takes two places and ß one', () => {
    expect(keysFor('œ', alphabet('fr'))).toEqual(['o', 'e']);
    expect(keysFor('ß', alphabet('de'))).toEqual(['ß']);
  });

  test('a letter with no key has none, so that it shows from the start', () => {
    expect(keysFor('ß', alphabet('en'))).toEqual([]);
    expect(keysFor('w', alphabet('tr'))).toEqual([]);
  });

  test.each([
    ['fr', 'Élève cœur', 'élèvecoeur'],
    ['de', 'Äpfel', 'äpfel'],
    ['el', 'Σάς', 'σάσ'],
    ['ru', 'Ёлка', 'ёлка'],
    ['hu', 'tűző', 'tűző'],
  ])('strict %s types %s as %s', (lang, word, keys) => {
    expect(typed(word, lang, { strict: true })).toBe(keys);
  });
});

describe('the keys', () => {
  test.each([
    ['en', 'abcdefghijklmnopqrstuvwxyz'],
    ['fr', 'abcdefghijklmnopqrstuvwxyz'],
    ['la', 'abcdefghijklmnopqrstuvwxyz'],
    ['es', 'abcdefghijklmnñopqrstuvwxyz'],
    ['eu', 'abcdefghijklmnñopqrstuvwxyz'],
    ['de', 'abcdefghijklmnopqrsßtuvwxyz'],
    ['sv', 'abcdefghijklmnopqrstuvwxyzåäö'],
    ['tr', 'abcçdefgğhıijklmnoöprsştuüvyz'],
    ['pl', 'aąbcćdeęfghijklłmnńoóprsśtuwyzźż'],
    ['mi', 'aeghikmnoprtuw'],
    ['el', 'αβγδεζηθικλμνξοπρστυφχψω'],
    ['ru', 'абвгдежзийклмнопрстуфхцчшщъыьэюя'],
    ['sr', 'абвгдђежзијклљмнњопрстћуфхцчџш'],
    ['sr-Latn', 'abcčćdđefghijklmnoprsštuvzž'],
  ])('of %s are its alphabet in order', (lang, keys) => {
    expect(alphabet(lang).keys).toEqual([...keys]);
  });

  test('in strict play put each accent after its letter', () => {
    expect(alphabet('es', { strict: true }).keys.join('')).toBe('aábcdeéfghiíjklmnñoópqrstuúüvwxyz');
  });

  test('gain what the list needs and no more, whatever its order', () => {
    const words = ['Straße', 'café', 'Øre', 'œuf', '猫', 'þorn'];
    expect(alphabet('en', { words }).keys.slice(26)).toEqual(['ß', 'þ']);
    expect(alphabet('en', { words: words.toReversed() })).toEqual(alphabet('en', { words }));
    expect(alphabet('en', { words: ['café'], strict: true }).keys.join('')).toContain('deéf');
  });

  test('are refused past 200', () => {
    const words = Array.from({ length: 400 }, (_, at) => String.fromCharCode(0x100 + at));
    expect(alphabetOf('en', { words, strict: true })).toMatchObject({ code: 'too-many-keys' });
  });

  test.each([false, true])(
    'of every language are typed by themselves and their labels (strict: %s)',
    (strict) => {
      expect(PLAYABLE.length).toBeGreaterThan(200);
      for (const lang of PLAYABLE) {
        const own = alphabet(lang, { strict });
        expect(new Set(own.keys).size, lang).toBe(own.keys.length);
        const misses = (text, key) => keysFor(text, own).join(' ') !== key;
        expect(
          own.keys.filter((key) => misses(key, key) || misses(keyLabel(key, lang), key)),
          lang,
        ).toEqual([]);
      }
    },
  );

  test('let every Latin, Greek or Cyrillic word of a list be won', () => {
    const letter = fc
      .oneof(fc.integer({ min: 0x41, max: 0x52f }), fc.integer({ min: 0x1e00, max: 0x1fff }))
      .map((code) => String.fromCharCode(code))
      .filter((char) => isLetter(char) && /[\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}]/u.test(char));
    const lists = fc.array(fc.string({ unit: letter, minLength: 1 }), { maxLength: 8 });
    fc.assert(
      fc.property(fc.constantFrom(...PLAYABLE), fc.boolean(), lists, (lang, strict, words) => {
        const own = alphabet(lang, { strict, words });
        for (const char of words.flatMap(characters)) expect(keysFor(char, own), char).not.toEqual([]);
        for (const key of own.keys) expect(keysFor(keyLabel(key, lang), own)).toEqual([key]);
      }),
    );
  });

  test.each([
    ['e', 'en', 'E'],
    ['ß', 'de', 'ß'],
    ['i', 'tr', 'İ'],
    ['ı', 'tr', 'I'],
    ['ı', 'en', 'ı'],
    ['σ', 'el', 'Σ'],
    ['ა', 'ka', 'ა'],
  ])('label %s in %s as %s', (key, lang, label) => {
    expect(keyLabel(key, lang)).toBe(label);
  });
});

describe('scripts without letters', () => {
  const refusal = { code: 'unplayable-script', message: expect.stringContaining('Bingo') };

  test.each(['ja', 'zh-Hant', 'ko', 'hi', 'am', 'th'])('%s is a language, but has no keys', (lang) => {
    expect(parseLanguage(lang).ok).toBe(true);
    expect(alphabetOf(lang)).toMatchObject(refusal);
  });

  test('are noticed in a list that claims another language', () => {
    expect(alphabetOf('en', { words: ['ねこ', '犬'] })).toMatchObject(refusal);
  });
});

describe('language codes', () => {
  test.each([
    [' ES ', 'es'],
    ['es-MX', 'es'],
    ['es-419', 'es'],
    ['pt_BR', 'pt'],
    ['de_DE.UTF-8', 'de'],
    ['sr_latn_RS', 'sr-Latn'],
    ['sr-Cyrl', 'sr'],
  ])('%s is %s', (text, lang) => {
    expect(parseLanguage(text)).toEqual({ ok: true, value: lang });
  });

  test.each(['', 'xx', 'klingon', 'es-', 'e s', '__proto__'])('"%s" is refused with examples', (text) => {
    expect(alphabetOf(text)).toMatchObject({
      code: 'unknown-language',
      message: expect.stringContaining('en, es'),
    });
  });
});

describe('characters', () => {
  test('keep a letter with its marks', () => {
    expect(characters('e\u0301ɛ\u0300 𝒶\n')).toEqual(['é', 'ɛ\u0300', ' ', '𝒶', '\n']);
  });

  test('are letters only one at a time, and never digits or punctuation', () => {
    expect(['a', 'É', 'e\u0301', 'ж', '猫'].filter((char) => !isLetter(char))).toEqual([]);
    expect(['', 'ab', 'éé', '1', '-', '’', 'ʼ', ' ', '\u0301', '😀'].filter(isLetter)).toEqual([]);
  });
});
