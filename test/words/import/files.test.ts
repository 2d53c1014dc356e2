import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { MAX_LIST_BYTES } from '../../../src/words/import/limits.ts';
import { fixture, read, refusal, workbook } from './reading.ts';

const hex = (digits: string) => Buffer.from(digits, 'hex');

describe('encodings', () => {
  test('Excel’s Western code page keeps œ and ’', async () => {
    expect(await read(fixture('cuisine-1252.csv'))).toMatchObject({
      pairs: ['œuf ¦ Dur; ou à la coque', 'crème ¦ Elle vient d’une vache', 'poêle ¦ Pour les crêpes'],
      title: 'Dans la cuisine',
      doubts: ['encoding'],
    });
  });

  test('Excel’s Unicode text', async () => {
    const { pairs } = await read(fixture('tiere-utf16.txt'));
    expect(pairs).toEqual(['Bär ¦ Schläft im Winter', 'Möwe ¦ Fliegt am Meer']);
  });

  test.each(['owl\nbúho', 'сова\nёж', 'γάτα'])('%j in UTF-16, with and without a mark', async (text) => {
    for (const mark of ['', '\uFEFF']) {
      const bytes = Buffer.from(mark + text, 'utf16le');
      expect((await read(bytes)).pairs).toEqual(text.split('\n'));
      expect((await read(bytes.swap16())).pairs).toEqual(text.split('\n'));
    }
  });

  test.each([
    [{ lang: 'pl' }, 'bff3b377', 'żółw'],
    [{ lang: 'ru-RU' }, 'f1eee1e0eae0', 'собака'],
    [{ lang: 'el' }, 'e3dcf4e1', 'γάτα'],
    [{ lang: 'tr' }, '6bfdfe', 'kış'],
    [{ encoding: 'macintosh' }, '6361668e', 'café'],
  ])('with %j', async (settings, bytes, word) => {
    expect((await read(hex(bytes), settings)).pairs).toEqual([word]);
  });

  test('Cyrillic in a code page asks for its language', async () => {
    expect(await refusal(hex('f1eee1e0eae0'))).toMatchObject({ code: 'unknown-encoding', setting: 'lang' });
  });

  test('an unknown encoding is refused', async () => {
    expect(await refusal(strToU8('owl'), { encoding: 'morse' })).toMatchObject({ setting: 'encoding' });
  });

  test('one bad byte in UTF-8 spoils only its line', async () => {
    const bytes = Buffer.concat([strToU8('búho\nniño\ncaf'), hex('e9')]);
    expect(await read(bytes)).toMatchObject({ pairs: ['búho', 'niño'], skipped: [{ line: 3 }] });
  });
});

describe('refusals', () => {
  test.each(['', ' \n\t\n', '\uFEFF', ',,\n,,', '# Only a title', 'Word,Clue\n'])(
    '%j is empty',
    async (text) => {
      expect((await refusal(strToU8(text))).code).toBe('empty-list');
    },
  );

  test.each([
    ['PDF', strToU8('%PDF-1.7\nowl')],
    ['.xls', hex('d0cf11e0a1b11ae1')],
    ['PNG', hex('89504e470d0a1a0a')],
    ['JPEG', hex('ffd8ffe0')],
    ['PowerPoint', zipSync({ 'ppt/presentation.xml': strToU8('<p/>') })],
    ['zip archive', zipSync({ 'words.txt': strToU8('owl') })],
    ['.rtf', strToU8('{\\rtf1\\ansi owl}')],
    ['web page', strToU8('<!DOCTYPE html><p>owl')],
    ['binary', Uint8Array.from({ length: 999 }, (_, index) => (index * 37) % 256)],
    ['binary', new Uint8Array(100)],
  ])('%s is named', async (kind, bytes) => {
    expect(await refusal(bytes)).toMatchObject({
      code: 'not-a-list',
      message: expect.stringContaining(kind),
    });
  });

  test('200,000 entries are read, and one more is refused', async () => {
    const words = Array.from({ length: 200_000 }, (_, index) => `w${index}`).join('\n');
    expect((await read(words)).entries).toHaveLength(200_000);
    expect((await refusal(`${words}\nowl`)).code).toBe('too-many-entries');
  });

  test('the size limit counts bytes', async () => {
    expect((await refusal(new Uint8Array(MAX_LIST_BYTES + 1))).code).toBe('list-too-large');
    expect((await refusal('é'.repeat(MAX_LIST_BYTES / 2 + 1))).code).toBe('list-too-large');
  });

  test('a workbook that unzips past the limit is refused, whatever size it declares', async () => {
    const size = MAX_LIST_BYTES + 1;
    const archive = Buffer.from(workbook({ A1: 'owl' }, { 'xl/sharedStrings.xml': new Uint8Array(size) }));
    expect((await refusal(archive)).code).toBe('list-too-large');
    const declared = Buffer.alloc(4);
    declared.writeUInt32LE(size);
    archive.writeUInt32LE(10, archive.indexOf(declared));
    archive.writeUInt32LE(10, archive.indexOf(declared));
    expect((await refusal(archive)).code).toBe('list-too-large');
  });

  test('a cell in the far corner of a sheet is refused', async () => {
    expect((await refusal(workbook({ A1: 'owl', XFD1048576: 'bat' }))).code).toBe('list-too-large');
  });

  test('a workbook that is cut short is refused', async () => {
    expect((await refusal(fixture('seaside.xlsx').subarray(0, 3000))).code).toBe('damaged-list');
  });
});
