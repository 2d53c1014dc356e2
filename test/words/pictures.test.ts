import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { puzzleCode, sessionFromCode } from '../../src/core/puzzle-code.ts';
import { dealSession } from '../../src/core/session.ts';
import { seriesFor } from '../../src/games/bingo/puzzle.ts';
import { hangman } from '../../src/games/hangman/rules.ts';
import { loadMedia } from '../../src/terminal/load-media.ts';
import { loadPack } from '../../src/words/packs.ts';
import { ALL_PICTURE_PACKS, picturePackIn, picturePacksFor } from '../../src/words/picture-packs.ts';
import { guessPictureLanguage, withPictures } from '../../src/words/pictures/match.ts';
import { loadPictureNames, PICTURE_LANGUAGES } from '../../src/words/pictures/names.ts';
import { openPictureSearch } from '../../src/words/pictures/search.ts';
import { PICTURE_IDS } from '../../src/words/pictures/set.ts';

/** Saved lists and links hold this id, so it must never change. */
const DOG = '84111340';

const entries = (...words) => words.map((word) => ({ word }));
const pictureOf = async (word, lang) => (await withPictures([{ word }], lang))[0].picture;
const namesOf = (pictures) => pictures.map(({ name }) => name);

describe('matching by name', () => {
  test.each([
    ['Dog', 'en'],
    ['a dog', 'en-GB'],
    ['der HUND', 'de-AT'],
    ['el perro', 'es'],
    ['un chien', 'fr'],
    ['il cane', 'it'],
    ['كلب', 'ar'],
    ['الْكَلْب', 'ar-EG'],
    ['de hond', 'nl'],
    ['en hund', 'no'],
    ['pies', 'pl'],
    ['Собака', 'ru'],
    ['狗', 'zh'],
  ])('%s in %s is the dog', async (word, lang) => {
    expect(await pictureOf(word, lang)).toBe(DOG);
  });

  test.each([
    ['l’éléphant', 'fr', 'elephant'],
    ["l'oeuf", 'fr', 'egg'],
    ['FUSS', 'de', 'foot'],
    ['o leão', 'pt', 'lion'],
    ['lion', 'fr', 'lion'],
    ['gato', 'pt', 'cat'],
    ['sailing boat', 'en', 'sailboat'],
  ])('%s in %s is the %s', async (word, lang, english) => {
    expect(await pictureOf(word, lang)).toMatch(/^\d{8}$/);
    expect(await pictureOf(word, lang)).toBe(await pictureOf(english, 'en'));
  });

  test.each([
    ['pet', 'en'],
    ['dogs', 'en'],
    ['Hund', 'en'],
    ['die dog', 'en'],
    ['elephant', 'fr'],
    ['cancer', 'en'],
    ['dog', 'tr'],
    ['constructor', 'en'],
  ])('%s in %s gets no picture', async (word, lang) => {
    expect(await pictureOf(word, lang)).toBeUndefined();
  });

  test('a clue chooses nothing, and a picture that is set stays', async () => {
    const list = [
      { word: 'Rex', clue: 'dog' },
      { word: 'cat', picture: DOG },
    ];
    expect(await withPictures(list, 'en')).toEqual(list);
  });

  test('every language has a file, and finds nearly every picture by its name', async () => {
    const files = readdirSync(new URL('../../src/words/pictures/names', import.meta.url));
    expect(PICTURE_LANGUAGES).toEqual(
      files.map((name) => name.split('.')[0]).filter((name) => !name.includes('-')),
    );
    for (const lang of PICTURE_LANGUAGES) {
      const names = await loadPictureNames(lang);
      const found = await withPictures(entries(...namesOf(names)), lang);
      const wrong = names.filter(({ id }, at) => ![id, undefined].includes(found[at].picture));
      expect(wrong, lang).toEqual([]);
      expect(found.filter(({ picture }) => picture).length / names.length, lang).toBeGreaterThan(0.97);
    }
  });

  test('a list with no language is English, unless it is clearly another', async () => {
    expect(await guessPictureLanguage(entries('Hund', 'Katze', 'Pferd', 'weil'))).toBe('de');
    expect(await guessPictureLanguage(entries('chat', 'pain', 'because'))).toBe('en');
  });
});

describe('searching', () => {
  test('keywords and clues are offered', async () => {
    const search = await openPictureSearch(['de', 'en']);
    expect(namesOf(search.suggest({ word: 'der Apfel' })).slice(0, 2)).toEqual([
      'roter Apfel',
      'grüner Apfel',
    ]);
    expect(search.suggest({ word: 'Köter', clue: 'the dog' })[0].id).toBe(DOG);
    expect(search.suggest({ word: 'obwohl' })).toEqual([]);
  });

  test('typing finds the starts of words, without their accents', async () => {
    const search = await openPictureSearch(['fr']);
    expect(namesOf(search.find('ELEPH'))).toContain('éléphant');
    expect(search.find('(')).toEqual([]);
  });
});

describe('the set', () => {
  test('has nothing unfit for a primary class', async () => {
    const unfit = /\b(middle finger|cigarette|beer|wine|cocktail|pistol|dagger|bomb|coffin|love hotel|poo)\b/;
    expect(namesOf(await loadPictureNames('en')).filter((name) => unfit.test(name))).toEqual([]);
  });

  test('every picture is a plain drawing with no words in it', async () => {
    expect(PICTURE_IDS.length).toBeGreaterThan(1300);
    for (const id of PICTURE_IDS) {
      const svg = new TextDecoder().decode((await loadMedia(id)).bytes);
      expect(
        /^<svg .*<\/svg>$/.test(svg) && !/<(text|title|script|image|filter|\w+Gradient)/.test(svg),
        id,
      ).toBe(true);
    }
    expect(await loadMedia('00000000')).toBeUndefined();
  });
});

describe('picture packs', () => {
  test.each(ALL_PICTURE_PACKS)(
    '$name fills a card, with a different picture for each word',
    async ({ name }) => {
      const picturesOf = async (pack) =>
        (await loadPack(pack, 'easy')).value.words.map(({ picture }) => picture);
      const [pictures, english] = [await picturesOf(name), await picturesOf(picturePackIn(name, 'en'))];
      expect(pictures.length).toBeGreaterThanOrEqual(25);
      expect(new Set(pictures).size).toBe(pictures.length);
      expect(pictures.filter((id) => !PICTURE_IDS.includes(id) || !english.includes(id))).toEqual([]);
    },
  );

  test.each(['en', 'es', 'fr', 'de', 'pt', 'ar'])('come in ten themes in %s', (lang) => {
    expect(picturePacksFor(lang).map((pack) => pack.lang)).toEqual(Array(10).fill(lang));
  });

  test('are English under their plain names, and for a language that has none', async () => {
    expect(await loadPack('picture-food')).toMatchObject({ value: { lang: 'en' } });
    expect(['en', 'ar', 'sv'].map((lang) => picturePackIn('picture-food-es', lang))).toEqual([
      'picture-food',
      'picture-food-ar',
      'picture-food',
    ]);
  });
});

test('an Arabic search ignores the article and the hamza', async () => {
  const search = await openPictureSearch(['ar']);
  for (const text of ['أرنب', 'ارنب', 'الأرنب']) expect(search.find(text)[0].name).toBe('أرنب');
});

describe('pictures in games', () => {
  test('a Hangman code carries the picture, and the view has it but not the recording', () => {
    const { value: session } = dealSession(hangman, {
      words: [{ word: 'dog', picture: DOG, sound: 'a'.repeat(24) }],
    });
    expect(JSON.stringify(session.view)).not.toContain('aaaa');
    expect(sessionFromCode(hangman, puzzleCode(hangman, session.record().puzzle)).value.view.picture).toBe(
      DOG,
    );
  });

  test('an address is not an id', () => {
    expect(dealSession(hangman, { word: 'dog', picture: 'dog.png' })).toMatchObject({ code: 'bad-option' });
  });

  test('pictures do not change a card or its ID', async () => {
    const { words } = (await loadPack('picture-animals')).value;
    const idOf = (list) => seriesFor({ words: list }, 'seed').value.card(1).id;
    expect(idOf(words)).toBe(idOf(words.map(({ word }) => word)));
  });
});
