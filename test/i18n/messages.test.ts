import { afterEach, describe, expect, test } from 'vitest';
import { translatedLocales } from '../../scripts/i18n/catalogue.mjs';
import { refuse } from '../../src/core/result.ts';
import { validate, wholeNumber } from '../../src/core/validate.ts';
import { toTemplate } from '../../src/i18n/compile.ts';
import { formatList, formatNumber } from '../../src/i18n/format.ts';
import { activate } from '../../src/i18n/locale.ts';
import { allOf, anyOf, localize, msg, t, tParts } from '../../src/i18n/messages.ts';
import { LOCALES, matchLocale } from '../../src/i18n/supported-locales.ts';

function translate(locale, translations) {
  const entries = Object.entries(translations).map(([english, text]) => [
    toTemplate(english)[0],
    toTemplate(text)[1],
  ]);
  activate(locale, Object.fromEntries(entries));
}

afterEach(() => activate('en', {}));

describe('an English message', () => {
  test.each([
    [0, 'no lives'],
    [1, '1 life'],
    [1200, '1,200 lives'],
  ])('chooses the plural for %i', (lives, text) => {
    expect(t('{lives, plural, =0 {no lives} one {# life} other {# lives}}', { lives })).toBe(text);
  });

  test("leaves users' text as it is", () => {
    expect(t('{n, plural, other {# for {name}}} #', { n: 2, name: '{n} # $& <b>' })).toBe(
      '2 for {n} # $& <b> #',
    );
    expect(t('{name, select, a {A} other {B}}', { name: 'constructor' })).toBe('B');
  });

  test('keeps elements in place', () => {
    const bold = { type: 'b' };
    expect(tParts('Is it {guess}?', { guess: bold })).toEqual(['Is it ', bold, '?']);
  });

  test('writes numbers and lists as Intl does for British English', () => {
    for (const number of [0, 999, 1000, -1234, 1234567, 1234.5]) {
      expect(formatNumber(number)).toBe(number.toLocaleString('en-GB'));
    }
    for (const type of ['conjunction', 'disjunction']) {
      for (const items of [[], ['a'], ['a', 'b'], ['a', 'b', 'c']]) {
        expect(formatList(items, type)).toBe(new Intl.ListFormat('en-GB', { type }).format(items));
      }
    }
  });
});

describe('a translated message', () => {
  test('has the six plural forms of Arabic', () => {
    const english = '{n, plural, one {# day} other {# days}}';
    translate('ar', { [english]: '{n, plural, zero {Z} one {O} two {T} few {F} many {M} other {X}}' });
    expect([0, 1, 2, 3, 11, 100].map((n) => t(english, { n })).join('')).toBe('ZOTFMX');
  });

  test('formats numbers and lists in its own language', () => {
    translate('de', { '{n, number}: {all}; {any}': '{all}; {any}: {n, number}' });
    expect(t('{n, number}: {all}; {any}', { n: 1200, all: allOf(['a', 'b']), any: anyOf([1, 2]) })).toBe(
      'a und b; 1 oder 2: 1.200',
    );
  });

  test('in Arabic isolates each value and each item of a list, but not a number', () => {
    translate('ar', { '{word} {n} {all}': '{word} {n} {all}' });
    expect(t('{word} {n} {all}', { word: 'cat!', n: 3, all: allOf(['ox', 'yak', 'b']) })).toBe(
      '<cat!> 3 <<ox> و<yak> و <b>>'.replaceAll('<', '\u2068').replaceAll('>', '\u2069'),
    );
  });

  test.each([
    ['es', ['en-US', 'es-MX'], '12,345'],
    ['es', ['en-US'], '12.345'],
    ['ar', ['ar-EG'], '12,345'],
    ['de', ['de-DE@euro'], '12.345'],
  ])('in %s on a device set to %s writes a number as %s', (locale, tags, expected) => {
    activate(locale, {}, tags);
    expect(formatNumber(12_345)).toBe(expected);
    activate(locale, {}, []);
  });

  test('falls back to English, with English plurals', () => {
    translate('fr', {});
    expect(t('{n, plural, one {# day} other {# days}}', { n: 0 })).toBe('0 days');
  });

  test('is chosen by its context', () => {
    translate('de', { Call: 'Zahl' });
    expect([t('Call'), t('Call', {}, 'verb')]).toEqual(['Zahl', 'Call']);
  });
});

describe('a refusal', () => {
  test('keeps its English message, and is translated after a trip through JSON', () => {
    translate('de', {
      Lives: 'Leben',
      '{field} must be a whole number from {min, number} to {max, number}, not {given}.':
        '{field}: {min} bis {max}, nicht {given}.',
    });
    const sent = JSON.parse(JSON.stringify(validate(wholeNumber(msg('Lives'), 1, 26), 0, 'bad-option')));
    expect(sent).toMatchObject({
      ok: false,
      code: 'bad-option',
      message: 'Lives must be a whole number from 1 to 26, not 0.',
    });
    expect(localize(sent)).toBe('Leben: 1 bis 26, nicht 0.');
  });

  test('from another release is shown in English where its key is missing or unknown', () => {
    translate('de', {});
    for (const key of [undefined, 'zzzzzz', 'toString']) {
      expect(localize(refuse('late', { message: 'Too late.', key }))).toBe('Too late.');
    }
  });
});

describe('the language', () => {
  test.each([
    [['pt-BR'], 'pt'],
    [['de_AT.UTF-8'], 'de'],
    [['ca-ES', 'es', 'en'], 'es'],
    [['', 'FR'], 'fr'],
    [['est', 'C'], undefined],
  ])('for %j is %s', (tags, expected) => expect(matchLocale(tags)).toBe(expected));

  test('is offered exactly where it has a catalogue', () => {
    expect(LOCALES.toSorted()).toEqual(['en', ...translatedLocales()].toSorted());
  });
});
