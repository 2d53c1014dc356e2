import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { isPrintable } from '../../../src/core/text.ts';
import { readList } from '../../../src/words/import/read-list.ts';
import type { ListSettings } from '../../../src/words/import/word-list.ts';
import { listToCsv, toCsv } from '../../../src/words/write-csv.ts';
import { fixture, read } from './reading.ts';

const textOf = (pieces: string[], maxLength: number) =>
  fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength }).map((parts) => parts.join(''));
const distinct = <T extends { word: string }>(entry: fc.Arbitrary<T>, minLength: number) =>
  fc.uniqueArray(entry, { minLength, maxLength: 12, selector: ({ word }) => word.toLowerCase() });

const AWKWARD = [
  ...`aZñ😀 '"=+-@#•*,;:|1.<`,
  '1. ',
  ' - ',
  'word',
  'Clue',
  'Week 4',
  'sep=',
  '```',
  '<b>',
  '---',
];

describe('export', () => {
  const cell = textOf(AWKWARD, 5)
    .map((text) => text.replace(/ +/g, ' ').trim())
    .filter(Boolean);
  const entry = fc.record({ word: cell, clue: cell }, { requiredKeys: ['word'], noNullPrototype: true });

  test('any list reads back unchanged', async () => {
    const readsBack = fc.asyncProperty(distinct(entry, 1), async (entries) => {
      const list = await read(new TextEncoder().encode(listToCsv(entries, 'fr')));
      expect(list).toMatchObject({ skipped: [], notes: [], lang: 'fr' });
      expect(list.entries).toEqual(entries);
    });
    await fc.assert(readsBack, { numRuns: 200 });
  });

  test('a cell that could be a formula stays text', () => {
    expect(toCsv([['=1', '+1', '-1', '@a', '\tx', '\rx', 'a-b', -1]])).toBe(
      `\uFEFF"'=1","'+1","'-1","'@a","'\tx","'\rx",a-b,-1\r\n`,
    );
  });

  test('an export keeps its language', async () => {
    expect(await read(fixture('exported-2.csv'))).toMatchObject({
      pairs: ['purée ¦ Écrasée', 'canapé'],
      lang: 'fr',
    });
  });

  test('a list exported by the first release still opens', async () => {
    const { pairs } = await read(fixture('exported-1.csv'));
    expect(pairs).toEqual(['word ¦ a unit of speech', '=sum ¦ + and more', "'tis", '#tag ¦ one, "two"']);
  });
});

test('a list gives the same entries however it is typed and saved', async () => {
  const stem = textOf(['ba', 'ké', 'ño', 'lü', 'жи', 'ßa'], 3);
  const phrase = (joints: string[]) =>
    fc.oneof(
      stem,
      fc.tuple(stem, fc.constantFrom(...joints), stem).map((parts) => parts.join('')),
    );
  const entry = fc.record(
    { word: phrase([' ', '-', "'"]), clue: phrase([' ', '-', ', ']) },
    { noNullPrototype: true },
  );
  const style = fc.record({
    title: fc.constantFrom('', '# Title\n', 'Week 3 words:\n\n'),
    marker: fc.constantFrom('', '- ', '  * ', '•\t', 'N. ', 'N) '),
    separator: fc.constantFrom(' - ', ' – ', '—', ': ', '=', '\t', ';', ':::', ' | '),
    ending: fc.constantFrom('\n', '\r\n', '\r', '\n\n', ' \n'),
    form: fc.constantFrom('NFC', 'NFD'),
    encoding: fc.constantFrom<BufferEncoding>('utf8', 'utf16le'),
    mark: fc.constantFrom('', '\uFEFF'),
  });
  const same = fc.asyncProperty(distinct(entry, 2), style, async (entries, how) => {
    const lines = entries.map(
      ({ word, clue }, at) => how.marker.replace('N', `${at + 1}`) + word + how.separator + clue,
    );
    const text = (how.mark + how.title + lines.join(how.ending)).normalize(how.form);
    expect((await read(Buffer.from(text, how.encoding))).entries).toEqual(entries);
  });
  await fc.assert(same, { numRuns: 200 });
});

describe('fuzzing', () => {
  async function expectSound(input: Uint8Array | string, settings?: ListSettings) {
    const result = await readList(input, settings);
    if (!result.ok) {
      expect(isPrintable(result.message)).toBe(true);
      return;
    }
    const { entries, skipped, notes, grid, sheets, title = '' } = result.value;
    const cells = entries.flatMap(({ word, clue }) => (clue === undefined ? [word] : [word, clue]));
    expect(cells.length).toBeGreaterThan(0);
    expect(cells.filter((cell) => cell === '' || cell !== cell.trim().normalize('NFC'))).toEqual([]);
    const shown = [
      ...cells,
      ...grid.rows.flatMap((row) => row.cells),
      ...sheets,
      title,
      ...skipped.map((s) => s.text),
      ...notes.map((n) => n.message),
    ];
    expect(shown.filter((text) => !isPrintable(text))).toEqual([]);
    expect((await read(listToCsv(entries, 'fr'))).entries).toEqual(entries);
  }

  test('any text, with any settings, gives sound entries or a refusal', async () => {
    const pieces = [
      ...AWKWARD,
      ...'\n\n\n\n\t\r\u001B\u202E\u0301\uD800()\\',
      '#separator:',
      '#html:true\n',
      '&#7;',
    ];
    const column = fc.constantFrom('1', '2', '9', 'word', 'none', 'all', '');
    const settings = fc.record(
      {
        separator: fc.constantFrom('tab', 'none', 'space', ',', '"', '\n', '(', '\\', ']', '-'),
        wordColumn: column,
        clueColumn: column,
        header: fc.boolean(),
        startRow: fc.integer({ min: 1, max: 4 }),
        lang: fc.constantFrom('en', '??'),
      },
      { requiredKeys: [] },
    );
    const text = fc
      .array(fc.constantFrom(...pieces), { maxLength: 40, size: 'max' })
      .map((parts) => parts.join(''));
    await fc.assert(fc.asyncProperty(text, fc.oneof(fc.constant({}), settings), expectSound), {
      numRuns: 400,
    });
  });

  const names = readdirSync(new URL('fixtures', import.meta.url)).filter((name) => !name.startsWith('.'));
  const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 3 });
  const damaged = (name: string, edits: [number, number][]) => {
    const bytes = Uint8Array.from(fixture(name));
    for (const [at, byte] of edits) bytes[at % bytes.length] = byte;
    return bytes;
  };

  test.each(names)('so does %s with damaged bytes', async (name) => {
    await fc.assert(
      fc.asyncProperty(changes, (edits) => expectSound(damaged(name, edits))),
      { numRuns: 10 },
    );
  });

  test('a damaged workbook never gives other words', async () => {
    const { entries } = await read(fixture('seaside.xlsx'));
    const sameOrRefused = fc.asyncProperty(changes, async (edits) => {
      const result = await readList(damaged('seaside.xlsx', edits));
      if (result.ok) expect(result.value.entries).toEqual(entries);
    });
    await fc.assert(sameOrRefused, { numRuns: 60 });
  });

  // A changed byte of a zip fails its checksum, so these edits are made to the XML inside it.
  test.each([
    ['garden.xlsx', 'xl/worksheets/sheet2.xml'],
    ['garden.xlsx', 'xl/workbook.xml'],
    ['garden.ods', 'content.xml'],
    ['trees.docx', 'word/document.xml'],
    ['birds.odt', 'content.xml'],
  ])('so does %s with pieces of %s moved or changed', async (name, part) => {
    const parts = unzipSync(fixture(name));
    const tokens = strFromU8(parts[part])
      .split(/(<[^>]*>)/)
      .filter(Boolean);
    const value = fc.constantFrom('', '0', '-1', '1e99', '1.5', 'NaN', '99999999999', 'ZZZ9', '&#7;');
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(), value), { minLength: 1, maxLength: 4 });
    const isSound = fc.asyncProperty(edits, (chosen) => {
      const changed = [...tokens];
      for (const [from, to, text] of chosen) {
        const token = tokens[from % tokens.length];
        if (from % 3 === 0) changed[to % tokens.length] += token;
        else changed[from % tokens.length] = token.replace(/"[A-Z]?\d+"/g, `"${text}"`);
      }
      return expectSound(zipSync({ ...parts, [part]: strToU8(changed.join('')) }, { level: 0 }));
    });
    await fc.assert(isSound, { numRuns: 25 });
  });

  test('so does any JSON, and any playlist', async () => {
    const key = fc.constantFrom('word', 'clue', 'words', 'name', 'Birds', '__proto__', 'lang');
    const json = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom('owl', '', '\u0007', 7, null, true),
        fc.array(tie('value'), { maxLength: 3 }),
        fc.dictionary(key, tie('value'), { maxKeys: 3 }),
      ),
    })).value;
    await fc.assert(
      fc.asyncProperty(json, (value) => expectSound(JSON.stringify({ list: value }))),
      { numRuns: 150 },
    );
    const playlist = textOf(
      ['#EXTINF:', '\n', ',', '"', ' - ', '/', '01 ', 'owl', '.mp3', '%', 'file://', '%0A'],
      20,
    );
    await fc.assert(
      fc.asyncProperty(playlist, (text) => expectSound(`#EXTM3U\n${text}`)),
      { numRuns: 100 },
    );
  });

  test('no line is lost without a word about it', async () => {
    const shape = fc.constantFrom(
      'W',
      'W - a clue',
      '- W',
      '7. W',
      'W,x',
      'W\tx',
      'W: x, y',
      '"W',
      '| W |',
      'W;',
      ',W',
      '',
    );
    const accounted = fc.asyncProperty(fc.array(shape, { minLength: 2, maxLength: 9 }), async (shapes) => {
      const names = shapes.map((_, at) => `zz${'abcdefghi'[at]}`);
      const result = await readList(shapes.map((line, at) => line.replace('W', names[at] ?? '')).join('\n'));
      if (!result.ok) return;
      const { entries, skipped, title, notes } = result.value;
      const told = JSON.stringify([entries, skipped, title, notes]);
      const lost = names.filter((name, at) => shapes[at] !== '' && !told.includes(name));
      if (!notes.some(({ setting }) => setting.endsWith('Column'))) expect(lost).toEqual([]);
    });
    await fc.assert(accounted, { numRuns: 300 });
  });
});
