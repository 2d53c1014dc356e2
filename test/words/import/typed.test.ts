import { describe, expect, test } from 'vitest';
import { fixture, read } from './reading.ts';

describe('words without clues', () => {
  test.each([
    ['line endings of every kind', 'cat\rdog\r\n\r\nfish\n'],
    ['stray commas and spaces', ' cat,\n\u00A0dog ;\nfish\u200B,,'],
    ['one line', 'cat,, dog,fish ,'],
    ['one line with semicolons', 'cat; dog; fish'],
    ['one row of a spreadsheet', 'cat\tdog\tfish'],
    ['quoted words', '"cat", "dog", "fish"'],
    ['a label on the line', 'Week 3 words: cat, dog, fish'],
    ['a label above', 'Week 3 words:\ncat\ndog\nfish'],
    ['a title above one line', 'Pets\n\ncat, dog, fish'],
    ['a title and a blank line', 'Pets\n\ncat\ndog\nfish'],
    ['an underlined title', 'Pets\n====\ncat\ndog\nfish'],
    ['headings between', '# Pets\ncat\n## More\ndog\nWeek 2\nfish'],
    ['numbers', '1. cat\n2)dog\n(3) fish'],
    ['bare numbers', '1 cat\n2 dog\n3 fish'],
    ['numbers side by side', '1. cat   2. dog\t3. fish'],
    ['letters', 'a) cat\nb) dog\nc) fish'],
    ['bullets from Word', '•\tcat\no\tdog\n\uF0A7\tfish'],
    ['bullets from Google Docs', '* cat\n   * dog\n● fish'],
    ['tick boxes', '- [ ] cat\n- [x] dog\n☐ fish'],
    ['a worksheet', 'Our pets\nName: ______\n1. cat\n2. dog\n3. fish'],
    ['a code fence', '```text\ncat\ndog\nfish\n```\n'],
  ])('%s', async (_, text) => {
    expect((await read(text)).pairs).toEqual(['cat', 'dog', 'fish']);
  });

  test.each([
    [['mother-in-law', 'pre- and post-war', '1914–18', '10:30']],
    [['Hello, how are you?', 'good morning', 'thank you']],
    [['3. Oktober', 'Ostern', 'E. coli']],
    [['C#', 'F#', 'Java']],
    [['Happy New Year', 'Merry Christmas', "rock 'n' roll"]],
    [['A', "A's", 'AAA', 'word', 'clue']],
    [['Week 1', 'Week 2', 'Week 3']],
  ])('%j stay whole', async (words) => {
    expect((await read(words.join('\n'))).pairs).toEqual(words);
  });

  test('words that run over several lines are all taken, with a note', async () => {
    const text = 'oak, ash, elm\nyew, fir';
    expect(await read(text)).toMatchObject({
      pairs: ['oak', 'ash', 'elm', 'yew', 'fir'],
      doubts: ['wordColumn'],
    });
    expect((await read(text, { wordColumn: '1', clueColumn: 'none' })).pairs).toEqual(['oak', 'yew']);
    expect((await read('Week 1: oak, ash\nWeek 2: elm, yew')).pairs).toEqual(['oak', 'ash', 'elm', 'yew']);
  });

  test('a hyphen that may be a bullet is noted, and can be kept', async () => {
    expect(await read('-ing\n-ed')).toMatchObject({ pairs: ['ing', 'ed'], doubts: ['separator'] });
    expect((await read('-ing\n-ed', { separator: 'none' })).pairs).toEqual(['-ing', '-ed']);
  });
});

describe('words with clues', () => {
  const expected = ['ice cream ¦ cold, sweet', 'T-shirt ¦ a short-sleeved top'];
  const separators = [
    ' - ',
    ' – ',
    '—',
    ' -',
    '- ',
    '--',
    ': ',
    ' : ',
    ':',
    '=',
    ' = ',
    ' -> ',
    ' → ',
    '\t',
    '\t\t',
  ];

  test.each([...separators, ';', ',', ', ', '|', ':::', ' ## ', '<>', '/', '*', '_', '~', '...', '    '])(
    'split at %j',
    async (separator) => {
      const text = `ice cream${separator}cold, sweet\nT-shirt${separator}a short-sleeved top`;
      expect((await read(text)).pairs).toEqual(expected);
    },
  );

  test.each([
    ['\t', ';'],
    [' - ', ';'],
    [':::', '|||'],
    [' - ', '\n\n'],
    [' = ', ';\n'],
  ])('Quizlet with %j in a card and %j between cards', async (inside, between) => {
    const text = `ice cream${inside}cold, sweet${between}T-shirt${inside}a short-sleeved top${between}`;
    expect((await read(text)).pairs).toEqual(expected);
  });

  test.each([
    ['uno,one;dos,two', ['uno ¦ one', 'dos ¦ two']],
    ['owl - wise: they say\nbat\nelk - big - very', ['owl ¦ wise: they say', 'bat', 'elk ¦ big - very']],
    ['noon: 12:00 - midday\ndusk:\ndawn: early', ['noon ¦ 12:00 - midday', 'dusk', 'dawn ¦ early']],
    ['owl - wise\nbat: blind\nelk = big', ['owl ¦ wise', 'bat ¦ blind', 'elk ¦ big']],
    ['der Tag, -e = day\ndie Uhr, -en = clock', ['der Tag, -e ¦ day', 'die Uhr, -en ¦ clock']],
    ['3 + 4 = 7\n2 + 2 = 4', ['3 + 4 ¦ 7', '2 + 2 ¦ 4']],
    ['owl (wise)\nbat (blind)', ['owl ¦ wise', 'bat ¦ blind']],
    ['**owl:** wise\n**bat** blind\n_elk_ - a ___ deer', ['owl ¦ wise', 'bat ¦ blind', 'elk ¦ a ___ deer']],
    ['Night - Week 3\n\nowl - wise\nbat - blind', ['owl ¦ wise', 'bat ¦ blind']],
    ['Night\nowl - wise\nbat - blind', ['owl ¦ wise', 'bat ¦ blind']],
    ['1\towl - wise\n2\tbat - blind', ['owl ¦ wise', 'bat ¦ blind']],
    ['sein = to be, to exist', ['sein ¦ to be, to exist']],
  ])('%j', async (text, pairs) => {
    expect((await read(text)).pairs).toEqual(pairs);
  });

  test('Markdown with headings, bold and mixed markers', async () => {
    expect(await read(fixture('space.md'))).toMatchObject({
      title: 'Space',
      skipped: [],
      pairs: [
        'moon ¦ goes round us',
        'shooting star ¦ not a star at all',
        'black hole ¦ nothing gets out, not even light',
        'nebula',
      ],
    });
  });

  test('a doubtful separator is noted, and a setting settles it', async () => {
    expect(await read('uno-one\ndos-two')).toMatchObject({
      pairs: ['uno-one', 'dos-two'],
      doubts: ['separator'],
    });
    expect(await read('uno-one\ndos-two', { separator: '-' })).toMatchObject({
      pairs: ['uno ¦ one', 'dos ¦ two'],
      doubts: [],
    });
    const films = 'Up\nRocky: The Return\nCars';
    expect((await read(films)).doubts).toEqual(['separator']);
    expect((await read(films, { separator: 'none' })).pairs).toEqual(films.split('\n'));
    expect((await read('oak ash elm', { separator: 'space' })).pairs).toEqual(['oak', 'ash', 'elm']);
  });

  test('a first line that could be a title or a word is noted either way', async () => {
    const text = 'Tiere\nHund - dog\nKatze - cat';
    expect(await read(text)).toMatchObject({
      pairs: ['Tiere', 'Hund ¦ dog', 'Katze ¦ cat'],
      doubts: ['startRow'],
    });
    expect((await read(text, { header: true })).pairs).toEqual(['Hund ¦ dog', 'Katze ¦ cat']);
    expect((await read('Pets\n\ncat\ndog')).doubts).toEqual(['startRow']);
    expect((await read('Pets\n\ncat\ndog', { header: false })).pairs).toEqual(['Pets', 'cat', 'dog']);
  });
});

describe('skipped lines', () => {
  test('each has its number and its reason', async () => {
    const lines = [
      'owl - wise',
      '',
      'OWL',
      '= lost',
      '???',
      'b\u0007t',
      'x'.repeat(101),
      `elk - ${'y'.repeat(501)}`,
    ];
    const { pairs, skipped } = await read([...lines, '#later', 'bat - blind'].join('\n'));
    expect(pairs).toEqual(['owl ¦ wise', 'bat ¦ blind']);
    expect(skipped.map(({ line, reason }) => `${line} ${reason}`)).toEqual([
      '3 repeats a word on line 1',
      '4 has no word',
      '5 has no letters or digits',
      '6 holds a control character',
      '7 has a word of more than 100 characters',
      '8 has a clue of more than 500 characters',
      '9 is a comment',
    ]);
    expect(skipped[3]?.text).toBe('b\uFFFDt');
  });

  test('repeats are found across accents typed two ways, and by the language’s own capitals', async () => {
    expect((await read('cafe\u0301\nCAFÉ\ncafe')).pairs).toEqual(['café', 'cafe']);
    expect((await read('ısı\nISI\nisi', { lang: 'tr' })).pairs).toEqual(['ısı', 'isi']);
    expect((await read('Maße\nMasse')).pairs).toEqual(['Maße', 'Masse']);
  });
});
