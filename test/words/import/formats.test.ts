import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { sheetTable } from '../../../src/words/import/decode/sheets.ts';
import { dateFormatOf, numberText } from '../../../src/words/import/decode/xlsx-numbers.ts';
import { rowOfCells } from '../../../src/words/import/table.ts';
import { fixture, read, refusal, workbook } from './reading.ts';

// The garden, birds and trees fixtures were saved by LibreOffice.

test.each(['garden.xlsx', 'garden.ods'])(
  '%s: a hidden sheet, a title, a comment, a time and a formula',
  async (name) => {
    expect(await read(fixture(name))).toMatchObject({
      pairs: ['le râteau ¦ rake & hoe', 'rose ¦ rose', 'le goûter ¦ 3:30', 'la pelle ¦ spade'],
      title: 'In the garden',
      lang: 'fr',
      sheets: ['Garden'],
      grid: { startRow: 5 },
    });
    expect((await read(fixture(name), { sheet: 'old' })).pairs).toEqual(['stale', 'unused']);
  },
);

test('a sheet that is a chart is left out', async () => {
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const file = workbook(
    { A1: 'owl' },
    {
      'xl/workbook.xml': strToU8(
        '<workbook><sheets><sheet name="Chart" r:id="c"/><sheet name="One" r:id="a"/></sheets></workbook>',
      ),
      'xl/_rels/workbook.xml.rels': strToU8(
        `<Relationships><Relationship Id="c" Type="${type}/chartsheet" Target="chartsheets/sheet1.xml"/><Relationship Id="a" Type="${type}/worksheet" Target="/xl/worksheets/sheet1.xml"/></Relationships>`,
      ),
    },
  );
  expect(await read(file)).toMatchObject({ pairs: ['owl'], sheets: ['One'] });
});

test.each([
  ['20', undefined, 3.5 / 24, '3:30'],
  ['45', undefined, 210 / 86_400, '3:30'],
  ['18', undefined, 15.5 / 24, '3:30 PM'],
  ['164', '[h]:mm:ss', 27 / 24, '27:00:00'],
  ['164', 'dd/mm/yyyy', 36_526, '2000-01-01'],
  ['164', '0.0 "days"', 1.5, '1.5'],
])('in the number format %s %s, %d is %s', (id, code, value, text) => {
  expect(numberText(value, dateFormatOf(id, code), { is1904: false, legacy: false })).toBe(text);
});

describe.each(['docx', 'odt'])('a document saved as .%s', (type) => {
  test('with headings and lists', async () => {
    expect(await read(fixture(`birds.${type}`))).toMatchObject({
      pairs: [
        'heron ¦ tall and grey',
        expect.stringMatching(/^king.fisher ¦ a blue flash$/),
        'barn owl ¦ it screeches',
        'nightjar',
      ],
      title: 'Birds we know',
      skipped: [],
    });
  });

  test('with instructions and two tables', async () => {
    expect(await read(fixture(`trees.${type}`))).toMatchObject({
      pairs: ['oak ¦ It has acorns. It lives long.', 'silver birch ¦ Pale bark', 'yew'],
      title: 'Trees for Friday',
      skipped: [
        { text: 'Learn these at home.', reason: 'is outside the table' },
        { reason: 'looks like a heading' },
      ],
    });
  });
});

test('a Word document gives neither deleted text nor the second copy of a text box', async () => {
  const run = (text: string) => `<w:r><w:t>${text}</w:t></w:r>`;
  const box = `<w:p>${run('bat')}</w:p>`;
  const body = `<w:p><w:del>${run('xx')}</w:del><w:ins>${run('owl')}</w:ins></w:p><w:p><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></w:p>`;
  const file = zipSync({ 'word/document.xml': strToU8(`<w:document>${body}</w:document>`) });
  expect(await read(file)).toMatchObject({ pairs: ['owl', 'bat'], skipped: [] });
});

describe('JSON', () => {
  test.each([
    [
      [
        ['owl', 'wise'],
        ['bat', 'blind'],
      ],
    ],
    [
      [
        { id: 1, definition: 'wise', term: 'owl' },
        { id: 2, term: 'bat', definition: ['blind'] },
      ],
    ],
    [{ owl: 'wise', bat: 'blind' }],
    [{ owl: { meaning: 'wise' }, bat: { meaning: 'blind' } }],
    [{ wise: ['owl'], blind: ['bat'] }],
    [
      {
        title: 'Night',
        tags: ['a'],
        words: [
          { word: 'owl', hint: 'wise' },
          { word: 'bat', hint: 'blind' },
        ],
      },
    ],
    [
      {
        categories: [
          { name: 'wise', words: ['owl'] },
          { name: 'blind', words: ['bat'] },
        ],
      },
    ],
    [{ Birds: { owl: 'wise' }, Others: { bat: 'blind' } }],
  ])('%j', async (value) => {
    expect((await read(JSON.stringify(value, null, 1))).pairs).toEqual(['owl ¦ wise', 'bat ¦ blind']);
  });

  test('words alone, one object on each line, and the language', async () => {
    expect((await read('// Night\n["owl", "bat"]')).pairs).toEqual(['owl', 'bat']);
    expect((await read('{"word":"owl"}\n{"word":"bat"}\n')).pairs).toEqual(['owl', 'bat']);
    expect((await read('{"lang":"cy","words":["tylluan"]}')).lang).toBe('cy');
  });

  test('that is cut short is refused', async () => {
    expect((await refusal('["owl", "ba')).code).toBe('damaged-list');
  });
});

test.each([
  '#EXTM3U\n#EXTINF:201 group="a,b",Tin Owls - Slow River\nx.mp3\n#EXTINF:-1,North Pier - 99 Kites\nhttp://example.org/y',
  'C:\\Music\\Tin Owls\\First\\01 Slow River.flac\r\nC:\\Music\\North Pier - 99 Kites.mp3',
  'file:///a/Tin%20Owls%20-%20Slow%20River.m4a\nfile:///a/North%20Pier/B/02%20-%2099%20Kites.mp3',
  '"Track URI","Artist Name(s)","Album Name","Track Name"\n"a:b:1","Tin Owls","X","Slow River"\n"a:b:2","North Pier","Y","99 Kites"',
  'Track;Title;Artist\n1;Slow River;Tin Owls\n2;99 Kites;North Pier',
  'Path\nTin Owls - Slow River.mp3,,\nNorth Pier - 99 Kites.mp3,,',
  'Tin Owls\u00A0-\u00A0Slow River.mp3\nNorth Pier - 99 Kites.mp3',
  'Artist - Title\nTin Owls - Slow River.mp3\nNorth Pier - 99 Kites.mp3',
  '"C:\\Hits,1990\\Tin Owls - Slow River.mp3"\n"C:\\Hits,1990\\North Pier - 99 Kites.mp3"',
  'Friday\n#EXTM3U\n"#EXTINF:201,Tin Owls - Slow River",\nhttp://example.org/x\n#EXTINF:9,North Pier - 99 Kites,\ny.mp3',
])('the playlist %j gives titles and artists', async (text) => {
  expect((await read(text)).pairs).toEqual(['Slow River ¦ Tin Owls', '99 Kites ¦ North Pier']);
});

test.each([
  [
    'Blooket',
    '"Blooket\nImport Template",,,,,\nQuestion #,Question Text,Answer 1,"Answer 2\n(Optional)","Time Limit (sec)\n(Max: 300 seconds)","Correct Answer(s)\n(Only include Answer #)"\n1,Who: hoots?,hen,owl,20,2\n2,1 + 1 = ?,2,3,20,"1,2"\n3,,,,,',
  ],
  ['reordered', 'Correct,Answer 2,Answer 1,Question\n2.0,owl,hen,Who: hoots?\n1.0,3,2,1 + 1 = ?'],
  [
    'Gimkit',
    'Gimkit Spreadsheet Import Template,,\nQuestion,Correct Answer,Incorrect Answer 1\nWho: hoots?,owl,hen\n1 + 1 = ?,2,3',
  ],
  [
    'Kahoot',
    workbook({
      B2: 'Quiz template',
      B3: 'Add questions and answers.',
      B8: 'Question - max 120 characters',
      C8: 'Answer 1 - max 75 characters',
      D8: 'Answer 2 - max 75 characters',
      E8: 'Time limit (sec) – 5, 10 or 20 secs',
      F8: 'Correct answer(s) - choose at least one',
      A9: '1',
      B9: 'Who: hoots?',
      C9: 'hen',
      D9: 'owl',
      E9: '20',
      F9: '2',
      A10: '2',
      B10: '1 + 1 = ?',
      C10: '2',
      D10: '3',
      E10: '20',
      F10: '1',
      A11: '3',
    }),
  ],
])('a %s quiz gives each right answer, with its question for a clue', async (_, input) => {
  expect((await read(input)).pairs).toEqual(['owl ¦ Who: hoots?', '2 ¦ 1 + 1 = ?']);
});

test.each(['<?xml version="1.0" encoding="UTF-8"?><kvtml><e><o>dörr</o></e></kvtml>', '\xEF\xBB\xBFdörr'])(
  'Latin-1 that claims to be UTF-8 is read, with a note (%#)',
  async (text) => {
    expect(await read(Buffer.from(text, 'latin1'))).toMatchObject({ pairs: ['dörr'], doubts: ['encoding'] });
  },
);

describe('padding does not count towards the limits', () => {
  test.each([',,', '"",""'])('in CSV whose empty rows are %s', async (row) => {
    const list = await read(`Word,Clue\nowl,"wise,"\n${`${row}\n`.repeat(400_001)}OWL,`);
    expect(list).toMatchObject({ pairs: ['owl ¦ wise,'], skipped: [{ line: 400_004 }] });
  });

  test('in a sheet', async () => {
    expect((await read(workbook({ A1: 'owl', XFD2: '', A1048576: 'bat' }))).pairs).toEqual(['owl', 'bat']);
  });

  test('in an OpenDocument sheet, although repeated words do', async () => {
    const sheet = (text: string) => {
      const row = `<table-row number-rows-repeated="1000000"><table-cell number-columns-repeated="999"><p>${text}</p></table-cell></table-row>`;
      const xml = `<d><body><spreadsheet><table><table-row><table-cell><p>owl</p></table-cell></table-row>${row}</table></spreadsheet></body></d>`;
      return zipSync({ 'content.xml': strToU8(xml) });
    };
    expect((await read(sheet(''))).pairs).toEqual(['owl']);
    expect((await refusal(sheet('bat'))).code).toBe('list-too-large');
  });
});

test('a cover sheet of prose is passed over for the table after it', () => {
  const sheet = (name: string, rows: string[][]) => ({
    name,
    isHidden: false,
    rows: rows.map((cells, at) => rowOfCells(at + 1, cells)),
  });
  const table = sheet('Two', [
    ['owl', 'wise'],
    ['bat', 'blind'],
    ['elk', 'big'],
    ['ant', 'small'],
  ]);
  expect(sheetTable([sheet('One', [['Made for class 4']]), table], {}).value.rows).toBe(table.rows);
});

describe('a playlist', () => {
  test('has its headings reported, and the first as its title', async () => {
    expect(await read('Friday\nOwls - Rain.mp3\nSide B\nOwls - Snow.mp3\nHens - Sun.mp3')).toMatchObject({
      title: 'Friday',
      pairs: ['Rain ¦ Owls', 'Snow ¦ Owls', 'Sun ¦ Hens'],
      skipped: [{ line: 1 }, { line: 3, reason: 'looks like a heading' }],
    });
  });

  test.each([
    ['Songs\n10,000 Owls - Rain.mp3', ['Rain ¦ 10,000 Owls']],
    [
      'Artist,Title\nOwls, Hens & Co,Rain\nOwls,Hello, Kites',
      ['Rain ¦ Owls, Hens & Co', 'Hello, Kites ¦ Owls'],
    ],
  ])('%j keeps the commas in its names', async (text, pairs) => {
    expect((await read(text)).pairs).toEqual(pairs);
  });

  test('is not seen in a table that has a column of sounds', async () => {
    expect((await read('owl,001.mp3\nhen,002.mp3')).pairs).toEqual(['owl', 'hen']);
    expect((await read('owl,it hoots,owl.mp3\nhen,it clucks,hen.mp3')).pairs).toEqual([
      'owl ¦ it hoots',
      'hen ¦ it clucks',
    ]);
  });
});
