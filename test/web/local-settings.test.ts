import { afterEach, expect, test } from 'vitest';
import { activate } from '../../src/i18n/locale.ts';
import { followLocale, withLocale } from '../../src/web/solo/local-settings.ts';

afterEach(() => activate('en', {}));

/** Chooses `words` in the first language, and starts a game in each of the others. */
function wordsAfter(words, [first, ...others]) {
  activate(first, {});
  let settings = withLocale({ options: {}, words });
  for (const locale of others) {
    activate(locale, {});
    settings = followLocale(settings);
  }
  return settings.words;
}

test.each([
  [{ pack: 'starter' }, ['en', 'es'], { pack: 'spanish' }],
  [{ pack: 'starter', level: 'easy' }, ['en', 'de'], { pack: 'german', level: 'easy' }],
  [{ pack: 'spanish' }, ['es', 'fr', 'en'], { pack: 'starter' }],
])('the default words %j follow the languages %j', (words, locales, expected) => {
  expect(wordsAfter(words, locales)).toEqual(expected);
});

test.each([
  [{ pack: 'starter' }, ['es', 'es', 'en', 'fr']],
  [{ pack: 'spanish' }, ['en', 'es', 'de']],
  [{ pack: 'animals' }, ['en', 'es']],
  [{ list: 'starter' }, ['en', 'es']],
  [undefined, ['en', 'es']],
])('the chosen words %j stay through the languages %j', (words, locales) => {
  expect(wordsAfter(words, locales)).toEqual(words);
});
