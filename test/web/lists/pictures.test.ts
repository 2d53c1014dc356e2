import { describe, expect, test } from 'vitest';
import { ok, refuse } from '../../../src/core/result.ts';
import { msg } from '../../../src/i18n/messages.ts';
import { decodeList, encodeList } from '../../../src/web/lists/list-link.ts';
import { withDraftPictures } from '../../../src/web/lists/media/draft-pictures.ts';
import { entriesFromPhotos } from '../../../src/web/lists/media/photo-entries.ts';
import { withDetails, withPhotos } from '../../../src/web/lists/named-list.ts';

const DOG = '84111340';
const OWN = 'a'.repeat(24);
const listOf = (...entries) => ({
  name: 'Pets',
  lang: 'en',
  entries: entries.map((word) => (word.word ? word : { word })),
});

test('a link carries built-in pictures, and leaves out the user’s own', () => {
  const link = encodeList(
    listOf({ word: 'dog', picture: DOG, sound: OWN }, { word: 'Rex', picture: OWN }),
  ).value;
  expect(decodeList(link).value.entries).toEqual([{ word: 'dog', picture: DOG }, { word: 'Rex' }]);
});

describe('a new list', () => {
  test('gets pictures by itself only if a third of its words have one', async () => {
    expect((await withDraftPictures(listOf('dog', 'why', 'how'), {})).entries[0].picture).toBe(DOG);
    const spellings = listOf('dog', 'why', 'how', 'who');
    expect(await withDraftPictures(spellings, {})).toEqual({
      entries: spellings.entries,
      matches: 1,
      isOn: false,
    });
  });

  test('follows the switch, and each choice', async () => {
    const list = listOf('dog', 'cat', 'Rex');
    const chosenPictures = [
      ['cat', null],
      ['Rex', OWN],
    ];
    expect((await withDraftPictures(list, { chosenPictures })).entries.map(({ picture }) => picture)).toEqual(
      [DOG, undefined, OWN],
    );
    expect((await withDraftPictures(list, { pictures: false, chosenPictures })).entries).toEqual(
      list.entries,
    );
  });

  test('from a list file keeps just the pictures that it came with', async () => {
    const list = listOf({ word: 'Rex', picture: OWN }, 'dog', 'cat');
    expect((await withDraftPictures(list, {})).entries).toEqual(list.entries);
  });
});

describe('photos', () => {
  const files = (...names) => names.map((name) => new File([], name));
  const read = (photos, save = async () => ok(OWN)) => entriesFromPhotos(photos, save, () => {});

  test('become words in order of name, and a repeat is reported', async () => {
    const { entries, problems } = await read(files('shop 10.jpg', '.DS_Store', 'shop 9.jpg', 'Shop 9.png'));
    expect(entries.map(({ word }) => word)).toEqual(['shop 9', 'shop 10']);
    expect(problems).toMatchObject([{ message: expect.stringMatching(/Shop 9\.png.*same name/) }]);
  });

  test('that were saved before the store filled are kept', async () => {
    const save = async ({ name }) => (name === 'a.jpg' ? ok(OWN) : refuse('not-saved', msg('Full.')));
    const { entries, problems } = await read(files('a.jpg', 'b.jpg', 'c.jpg'), save);
    expect(entries).toEqual([{ word: 'a', picture: OWN }]);
    expect(problems).toMatchObject([{ message: expect.stringContaining('2 photos were not added') }]);
  });

  test('past the limit are refused before any is read', async () => {
    const { entries, problems } = await read(files(...Array.from({ length: 501 }, (_, at) => `${at}.jpg`)));
    expect([entries.length, problems[0].message]).toEqual([0, expect.stringContaining('at most 500')]);
  });

  test('go to the words that a list has, and add the others', () => {
    const list = listOf({ word: 'Rex', clue: 'ours' });
    expect(
      withPhotos(list, [
        { word: 'rex', picture: OWN },
        { word: 'Tom', picture: DOG },
      ]).value.entries,
    ).toEqual([
      { word: 'Rex', clue: 'ours', picture: OWN },
      { word: 'Tom', picture: DOG },
    ]);
  });
});

test('removing one detail keeps the others', () => {
  const list = listOf({ word: 'dog', picture: DOG, sound: OWN });
  expect(withDetails(list, 'dog', { picture: undefined }).value.entries).toStrictEqual([
    { word: 'dog', sound: OWN },
  ]);
  expect(withDetails(list, 'cat', { picture: DOG })).toMatchObject({ ok: false });
});
