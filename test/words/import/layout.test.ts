import { describe, expect, test } from 'vitest';
import { matchesCard } from '../../../src/games/bingo/series.ts';
import { readLegacyEntries } from '../../../src/words/import/read-list.ts';
import { fixture, read, refusal } from './reading.ts';

const PAIRS = ['owl ¦ wise', 'bat ¦ blind', 'elk ¦ big'];
const BODY = 'owl,wise\nbat,blind\nelk,big';

describe('the first row', () => {
  test.each([
    ['Welsh,English', 'cy'],
    ['suomi,ruotsi', 'fi'],
    ['Kiingereza,Kiswahili', 'en'],
    ['日本語,英語', 'ja'],
    ['de,en', 'de'],
    ['Mot (FR),Sens', 'fr'],
    ['Spanish word,Meaning', 'es'],
    ['source,target', undefined],
    ['side_one,side_two', undefined],
    ['Beast,Trait', undefined],
  ])('%s is a header, in the language %s', async (header, lang) => {
    const list = await read(`${header}\n${BODY}`);
    expect([list.pairs, list.lang]).toEqual([PAIRS, lang]);
  });

  test.each(['Noël,Christmas', 'Lundi,Monday', 'name,nombre', 'polish,pulir'])(
    '%s is an entry, and is named',
    async (first) => {
      const list = await read(`${first}\n${BODY}`);
      expect(list.pairs).toEqual([first.replace(',', ' ¦ '), ...PAIRS]);
      expect(list.notes[0].message).toContain(first);
    },
  );

  test('of a typed list is an entry, even with capitals above lower case', async () => {
    const { entries } = await read('Marseille / Marseilles\nchat / cat\nchien / dog\npain / bread');
    expect(entries).toHaveLength(4);
  });

  test('of a list of languages is an entry', async () => {
    expect((await read('anglais,English\nallemand,German\nrusse,Russian')).entries).toHaveLength(3);
  });

  const TITLED = 'Night life;;\nBeast;Trait;Home\nOwl;Wise;Barn\nBat;Blind;Cave';
  test.each([{ header: true }, { startRow: 3 }, { startRow: 3, wordColumn: 'beast' }])(
    'below a title can be skipped with %j',
    async (settings) => {
      expect(await read(TITLED, settings)).toMatchObject({
        pairs: ['Owl ¦ Wise', 'Bat ¦ Blind'],
        title: 'Night life',
        skipped: [],
      });
    },
  );

  test('can be any line that the grid shows, also one that was taken for a title', async () => {
    const text = 'Farm animals:\n1. cow\n2. hen\n3. pig';
    expect((await read(text)).grid).toMatchObject({ startRow: 2, rows: [{ line: 1 }, { line: 2 }, {}, {}] });
    expect((await read(text, { startRow: 1 })).pairs).toEqual(['Farm animals', 'cow', 'hen', 'pig']);
    expect((await read(text, { startRow: 3 })).pairs).toEqual(['hen', 'pig']);
    expect(await refusal(text, { startRow: 5 })).toMatchObject({ setting: 'startRow' });
  });

  test('can be the last row of a table', async () => {
    expect((await read(TITLED, { startRow: 4 })).pairs).toEqual(['Bat ¦ Blind']);
  });

  test('keeps the lines above it out of the guess at the separator', async () => {
    const { pairs } = await read('a,b\nc,d\ne,f\nowl = wise, old\nbat = blind', { startRow: 4 });
    expect(pairs).toEqual(['owl ¦ wise, old', 'bat ¦ blind']);
  });
});

describe('columns', () => {
  test.each([
    ['IDs', (at: number) => `7xK${at}aa93Qp${at}ZZ`],
    ['addresses', (at: number) => `https://example.org/${'abc'[at]}`],
    ['paths', (at: number) => `sounds/${'abc'[at]}.mp3`],
    ['numbers', (at: number) => `${at * 731 + 12}`],
    ['nearly nothing', (at: number) => (at === 1 ? 'rare' : '')],
  ])('of %s are neither words nor clues', async (_, cell) => {
    const rows = BODY.split('\n').map((row, at) => `${cell(at)}\t${row.replace(',', `\t${cell(at)}\t`)}`);
    expect((await read(rows.join('\n'))).pairs).toEqual(PAIRS);
  });

  test('of numbers give clues only in a typed list, or on request', async () => {
    expect((await read('owl,17\nbat,4')).pairs).toEqual(['owl', 'bat']);
    expect((await read('owl,17\nbat,4', { clueColumn: '2' })).pairs).toEqual(['owl ¦ 17', 'bat ¦ 4']);
    expect((await read('seven = 7\nten = 10')).pairs).toEqual(['seven ¦ 7', 'ten ¦ 10']);
  });

  test('are offered swapped where an artist’s other songs would be lost', async () => {
    const text = 'Tin Owls - Lanterns\nTin Owls - Slow River\nNorth Pier - Sky';
    const [{ suggestion }] = (await read(text)).notes;
    expect((await read(text, suggestion)).pairs).toEqual([
      'Lanterns ¦ Tin Owls',
      'Slow River ¦ Tin Owls',
      'Sky ¦ North Pier',
    ]);
  });
});

test.each([
  '% Night\nowl: wise\nbat: blind\n%% Day\nelk: big',
  '1. Night\n   a. owl - wise\n   b. bat - blind\n2. Day\n   a. elk - big',
  '1. Beasts\n\t1. owl - wise\n\t2. bat - blind\n\t3. elk - big',
  'Beasts\nowl - wise\n\nBeasts\nbat - blind\n\nBeasts\nelk - big',
  'Card 1\nowl\twise\nCard 2\nbat\tblind\nCard 3\nelk\tbig',
  'Word,Clue\nowl,wise\nWord,Clue\nbat,blind\nelk,big',
])('the headings in %j are not words', async (text) => {
  expect((await read(text)).pairs).toEqual(PAIRS);
});

test.each([
  ['- owl\n  - bat\n  - elk', ['owl', 'bat', 'elk']],
  ['1. owl\n   2. bat\n   3. elk', ['owl', 'bat', 'elk']],
  ['owl\nbat\nowl\nelk', ['owl', 'bat', 'elk']],
  ['le porte-clés\nla demi-heure\nle sous-sol', ['le porte-clés', 'la demi-heure', 'le sous-sol']],
  ['owl-a wise bird\nbat-a blind beast', ['owl ¦ a wise bird', 'bat ¦ a blind beast']],
])('%j loses no word', async (text, pairs) => {
  expect((await read(text)).pairs).toEqual(pairs);
});

describe('cards printed by release 0.1', () => {
  test('match its reading of their file, in which the header was a word', async () => {
    const file = fixture('printed-by-0.1.csv');
    const [legacy] = await readLegacyEntries(file, {});
    expect(matchesCard('60R9-HT60-001Q-YSXH', legacy)).toBe(true);
    expect(matchesCard('60R9-HT60-001Q-YSXH', (await read(file)).entries)).toBe(false);
  });

  // Each list of words is what that release gave.
  test.each([
    ['Noël,Christmas\nchat,cat\nchien,dog\npain,bread', ['chat', 'chien', 'pain']],
    ['la grand-mère\nle demi-frère', ['la grand', 'le demi']],
    ['% Part 1\nowl: wise\nbat: blind\nelk: big', ['% Part 1', 'owl', 'bat', 'elk']],
    ['/a/b/01 Owl.mp3\n/a/b/02 Bat.mp3', ['a/b/01 Owl.mp3', 'a/b/02 Bat.mp3']],
    [fixture('garden.xlsx'), ['stale', 'unused']],
  ])('have the words that it read (%#)', async (input, words) => {
    const [legacy] = await readLegacyEntries(input, {});
    expect(legacy.map(({ word }) => word)).toEqual(words);
  });
});
