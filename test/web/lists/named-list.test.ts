import { expect, test } from 'vitest';
import { suggestName, withEntries, withEntry, withoutWord } from '../../../src/web/lists/named-list.ts';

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

test('a list is named by its title or its file, and otherwise by the date', () => {
  expect(suggestName('Farm animals', 'week-3.csv')).toBe('Farm animals');
  expect(suggestName(undefined, 'week-3.csv')).toBe('week-3');
  expect(suggestName(undefined, undefined, new Date(2030, 2, 9, 14, 5))).toMatch(
    /^Word list, Mar 9.* 2:05 PM$/,
  );
});
