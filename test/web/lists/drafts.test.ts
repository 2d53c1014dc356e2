import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { draftsSchema } from '../../../src/web/lists/draft-schema.ts';
import { chooseClueColumn, chooseWordColumn, withNewTable } from '../../../src/web/lists/grid-choices.ts';

const stored = (name: string) =>
  JSON.parse(readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8')).data;

test('drafts of both formats open whole', () => {
  expect(v.parse(draftsSchema, stored('drafts-1.json'))).toEqual({
    '': { text: 'owl - hoots', settings: {} },
  });
  expect(v.parse(draftsSchema, stored('drafts-2.json'))).toEqual(stored('drafts-2.json'));
});

test.each([
  ['words in a free column', chooseWordColumn, 0, 1, 2, '3', '2'],
  ['words in the column of clues', chooseWordColumn, 0, 1, 1, '2', '1'],
  ['words where every cell was one', chooseWordColumn, 'all', undefined, 1, '2', 'none'],
  ['clues in a free column', chooseClueColumn, 0, 1, 2, '1', '3'],
  ['clues in their own column', chooseClueColumn, 0, 1, 1, '1', 'none'],
  ['clues in the column of words', chooseClueColumn, 0, 2, 0, '3', '1'],
  ['clues in the column of words, with none before', chooseClueColumn, 0, undefined, 0, '2', '1'],
])('a tap for %s', (_, choose, wordColumn, clueColumn, tapped, word, clue) => {
  expect(choose({ wordColumn, clueColumn }, tapped)).toEqual({ wordColumn: word, clueColumn: clue });
});

test('another sheet resets the row and the columns, but not the language', () => {
  const settings = { lang: 'fr', startRow: 3, wordColumn: '2', clueColumn: '1' };
  expect(withNewTable(settings, { sheet: 'Two' })).toEqual({ lang: 'fr', sheet: 'Two' });
});
