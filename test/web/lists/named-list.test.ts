import { expect, test } from 'vitest';
import { guessLanguage } from '../../../src/web/lists/guess-language.ts';
import { withEntries, withEntry, withoutWord } from '../../../src/web/lists/named-list.ts';
import { loadPack } from '../../../src/words/packs.ts';

const entriesOf = (text) => text.split(', ').map((word) => ({ word }));
const list = { name: 'Pets', lang: 'en', entries: entriesOf('cat, dog') };

test('an edited word keeps its place, tidied, and a new one goes last', () => {
  expect(withEntry(list, { word: ' Cat ', clue: 'It  purrs' }, 'cat').value.entries).toEqual([
    { word: 'Cat', clue: 'It purrs' },
    { word: 'dog' },
  ]);
  expect(withEntry(list, { word: 'hen', clue: ' ' }).value.entries).toEqual(entriesOf('cat, dog, hen'));
});

test.each([
  [{ word: ' ' }, /Type the word/],
  [{ word: 'DOG' }, /"dog" is in the list already/],
  [{ word: 'a'.repeat(101) }, /at most 100/],
  [{ word: 'cat', clue: 'a'.repeat(501) }, /at most 500/],
])('edit %# is refused with its cause', (typed, cause) => {
  expect(withEntry(list, typed, 'cat').message).toMatch(cause);
});

test('more words join a list once each, up to the limit', () => {
  expect(withEntries(list, entriesOf('DOG, hen')).value.entries).toEqual(entriesOf('cat, dog, hen'));
  expect(withEntries(list, Array(199_999).fill({ word: 'hen' })).code).toBe('too-many-entries');
});

test('the last word cannot be removed', () => {
  expect(withoutWord(withoutWord(list, 'cat').value, 'dog').code).toBe('last-word');
});

test.each([
  ['cat, dog, café', 'en'],
  ['sol, niño, mar', 'es'],
  ['el sol, la casa, los gatos', 'es'],
  ['la pomme, le chien, l’eau', 'fr'],
  ['cœur, chat', 'fr'],
  ['der Hund, die Katze', 'de'],
  ['Straße, Haus', 'de'],
  ['blåbär, äpple', 'sv'],
  ['łąka, kot', 'pl'],
  ['κόσμος, γάτα', 'el'],
  ['ёлка, кот', 'ru'],
])('"%s" is taken for %s', (words, lang) => {
  expect(guessLanguage(entriesOf(words))).toBe(lang);
});

test("words with nothing to tell them by are taken for the user's own language", () => {
  expect(guessLanguage(entriesOf('sol, mar'), 'pt')).toBe('pt');
});

test.each(['english', 'spanish', 'french', 'german'])(
  'the language of the %s pack is recognised',
  async (name) => {
    const { words, lang } = (await loadPack(name)).value;
    expect(guessLanguage(words)).toBe(lang);
  },
);
