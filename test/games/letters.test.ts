import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { hangmanWording } from '../../src/games/hangman/wording.ts';
import { codeFor, loadGame, openCode, startGame } from '../../src/index.ts';
import { masked, played, valueIn } from './playing.ts';

const ROWS = [
  ['en', 'fête', 'e', '-ê-e'],
  ['en', 'façade', 'c', '--ç---'],
  ['fr', 'élève', 'e', 'é-è-e'],
  ['fr', 'élève', 'é', 'é-è-e'],
  ['fr', 'élève', ['e\u0301'], 'é-è-e'],
  ['fr', 'garçon', 'c', '---ç--'],
  ['es', 'bebé', 'e', '-e-é'],
  ['fr', 'cœur', '', '-----'],
  ['fr', 'cœur', 'o', '-o---'],
  ['fr', 'Œuf', 'eo', 'OE--'],
  ['es', 'niño', 'n', 'n---'],
  ['es', 'niño', 'Ñ', '--ñ-'],
  ['es', 'pingüino', 'u', '----ü---'],
  ['de', 'Bär', 'a', '-ä-'],
  ['de', 'Straße', 's', 'S-----'],
  ['de', 'Straße', 'ß', '----ß-'],
  ['de', 'Straße', 'ẞ', '----ß-'],
  ['sv', 'åäöao', 'ao', '---ao'],
  ['sv', 'åäöao', 'å', 'å----'],
  ['sv', 'åäöao', 'äö', '-äö--'],
  ['tr', 'İIiı', 'i', 'İ-i-'],
  ['tr', 'İIiı', 'ı', '-I-ı'],
  ['tr', 'İIiı', 'I', '-I-ı'],
  ['tr', 'İIiı', 'İ', 'İ-i-'],
  ['el', 'κόσμος', 'σ', '--σ--ς'],
  ['el', 'κόσμος', 'ς', '--σ--ς'],
  ['el', 'γάτα', 'α', '-ά-α'],
  ['ru', 'синий', 'и', '-и-и-'],
  ['ru', 'синий', 'й', '----й'],
  ['ru', 'зелёный', 'е', '-е-ё---'],
  ['he', 'מֶלֶךְ', 'כ', '--ךְ'],
  ['he', 'מֶלֶךְ', ['ךְ'], '--ךְ'],
  ['en', 'ǣr', 'a', 'a--'],
  ['pl', 'łąka', 'la', '---a'],
  ['cs', 'čepice', 'c', '----c-'],
];

test.each(ROWS)('in %s, %s after "%s" shows %s, also from its puzzle code', (lang, word, guesses, board) => {
  const session = played('hangman', { lang, word }, guesses);
  const shared = valueIn(openCode(codeFor(session))).session;
  for (const move of guesses) shared.play(move);
  expect([masked(session), masked(shared)]).toEqual([board, board]);
});

test.each(ROWS)('in %s, %s can be won with the keys alone', (lang, word) => {
  const hits = played('hangman', { lang, word }).view.keys.filter(
    (key) => played('hangman', { lang, word }, [key]).view.lives === 6,
  );
  expect(played('hangman', { lang, word }, hits).status).toBe('won');
});

test('é and e are the same guess', () => {
  expect(played('hangman', { lang: 'fr', word: 'élève' }, 'é').play('E').code).toBe('already-tried');
});

test('ß is announced as itself, never as SS', () => {
  const session = played('hangman', { lang: 'de', word: 'Maus' }, 'ß');
  expect(hangmanWording.move(session.view, session.view)).toBe('No ß. 5 lives left.');
});

test('the strict setting makes every accent count', () => {
  const board = (moves) => masked(played('hangman', { lang: 'fr', word: 'élève', strict: true }, moves));
  expect(['e', 'é', 'è'].map(board)).toEqual(['----e', 'é----', '--è--']);
});

describe('the keys give nothing away', () => {
  test('a lone secret adds none, and its foreign letter shows from the start', () => {
    const session = played('hangman', { word: 'Straße' });
    expect([masked(session), session.view.keys.join('')]).toEqual(['----ß-', 'abcdefghijklmnopqrstuvwxyz']);
  });

  test('a list adds what any of its words needs, whichever is dealt', () => {
    for (const round of [0, 1]) {
      const session = played('hangman', { words: ['Straße', 'street'], seed: 'road', round });
      expect([masked(session), session.view.keys.at(-1)]).toEqual(['------', 'ß']);
    }
  });
});

describe('scripts whose characters are syllables', () => {
  const words = [...'あいうえおかきくけこ'];

  test.each([{ words, lang: 'ja' }, { words }, { word: '고양이' }])(
    'are refused by Hangman: %j',
    (options) => {
      expect(startGame('hangman', options).message).toMatch(/Latin, Greek or Cyrillic/);
    },
  );

  test('are played in Bingo', () => {
    expect(words).toContain(played('bingo', { words, lang: 'ja', size: 3 }, ['']).view.called[0]);
  });
});

describe('Hebrew vowel points', () => {
  test('add no key to a list', () => {
    expect(played('hangman', { words: ['מֶלֶךְ', 'דֶּרֶךְ'], lang: 'he' }).view.keys).toHaveLength(22);
  });

  test('need the second version of the rules, which other words do not', () => {
    const rulesOf = (options) => played('hangman', options).record().puzzle.rules;
    expect([rulesOf({ word: 'מלך', lang: 'he' }), rulesOf({ word: 'élève', lang: 'fr' })]).toEqual([2, 1]);
  });

  const saved = JSON.parse(
    readFileSync(new URL('../words/fixtures/hebrew-rules-1.json', import.meta.url), 'utf8'),
  );
  test.each(saved)(
    'replay as they did in a game and a code of release 0.1 (%#)',
    ({ record, code, status, view }) => {
      const shared = valueIn(openCode(code)).session;
      for (const move of record.moves) shared.play(move);
      for (const session of [valueIn(loadGame(record)).session, shared]) {
        expect(session.status).toBe(status);
        expect(session.view).toMatchObject(view);
      }
    },
  );
});
