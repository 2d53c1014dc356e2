import { describe, expect, test } from 'vitest';
import { fixture, read, refusal, workbook } from './reading.ts';

describe('CSV and TSV', () => {
  test.each([
    'owl,wise\nbat,blind',
    'sep=;\nowl;wise\nbat;blind',
    'Pista;Palabra\nwise;owl\nblind;bat',
    'Question,Answer\nwise,owl\nblind,bat',
    'Nr.\tBegriff\tErklärung\n1\towl\twise\n\t\t\n2\tbat\tblind',
    '#,Mot (FR),Définition\n1,owl,wise\n2,bat,blind',
    'word_id,English word,Meaning\nw1,owl,wise\nw2,bat,blind',
    'Night, week 3\nClass,Oak\n\nWord,Clue\nowl,wise\nbat,blind',
    ',,\n,owl,wise\n,bat,blind',
    '17,2025-01-05,owl,wise\n23,2025-01-06,bat,blind',
    '1. owl\twise\n2. bat\tblind',
    'owl, "wise"\n"bat" ,"blind"',
    'Word,Clue\nowl,wise\nWeek 2,\nbat,blind',
    '# Night\n\n| Animal | Trait |\n|---|:-:|\n| **owl** | wise |\n| bat | blind |',
    'Word - Clue\nowl - wise\nbat - blind',
  ])('%j', async (text) => {
    expect((await read(text)).pairs).toEqual(['owl ¦ wise', 'bat ¦ blind']);
  });

  test('a header, quotes and further columns', async () => {
    expect(await read(fixture('weather.csv'))).toMatchObject({
      pairs: ['drizzle ¦ Light, fine rain', 'sleet ¦ Half snow', 'heat wave ¦ Days of "phew"', 'gale'],
      grid: { startRow: 2, wordColumn: 1, clueColumn: 2 },
      notes: [],
    });
  });

  test('line numbers count the lines inside quotes', async () => {
    const { pairs, skipped } = await read('owl,"very,\n\nwise"\n,lost\nbat,blind');
    expect(pairs).toEqual(['owl ¦ very, wise', 'bat ¦ blind']);
    expect(skipped).toEqual([{ line: 4, text: ',lost', reason: 'has no word' }]);
  });

  test('a stray quote never swallows the lines after it', async () => {
    expect((await read('owl\t"Who" it asks\nbat\t"blind"')).pairs).toEqual([
      'owl ¦ "Who" it asks',
      'bat ¦ blind',
    ]);
    expect(await read('owl,"wise\nbat,blind')).toMatchObject({
      pairs: ['bat ¦ blind'],
      skipped: [{ line: 1 }],
    });
  });

  test('a single column may have a cell of two lines', async () => {
    expect((await read('"barn\nowl"\nbat')).pairs).toEqual(['barn owl', 'bat']);
  });

  test('an unquoted comma stays in its clue', async () => {
    expect((await read('Word,Clue\nowl,wise, they say')).pairs).toEqual(['owl ¦ wise, they say']);
  });

  test('entries that merely resemble a header are kept', async () => {
    expect((await read('term,a part of the year\nowl,wise')).entries).toHaveLength(2);
    expect((await read('owl,wise\nword,definition\nbat,blind')).entries).toHaveLength(3);
    expect((await read('Hund,Tier\nRose,Blume\nWort,Bedeutung')).entries).toHaveLength(3);
    expect((await read('week,semana\nowl,búho')).entries).toHaveLength(2);
    expect((await read('question, answer, owl')).entries).toHaveLength(3);
    expect(await read('palabra,word\nbúho,owl')).toMatchObject({
      pairs: ['búho ¦ owl'],
      doubts: ['startRow'],
    });
    expect((await read('palabra,word\nbúho,owl', { header: false })).entries).toHaveLength(2);
  });

  test('columns are chosen by name or number, and a guess is noted', async () => {
    const text = 'Español,English,Deutsch\nbúho,owl,Eule';
    const guessed = await read(text);
    expect(guessed.pairs).toEqual(['búho ¦ owl']);
    expect(guessed.notes.find(({ setting }) => setting === 'wordColumn').message).toContain('Deutsch');
    expect(await read(text, { wordColumn: 'deutsch', clueColumn: '1' })).toMatchObject({
      pairs: ['Eule ¦ búho'],
      notes: [],
    });
    expect((await read(text, { wordColumn: '2', clueColumn: 'none' })).pairs).toEqual(['owl']);
    expect((await read('uno = one\ndos = two', { wordColumn: '2' })).pairs).toEqual([
      'one ¦ uno',
      'two ¦ dos',
    ]);
    expect((await read('a\tb\nc\td', { wordColumn: 'all' })).pairs).toEqual(['a', 'b', 'c', 'd']);
  });

  test('a column that cannot serve is refused, naming the setting', async () => {
    const text = fixture('weather.csv');
    expect(await refusal(text, { wordColumn: 'mot' })).toMatchObject({
      setting: 'wordColumn',
      message: expect.stringContaining('2 ("word")'),
    });
    expect(await refusal(text, { clueColumn: '0' })).toMatchObject({ setting: 'clueColumn' });
    expect(await refusal(text, { wordColumn: '2', clueColumn: 'word' })).toMatchObject({
      code: 'same-column',
    });
    expect(await refusal('Word,Clue\n,wise')).toMatchObject({ code: 'empty-list', setting: 'wordColumn' });
  });
});

describe('workbooks', () => {
  test('blank rows, columns and sheets, a title, numbers and dates', async () => {
    expect(await read(fixture('seaside.xlsx'))).toMatchObject({
      title: 'At the seaside',
      sheets: ['Empty', 'Seaside', 'Bosque'],
      doubts: ['sheet'],
      skipped: [{ line: 8, reason: 'has no word' }],
      pairs: [
        'crab ¦ Walks sideways',
        'rock pool ¦ Left behind by the tide',
        '1066 ¦ A year of landings',
        'café ¦ 0.3',
        'regatta ¦ 2025-07-05',
      ],
    });
  });

  test.each(['bosque', '3'])('sheet %s', async (sheet) => {
    expect(await read(fixture('seaside.xlsx'), { sheet })).toMatchObject({
      pairs: ['roble ¦ oak', 'búho ¦ owl'],
      doubts: ['startRow'],
    });
  });

  test('an unknown sheet is refused with the names', async () => {
    expect(await refusal(fixture('seaside.xlsx'), { sheet: '4' })).toMatchObject({
      setting: 'sheet',
      message: expect.stringContaining('"Bosque"'),
    });
  });

  test('a typed list in one column, and words along one row', async () => {
    expect((await read(workbook({ B2: '1. owl - wise', B3: '2. bat' }))).pairs).toEqual([
      'owl ¦ wise',
      'bat',
    ]);
    expect((await read(workbook({ A1: 'oak', B1: 'ash', C1: 'elm' }))).pairs).toEqual(['oak', 'ash', 'elm']);
  });
});

describe('Anki', () => {
  test('its own columns, HTML and sounds are left out', async () => {
    expect(await read(fixture('anki-export.txt'))).toMatchObject({
      pairs: ['mela ¦ apple (fruit)', 'caffè ¦ coffee <3'],
      notes: [],
    });
  });

  test.each([
    ['#separator:Semicolon\n#html:false\nless;a <b> c', 'less ¦ a <b> c'],
    ['#separator:Pipe\n#columns:Back|Front\nwise|owl', 'owl ¦ wise'],
    ['#separator:tab\nBack\tFront\nwise\towl', 'owl ¦ wise'],
    ['#separator:tab\n#guid column:4\n#tags column:1\nbirds\towl\twise\tq7#Lm]2xPa', 'owl ¦ wise'],
    ['#separator:tab\n#guid column:1\n#tags column:4\nowl\twise\tbirds\tq7#Lm]2xPa', 'owl ¦ wise'],
    ['#separator:tab\n#guid column:1\nowl\tq7#Lm]2xPa\twise', 'owl ¦ wise'],
    ['#separator:tab\n#html:true\nowl,wise&nbsp;bird', 'owl ¦ wise bird'],
    ['#separator:tab\nowl\tit {{c1::hoots::verb}}', 'owl ¦ it hoots'],
    ['owl\twise<br>bird', 'owl ¦ wise bird'],
  ])('%j', async (text, pair) => {
    expect((await read(text)).pairs).toEqual([pair]);
  });

  test('a note that is only a picture is reported', async () => {
    const { skipped } = await read('#separator:tab\n#html:true\nowl\twise\n<img src="bat.png">\tblind');
    expect(skipped).toMatchObject([{ line: 4, reason: 'has no word' }]);
  });
});

describe('KVTML', () => {
  test('version 2', async () => {
    expect(await read(fixture('parley.kvtml'))).toMatchObject({
      pairs: ['róża ¦ Ma kolce & pachnie', 'łopata ¦ spade'],
      skipped: [{ line: 18, text: 'hedge', reason: 'has no word' }],
      title: 'Ogród',
      lang: 'pl-PL',
    });
    const english = await read(fixture('parley.kvtml'), { wordColumn: 'English', clueColumn: 'none' });
    expect(english.pairs).toEqual(['rose', 'spade', 'hedge']);
  });

  test('version 1, in the encoding that it declares', async () => {
    expect(await read(fixture('version-1.kvtml'))).toMatchObject({
      pairs: ['soñar ¦ to dream', 'reír'],
      title: 'Verbos',
      lang: 'es',
    });
  });

  test.each([
    '<kvtml>\n<e><o>owl</e></kvtml>',
    '<!DOCTYPE kvtml [<!ENTITY a "owl">]><kvtml><e><o>&a;</o></e></kvtml>',
    `<kvtml>${'<a>'.repeat(50_000)}`,
  ])('damage is refused (%#)', async (text) => {
    expect((await refusal(text)).code).toBe('damaged-list');
  });
});

test('a wide header may have a name that is not known', async () => {
  const text = 'Country,Capital,Continent,Remarks\nFrance,Paris,Europe,seen\nPeru,Lima,America,seen';
  expect((await read(text)).pairs).toEqual(['France ¦ Paris', 'Peru ¦ Lima']);
});
