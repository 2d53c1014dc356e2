import { readdirSync } from 'node:fs';
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { describe, expect, test } from 'vitest';
import { alphabetOf, characters, keysFor } from '../../src/words/alphabet.ts';
import { DEFAULT_PACK, localPack } from '../../src/words/default-pack.ts';
import { defaultPackFor, LEVELS, loadPack, PACKS, packsFor } from '../../src/words/packs.ts';
import { ALL_PICTURE_PACKS } from '../../src/words/picture-packs.ts';
import { STARTER_WORDS } from '../../src/words/starter-pack.ts';
import { dailyWordsIn } from '../games/daily-words.ts';

async function wordsOf(name, level?) {
  const pack = await loadPack(name, level);
  if (!pack.ok) throw new Error(pack.message);
  return pack.value.words;
}

function plain(text) {
  return text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '').replace(/œ/g, 'oe').replace(/ß/g, 'ss');
}

function holdsWord({ word, clue }) {
  return plain(clue).includes(plain(word));
}

/** Whether the clue holds the word, even inside another, or a word that starts with its stem. */
function givesAway({ word, clue }) {
  const [whole, text] = [plain(word), plain(clue)];
  const stem = whole.replace(/(ing|ers?|ist|or|e?s|[aeoy])$/, '');
  // A short stem begins many unrelated words, so it counts only with a plain ending.
  const sameStem = new RegExp(`(^|\\P{L})${stem}${stem.length < 4 ? '(e|es|ed|er|ing)\\b' : ''}`, 'u');
  return text.includes(whole) || sameStem.test(text);
}

const blocklist = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
// The blocklist matches inside words. These were read and are harmless.
const HARMLESS = new Set(['cumpleaños']);

function blockedWords(text) {
  return text
    .split(/\P{L}+/u)
    .filter((word) => blocklist.hasMatch(word) && !HARMLESS.has(word.toLowerCase()));
}

const THEMES = PACKS.filter(({ name, lang }) => lang === 'en' && !['starter', 'english'].includes(name));

describe('the lint', () => {
  test.each([
    ['rain', 'You need a raincoat', true],
    ['baker', 'Someone who bakes', true],
    ['œuf', 'Des oeufs', true],
    ['baker', 'Someone who makes bread', false],
  ])('judges whether %s is given away by "%s"', (word, clue, expected) => {
    expect(givesAway({ word, clue })).toBe(expected);
  });

  test('notices a rude word', () => {
    expect(blockedWords('A load of shit')).toEqual(['shit']);
  });
});

const LANGUAGES = ['es', 'fr', 'de', 'pt', 'ar'];

const LISTS = await Promise.all([
  ...[...PACKS, ...ALL_PICTURE_PACKS].map(async ({ name, lang }) => ({
    name,
    lang,
    words: await wordsOf(name),
  })),
  ...['en', ...LANGUAGES].map(async (lang) => ({
    name: `daily-${lang}`,
    lang,
    words: (await dailyWordsIn(lang)).map(([word, clue]) => ({ word, clue })),
  })),
]);

describe.each(LISTS)('the list $name', ({ name, lang, words }) => {
  test('repeats no word, even with other accents, and no clue', () => {
    for (const texts of [words.map(({ word }) => plain(word)), words.map(({ clue }) => clue)]) {
      expect(texts.filter((text, at) => texts.indexOf(text) !== at)).toEqual([]);
    }
  });

  test('gives every word a short, tidy clue that does not give it away', () => {
    const isTidy = (text = '') => /^\S.{0,78}\S$/.test(text) && text === text.normalize('NFC');
    expect(words.filter(({ word, clue }) => !isTidy(word) || !isTidy(clue))).toEqual([]);
    expect(
      words.filter(/^(picture|daily)-/.test(name) || ['pt', 'ar'].includes(lang) ? holdsWord : givesAway),
    ).toEqual([]);
  });

  test('needs only the keys of its language, strict or not', () => {
    const used = [...new Set(words.flatMap(({ word }) => characters(word)))];
    for (const strict of [false, true]) {
      const { value: alphabet } = alphabetOf(lang, { strict });
      expect(used.filter((char) => !" -’'".includes(char) && keysFor(char, alphabet).length === 0)).toEqual(
        [],
      );
    }
  });
});

describe.each(PACKS)('the $name pack', ({ name }) => {
  test('has nothing on the blocklist', async () => {
    expect((await wordsOf(name)).flatMap(({ word, clue }) => blockedWords(`${word} ${clue}`))).toEqual([]);
  });

  test('is divided into three levels, each enough for a bingo card', async () => {
    const levels = await Promise.all(LEVELS.map((level) => wordsOf(name, level)));
    for (const words of levels) expect(words.length).toBeGreaterThanOrEqual(24);
    const sorted = (entries) => entries.map(({ word }) => word).sort();
    expect(sorted(levels.flat())).toEqual(sorted(await wordsOf(name)));
  });
});

describe('the packs together', () => {
  test('hold 1,000 English words in 12 themes', async () => {
    const themes = await Promise.all(THEMES.map(({ name }) => wordsOf(name)));
    expect(themes.length).toBeGreaterThanOrEqual(12);
    expect(themes.flat().length).toBeGreaterThanOrEqual(1000);
    expect(await wordsOf('english')).toEqual(themes.flat());
  });

  test.each(LANGUAGES)('hold 150 words in %s', async (lang) => {
    expect(await loadPack(defaultPackFor(lang) ?? '')).toMatchObject({ value: { lang } });
    expect((await wordsOf(defaultPackFor(lang))).length).toBeGreaterThanOrEqual(150);
  });

  test('leave no file unlisted', () => {
    const files = readdirSync(new URL('../../src/words/packs', import.meta.url));
    const listed = PACKS.filter(({ name }) => name !== 'english').map(({ name }) => `${name}.json`);
    expect(files.sort()).toEqual(listed.sort());
  });
});

describe('choosing a pack', () => {
  test('the starter words are the default pack, and suit every word game', async () => {
    expect(STARTER_WORDS).toEqual(await wordsOf(DEFAULT_PACK));
    expect(STARTER_WORDS.filter(({ word }) => !/^[a-z]{4,10}$/.test(word))).toEqual([]);
  });

  test('a language has a default pack only if one is written in it', () => {
    expect(['en', 'es-MX', 'FR', 'sv'].map(defaultPackFor)).toEqual([
      'starter',
      'spanish',
      'french',
      undefined,
    ]);
  });

  test('an interface deals from the pack of its language, and lists it first', () => {
    const packs = ['starter', 'spanish', 'french', 'german', 'portuguese', 'arabic', 'starter'];
    const locales = ['en', ...LANGUAGES, 'sv'];
    expect(locales.map((locale) => localPack(locale))).toEqual(packs);
    expect(locales.map((locale) => packsFor(locale)[0].name)).toEqual(packs);
  });

  test('an unknown name is refused with the names there are', async () => {
    const refusal = await loadPack('constructor');
    expect(refusal).toMatchObject({ ok: false, code: 'unknown-pack' });
    for (const { name } of PACKS) expect(refusal).toMatchObject({ message: expect.stringContaining(name) });
  });

  test('an unknown level is refused', async () => {
    expect(await loadPack('starter', 'expert' as never)).toMatchObject({ code: 'unknown-level' });
  });
});

test('a name or level that is not text is refused like any other', async () => {
  expect(await loadPack(undefined)).toMatchObject({ ok: false, code: 'unknown-pack' });
  expect(await loadPack('food', 3)).toMatchObject({ ok: false, code: 'unknown-level' });
});
