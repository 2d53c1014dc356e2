import { expect, test } from 'vitest';
import { guessLanguage } from '../../src/words/guess-language.ts';
import { loadPack } from '../../src/words/packs.ts';
import { languageOfScript } from '../../src/words/script-language.ts';

const entriesOf = (words: string) => words.split(', ').map((word) => ({ word }));

test.each([
  ['cat, dog, café', 'en'],
  ['table, lion, orange, train, pain', 'en'],
  ['sol, niño, mar', 'es'],
  ['el sol, la casa, los gatos', 'es'],
  ['perro, gato, casa, libro', 'es'],
  ['chat, chien, lapin, cheval, éléphant', 'fr'],
  ['écureuil, hérisson, crapaud, chevreuil', 'fr'],
  ['la pomme, le chien, l’eau', 'fr'],
  ['cœur, chat', 'fr'],
  ['der Hund, die Katze', 'de'],
  ['Straße, Haus', 'de'],
  ['il gatto, il cane', 'it'],
  ['blåbär, äpple', 'sv'],
  ['łąka, kot', 'pl'],
  ['κόσμος, γάτα', 'el'],
  ['ёлка, кот', 'ru'],
  ['їжак, кіт', 'uk'],
  ['מֶלֶךְ, בית', 'he'],
  ['पानी, घर', 'hi'],
  ['ねこ, 犬, 魚', 'ja'],
])('for an English speaker, "%s" is taken for %s', async (words, lang) => {
  expect(await guessLanguage(entriesOf(words), ['en'])).toBe(lang);
});

test.each([
  ['sol, mar', ['pt'], 'pt'],
  ['casa, cane, luna, gatto, tavolo, sedia', ['it', 'en'], 'it'],
  ['purée, canapé', ['en', 'fr'], 'fr'],
  ['котка, куче', ['bg'], 'bg'],
  ['horse, rabbit, window, kitchen', ['de'], 'en'],
])('"%s" for a speaker of %j is taken for %s', async (words, preferred, lang) => {
  expect(await guessLanguage(entriesOf(words), preferred)).toBe(lang);
});

test.each(['english', 'spanish', 'french', 'german'])(
  'the language of the %s pack is recognised',
  async (name) => {
    const { words, lang } = (await loadPack(name)).value;
    expect(await guessLanguage(words, ['en'])).toBe(lang);
  },
);

test('the script says nothing of a list that is mostly in Latin letters', () => {
  expect(languageOfScript(entriesOf('cat, кот'))).toBeUndefined();
});
