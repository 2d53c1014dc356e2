import { expect, test } from 'vitest';
import { readList } from '../../../src/words/import/read-list.ts';
import { listToCsv } from '../../../src/words/write-csv.ts';

const read = async (text, options = {}) => (await readList(new TextEncoder().encode(text), options)).value;

test.each([
  ['Palabra', 'Pista'],
  ['Mot', 'Indice'],
  ['Wort', 'Hinweis'],
  ['Palavra', 'Dica'],
  ['Resposta', 'Pergunta'],
  ['كلمة', 'تلميح'],
  ['الكلمة', 'الدليل'],
  ['الإجابة', 'السؤال'],
])('the headings %s and %s name their columns, in either order', async (word, clue) => {
  const entries = [
    { word: 'Week 4', clue: 'one' },
    { word: 'sun', clue: 'two' },
  ];
  expect((await read(`${clue},${word}\none,"Week 4"\ntwo,sun\n`)).entries).toEqual(entries);
  expect(await read(listToCsv(entries, 'pt', [word, clue]))).toMatchObject({ entries, lang: 'pt' });
});

test('a legacy reading takes an Arabic header for an entry, as release 0.1 did', async () => {
  const text = 'كلمة,تلميح\nقمر,يضيء في الليل\nبحر,ماء مالح\n';
  const wordsOf = async (options) => (await read(text, options)).entries.map(({ word }) => word);
  expect(await wordsOf({})).toEqual(['قمر', 'بحر']);
  expect(await wordsOf({ legacy: true })).toEqual(['كلمة', 'قمر', 'بحر']);
});
