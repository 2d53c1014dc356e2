import { describe, expect, test } from 'vitest';
import { read } from './reading.ts';

describe('clues on the line below their words', () => {
  const short = 'perro\ndog\n\ngato\ncat\n\ncasa\nhouse\n';

  test('are taken as clues where they are sentences, with a note', async () => {
    const list = await read('owl\nIt hoots, at night\n\nsea lion\nIt barks and swims\n\nant\nA small worker');
    expect(list.pairs).toEqual([
      'owl ¦ It hoots, at night',
      'sea lion ¦ It barks and swims',
      'ant ¦ A small worker',
    ]);
    expect(list.doubts).toEqual(['separator']);
  });

  test('stay words where they could be, and the note says how to pair them', async () => {
    const list = await read(short);
    expect(list.entries).toHaveLength(6);
    expect(list.notes[0].message).toContain('"line"');
  });

  test.each([short, short.replaceAll('\n\n', '\n')])('are paired on request in %j', async (text) => {
    expect((await read(text, { separator: 'line' })).pairs).toEqual([
      'perro ¦ dog',
      'gato ¦ cat',
      'casa ¦ house',
    ]);
  });

  test('are not looked for where the gaps are uneven', async () => {
    expect((await read(`${short}pan\nbread\n`)).doubts).toEqual([]);
  });
});

test.each([
  ['cat, dog, fish, and bird.', ['cat', 'dog', 'fish', 'bird']],
  ['cat, dog, fish and chips', ['cat', 'dog', 'fish and chips']],
  ['but, or, and', ['but', 'or', 'and']],
  ['Mr., Mrs., Dr.', ['Mr.', 'Mrs.', 'Dr.']],
])('a list written as the sentence "%s" gives its words', async (text, words) => {
  expect((await read(text)).pairs).toEqual(words);
});

test.each([
  'cat - a pet\n"dog - barks, bites"\nowl - hoots\n',
  '"cat - a pet"\n"dog - barks, bites"\n"owl - hoots"\n',
  'Farm animals\n""\ncat - a pet\n"dog - barks, bites"\nowl - hoots\n',
])('a typed list that a spreadsheet saved as the one column %j is still split', async (text) => {
  const list = await read(text);
  expect([list.pairs, list.skipped]).toEqual([['cat ¦ a pet', 'dog ¦ barks, bites', 'owl ¦ hoots'], []]);
});
