import * as v from 'valibot';
import { expect, test } from 'vitest';
import { bulls } from '../../src/games/bulls/rules.ts';
import { hangman } from '../../src/games/hangman/rules.ts';
import { DETAIL_FIELDS, entryFromTuple, entryOf, entryToTuple, isSameEntry } from '../../src/words/entry.ts';
import { entrySchema } from '../../src/words/entry-schema.ts';

const FULL = { word: 'otter', clue: 'it swims', picture: '12345678', sound: '0123456789abcdef01234567' };

test('a tuple is the word and then its clue, as released links and packs hold it', () => {
  expect(entryToTuple({ word: 'otter', clue: 'it swims' })).toEqual(['otter', 'it swims']);
  expect(entryToTuple({ word: 'otter', clue: '' })).toEqual(['otter']);
  expect(entryFromTuple(['otter'])).toStrictEqual({ word: 'otter' });
});

test('every detail survives copying, the tuple and the schema', () => {
  expect(Object.keys(FULL)).toEqual(['word', ...DETAIL_FIELDS]);
  expect(entryOf({ ...FULL, lives: 6 } as never)).toStrictEqual(FULL);
  expect(entryFromTuple(JSON.parse(JSON.stringify(entryToTuple(FULL))))).toStrictEqual(FULL);
  expect(v.parse(entrySchema, FULL)).toStrictEqual(FULL);
});

test.each(DETAIL_FIELDS)('entries that differ in their %s are not the same', (field) => {
  expect(isSameEntry(FULL, { ...FULL })).toBe(true);
  expect(isSameEntry(FULL, { ...FULL, [field]: 'another' })).toBe(false);
});

test.each([hangman, bulls])('a $id code has a place for every detail', (game) => {
  expect(game.codeFields).toEqual(expect.arrayContaining([...DETAIL_FIELDS]));
});
