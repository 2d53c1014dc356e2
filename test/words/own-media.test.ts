import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { checkInputSize } from '../../src/words/import/limits.ts';
import { readList } from '../../src/words/import/read-list.ts';
import { writeListFile } from '../../src/words/list-file.ts';
import { encodeMedia } from '../../src/words/media-json.ts';
import { checkOwnMedia, ownMediaId } from '../../src/words/own-media.ts';
import { checkPhoto, checkPhotoSize, storedSize, wordOfFileName } from '../../src/words/photo.ts';
import { makeRecording } from '../../src/words/recording.ts';
import { png, toneFile, toneSamples } from '../support/media.ts';

const RED = [255, 0, 0, 255];
const SVG = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
const FILE = readFileSync(new URL('fixtures/list-file-1.json', import.meta.url));
const edited = (change) => JSON.stringify({ ...JSON.parse(String(FILE)), ...change });

describe('a photo', () => {
  test('is judged by its content and its size, before it is decoded', () => {
    expect(checkPhoto(png(4, RED))).toEqual({ ok: true, value: 'png' });
    expect(checkPhoto(png(1, RED, 20_000))).toMatchObject({ code: 'too-large' });
    for (const bytes of [SVG, Buffer.alloc(0), png(4, RED).subarray(0, 18), toneFile(0.1)]) {
      expect(checkPhoto(bytes)).toMatchObject({ code: 'not-a-photo' });
    }
    expect([40e6, 40e6 + 1].map((size) => checkPhotoSize(size).ok)).toEqual([true, false]);
  });

  test('is made smaller but never larger', () => {
    expect(storedSize({ width: 4000, height: 3000 })).toEqual({ width: 1024, height: 768 });
    expect(storedSize({ width: 1, height: 9000 })).toEqual({ width: 1, height: 1024 });
    expect(storedSize({ width: 30, height: 20 })).toEqual({ width: 30, height: 20 });
  });

  test('gives its name to the word', () => {
    const names = ['Aunt_Mary.JPG', 'St. Ives.jpeg', 'Zoe\u0308.png', 'No. 10'];
    expect(names.map(wordOfFileName)).toEqual(['Aunt Mary', 'St. Ives', 'Zoë', 'No. 10']);
  });
});

describe('a recording', () => {
  test('loses the silence around it, but for a fifth of a second, and is made louder', () => {
    const { bytes } = makeRecording(toneSamples(1, 3)).value;
    expect((bytes.length - 44) / 44_100).toBeCloseTo(1.4, 2);
    expect(Math.max(...new Int16Array(bytes.buffer, 44)) / 0x7fff).toBeCloseTo(0.9, 2);
  });

  test('is refused if silent or too long, and the longest can be stored', () => {
    expect(makeRecording(toneSamples(1, 0, 0.001))).toMatchObject({ code: 'silent' });
    expect(makeRecording(toneSamples(11))).toMatchObject({ code: 'too-long' });
    const { bytes } = makeRecording(toneSamples(10)).value;
    expect(checkOwnMedia(ownMediaId(bytes), bytes).ok).toBe(true);
  });
});

test('stored media is only JPEG or WAV, whole, and under its own id', () => {
  for (const bytes of [SVG, png(4, RED), toneFile(0.1).subarray(0, 100)]) {
    expect(checkOwnMedia(ownMediaId(bytes), bytes)).toMatchObject({ code: 'bad-media' });
  }
  expect(checkOwnMedia('0'.repeat(24), toneFile(0.1))).toMatchObject({ code: 'bad-media' });
  expect(checkOwnMedia(ownMediaId(toneFile(12)), toneFile(12))).toMatchObject({ code: 'too-large' });
});

describe('a list file', () => {
  test('of format 1 opens whole, and is written back the same', async () => {
    const { title, lang, entries, media } = (await readList(FILE)).value;
    expect({ title, lang }).toEqual({ title: 'Familie', lang: 'de' });
    expect(entries).toMatchObject([
      { word: 'Oma', clue: 'granny' },
      { word: 'Hund', picture: '84111340' },
    ]);
    expect([entries[0].picture, entries[0].sound].map((id) => media.get(id).type)).toEqual([
      'image/jpeg',
      'audio/wav',
    ]);
    const encoded = Object.fromEntries([...media].map(([id, file]) => [id, encodeMedia(file)]));
    expect(writeListFile({ name: title, lang, entries }, encoded)).toBe(String(FILE));
  });

  const sorted = JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(String(FILE))).sort()), null, 4);

  test.each([
    ['with sorted fields', sorted],
    ['with a field added in front', JSON.stringify({ note: 'mine', ...JSON.parse(String(FILE)) })],
    ['in UTF-16', Buffer.from(`\uFEFF${sorted}`, 'utf16le')],
  ])('%s keeps its pictures and recordings', async (_, input) => {
    const { entries, media } = (await readList(input)).value;
    expect(entries).toEqual(JSON.parse(String(FILE)).entries);
    expect(media.size).toBe(2);
  });

  test('with sorted fields may be as large as any other', () => {
    expect(checkInputSize(sorted, 100e6).ok).toBe(true);
  });

  test.each(['backup', 'homework', 'programme'])('is not confused with a %s file', async (parlour) => {
    const text = JSON.stringify({ format: 1, lists: [{ name: 'Owls' }], parlour });
    expect((await readList(text)).code).toBe('not-a-list');
  });

  test.each([
    ['cut short', FILE.subarray(0, -50), 'damaged'],
    ['newer', edited({ format: 2 }), 'too-new'],
    ['without words', edited({ entries: [] }), 'damaged'],
    ['with a changed byte', String(FILE).replace('/9j/4', '/9j/5'), 'bad-media'],
    ['with an SVG', edited({ media: { [ownMediaId(SVG)]: SVG.toString('base64') } }), 'bad-media'],
    [
      'with too many files',
      edited({
        entries: Array.from({ length: 501 }, (_, at) => ({
          word: `w${at}`,
          sound: String(at).padStart(24, '0'),
        })),
      }),
      'too-many-files',
    ],
  ])('%s is refused', async (_, input, code) => {
    expect(await readList(input)).toMatchObject({ ok: false, code });
  });

  test.each([{ format: '1' }, { name: null }, { entries: undefined }])(
    'with %o is refused in plain words',
    async (change) => {
      const { message } = await readList(edited(change));
      expect(message).toBe('This list file is damaged or cut short. Export the list again.');
    },
  );

  test('may be larger than other files', () => {
    const sizes = [
      [FILE, 100e6],
      [FILE, 400e6],
      ['otter', 100e6],
    ];
    expect(sizes.map(([start, size]) => checkInputSize(start, size).ok)).toEqual([true, false, false]);
  });
});
