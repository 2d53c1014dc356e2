import bidiFactory from 'bidi-js';
import stringWidth from 'fast-string-width';
import picocolors from 'picocolors';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { compileCatalogue, keyOf, readCatalogue, translatedLocales } from '../../scripts/i18n/catalogue.mjs';
import { PSEUDO_LOCALE } from '../../scripts/i18n/pseudo.mjs';
import { withoutIsolates } from '../../src/i18n/direction.ts';
import { activate } from '../../src/i18n/locale.ts';
import { localize } from '../../src/i18n/messages.ts';
import { guess } from '../../src/terminal/coach/guess.ts';
import { compose } from '../../src/terminal/display/compose.ts';
import { beside } from '../../src/terminal/display/layout.ts';
import { browse } from '../../src/terminal/menu.ts';
import { playSession } from '../../src/terminal/play/loop.ts';
import { openSession } from '../../src/terminal/play/open-session.ts';
import { parseLocale, systemLocales } from '../../src/terminal/system-locale.ts';
import { initialOf, isTyped, MISSED, NO, RETRY, YES } from '../../src/terminal/typed-words.ts';
import { scratchFolder } from '../support/command.ts';

// Extracting them from the source would take seconds. `npm run messages` brings en.po up to date.
const MESSAGES = readCatalogue('en')
  .items.map(({ msgid, msgctxt }) => ({ source: msgid, context: msgctxt ?? '' }))
  .map((message) => ({ ...message, key: keyOf(message) }));
const catalogues = {};
const CANVAS = { columns: 79, rows: 24, paint: picocolors.createColors(false) };

function use(locale, conventions = locale) {
  catalogues[locale] ??= compileCatalogue(locale, MESSAGES);
  activate(conventions, catalogues[locale]);
  vi.stubEnv('PARLOUR_DATA', scratchFolder());
}

afterEach(() => {
  activate('en', {});
  vi.unstubAllEnvs();
});

/** Types `lines` at a display of 80×24, and gives each screen and page that it showed. */
async function screensOf(play, lines) {
  const [waiting, screens] = [[...lines], []];
  const add = (shown) => void screens.push(withoutIsolates(shown.join('\n')));
  const display = {
    attended: true,
    ended: false,
    show: async (frame) => add([...compose(frame, CANVAS), frame.prompt]),
    page: async (text) => add(text(CANVAS)),
    warn: (message) => add([message]),
    clear() {},
    async read() {
      display.ended = waiting.length === 0;
      return waiting.shift();
    },
  };
  await play(display);
  expect(waiting).toEqual([]);
  return screens;
}

const open = (game, rules, flags = {}) => openSession(game, { rules, ...flags }, () => {});
const game = (id, rules, flags) => async (display) =>
  playSession(await open(id, rules, { seed: 'languages', ...flags }), display);
const ENDING = [':help', ':giveup', '?', ':review', ':share'];
const draws = (count) => Array(count).fill('');

const TOURS = {
  menu: [browse, ['?', '٤', ':quit', 's', 'd', 'b', 't', '2', '1', ':quit']],
  hangman: [
    game('hangman', { word: 'قمر', lang: 'ar', clue: '…' }, { teams: 4 }),
    ['م', 'م', 'ب', ':giveup', ':help'],
  ],
  bulls: [game('bulls', { secret: '382', limit: 9 }), ['١٢٣', '11', ':out 1', ':in 2', ':hint', ...ENDING]],
  mastermind: [game('bulls', { preset: 'mastermind' }), ['RG', ':help']],
  ghosts: [game('ghosts', { size: 3, ghosts: 2 }), ['b2', 'z9', ':out a1', ':chances', ':hint', ...ENDING]],
  logic: [game('ghosts', { variant: 'logic' }), [':hint', ...ENDING]],
  bingo: [game('bingo', { balls: 75, players: 9 }), [...draws(3), ':calls', ':undo', ':timer 0', ':help']],
  caller: [
    game('bingo', { balls: 90, players: 4, claims: 'open' }),
    ['٧', ':claim 1', ':close', ':skip', ':help'],
  ],
  guessing: [(display) => guess('bulls', { length: 3 }, display), ['0 1', '?', ':fix 9', ':x']],
};

describe.each(Object.entries(TOURS))('%s', (_, [play, lines]) => {
  test('shows no text that bypasses the catalogue', async () => {
    // Lists come from Intl, which joins them with Latin letters in most languages.
    use(PSEUDO_LOCALE, 'ar');
    const typed = /:[a-z]+|parlour .*|\b[A-Z\d]+(-[A-Z\d]+)+|RGBYOP|"RG"|\b[Bc]+\b/g;
    const text = (await screensOf(play, lines)).join('\n').replace(typed, '');
    expect(text.match(/[a-z]{2,}/gi) ?? []).toEqual([]);
  });

  test.each(translatedLocales())('fits 80×24 in %s, with no stray marks', async (locale) => {
    use(locale);
    const tooTall = localize({ message: '', key: keyOf({ source: '… (enlarge the window)', context: '' }) });
    for (const screen of await screensOf(play, lines)) {
      expect(screen.split('\n').filter((line) => stringWidth(line) > CANVAS.columns)).toEqual([]);
      expect(screen).not.toContain('\uFFFD');
      expect(screen).not.toContain(tooTall || 'enlarge');
    }
  });
});

test.each(translatedLocales())(
  'in %s, each answer means one thing, and English ones still work',
  (locale) => {
    use(locale);
    const words = [YES, NO, MISSED, RETRY];
    for (const word of words) {
      for (const line of [localize(word).toUpperCase(), initialOf(word), word.message, word.message[0]]) {
        expect(words.filter((other) => isTyped(other, line))).toEqual([word]);
      }
    }
  },
);

test('Hangman deals in the language of the interface, unless it has a seed or a language', async () => {
  use('es');
  const langOf = async (rules, flags) => (await open('hangman', rules, flags)).session.view.lang;
  expect(await langOf({})).toBe('es');
  expect(await langOf({ level: 'easy' })).toBe('es');
  expect(await langOf({}, { daily: true })).toBe('es');
  expect(await langOf({ word: 'año' })).toBe('es');
  expect(await langOf({}, { seed: 'a' })).toBe('en');
  expect(await langOf({ lang: 'de' })).toBe('de');
  expect(await langOf({ lang: 'en' }, { daily: true })).toBe('en');
});

test('in Arabic, a secret of your own may be Arabic, English or a code', async () => {
  use('ar');
  const langOf = async (id, rules) => (await open(id, rules)).session.view.lang;
  expect(await langOf('hangman', { word: 'قمر' })).toBe('ar');
  expect(await langOf('hangman', { word: 'moon' })).toBe('en');
  expect(await langOf('bulls', { secret: 'قمر' })).toBe('ar');
  expect(await langOf('bulls', { secret: '٣٨٢' })).toBe(null);
});

test("a day's saved puzzle in one language does not replace that of another", async () => {
  use('es');
  (await open('hangman', {}, { daily: true })).play('a');
  expect((await open('hangman', { lang: 'en' }, { daily: true })).session.moves).toEqual([]);
  expect((await open('hangman', {}, { daily: true })).session.moves).toEqual(['a']);
});

describe('on a terminal that reorders right-to-left text', () => {
  const bidi = bidiFactory();
  const drawn = (line) => bidi.getReorderedString(line, bidi.getEmbeddingLevels(line, 'ltr'));

  test('columns keep their order', () => {
    const { isTTY } = process.stdout;
    onTestFinished(() => void Object.assign(process.stdout, { isTTY }));
    process.stdout.isTTY = true;
    vi.stubEnv('TERM', 'xterm');
    expect(drawn(beside([['أ'], ['ب'], ['12'], ['3']])[0]).match(/[أب\d]+/g)).toEqual(['أ', 'ب', '12', '3']);
  });

  test('the gap for the first letter of an Arabic word is on its right', async () => {
    use('ar');
    const screens = await screensOf(game('hangman', { word: 'قمر', lang: 'ar' }), ['م', 'ر']);
    expect(screens.at(-1).split('\n').map(drawn).join('\n')).toContain('ر م ـ');
  });
});

test.each([
  [{ LANG: 'pt_BR.UTF-8' }, ['pt-BR']],
  [{ LC_MESSAGES: 'de_DE@euro', LANG: 'fr_FR' }, ['de-DE']],
  [{ LC_ALL: 'es_MX', LC_MESSAGES: 'de_DE' }, ['es-MX']],
  [{ LC_ALL: '', LANGUAGE: 'ca:es', LANG: 'ca_ES.UTF-8' }, ['ca', 'es', 'ca-ES']],
  [{ LC_ALL: 'C.UTF-8', LANGUAGE: 'de', LANG: 'de_DE' }, []],
  [{ LANGUAGE: 'de' }, []],
])('the environment %j names the languages %j', (env, tags) => {
  expect(systemLocales(env, 'linux')).toEqual(tags);
});

test('Windows is asked for its language', () => {
  expect(systemLocales({}, 'win32')).toEqual([expect.stringMatching(/^[a-z]{2}/)]);
});

test('a locale is read in any usual spelling', () => {
  const names = ['ES-mx', 'es-419', 'ar-Arab-EG', 'POSIX', '', 'german', '../de'];
  expect(names.map(parseLocale)).toEqual(['es-MX', 'es-419', 'ar-EG', 'en', undefined, undefined, undefined]);
});
