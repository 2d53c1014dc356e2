import { describe, expect, test } from 'vitest';
import { filterForHangman } from '../../src/games/hangman/puzzle.ts';
import { answerByPlace, placesByWord } from '../../src/games/hangman/spelling.ts';
import { hangmanWording } from '../../src/games/hangman/wording.ts';
import { teamStanding } from '../../src/play/teams.ts';
import { masked, played, secretOf, valueIn } from './playing.ts';

const hangman = (word, moves = '', options = {}) => played('hangman', { word, ...options }, moves);

describe('a letter', () => {
  test.each([
    ['BANANA', 'a', '-A-A-A'],
    ['PYTHON', 'nop', 'P---ON'],
    ['ISO9000', '', '---9000'],
    ["jack-o'-lantern 2", '', "------'-------- 2"],
    ['banana', 'A', '-a-a-a'],
  ])('%s after "%s" shows %s, with no life lost', (word, guesses, board) => {
    const session = hangman(word, guesses);
    expect([masked(session), session.view.lives]).toEqual([board, 6]);
  });

  test('spaces, hyphens, apostrophes and digits are not hidden', () => {
    expect(hangman("a b-c'd1").view.letters).toEqual([null, ' ', null, '-', null, "'", null, '1']);
  });

  test('z, z, 7, ab on PYTHON lose one life, and then get three different refusals', () => {
    const session = hangman('PYTHON', 'z');
    const refusals = ['z', '7', 'ab'].map((move) => session.play(move));
    expect(refusals.map(({ code }) => code)).toEqual(['already-tried', 'not-a-letter', 'not-one-letter']);
    expect(new Set(refusals.map(({ message }) => message)).size).toBe(3);
    expect(session.view).toMatchObject({ lives: 5, wrong: ['z'] });
  });

  test.each([
    ['', 'not-one-letter'],
    [':', 'not-a-letter'],
    ['²', 'not-a-letter'],
    ['ж', 'not-a-letter'],
    ['P', 'already-tried'],
    [':word', 'not-a-word'],
    [':word 123', 'not-a-word'],
    [':word a\u001b[2J', 'not-a-word'],
    [`:word ${'œ'.repeat(900)}`, 'bad-move'],
    [':dance', 'unknown-command'],
  ])('refusal %# is for the right reason', (move, code) => {
    expect(hangman('python', 'p').play(move)).toMatchObject({ ok: false, code });
  });
});

describe('the end', () => {
  test('is a win when all letters show, also on the last life', () => {
    expect(hangman('ox', 'abcdeox')).toMatchObject({ status: 'won', answer: 'ox', view: { lives: 1 } });
  });

  test.each([1, 6, 9, 25])('is a loss after %i misses, and not before', (lives) => {
    const misses = 'abcdefghijklmnopqrstuvwxy'.slice(0, lives);
    expect(hangman('z', misses.slice(1), { lives })).toMatchObject({ status: 'playing', answer: undefined });
    expect(hangman('z', misses, { lives })).toMatchObject({
      status: 'lost',
      answer: 'z',
      view: { letters: [null] },
    });
  });
});

describe('the whole word', () => {
  test.each([
    ['Ice cream', 'ICE-CREAM'],
    ['ice cream', 'icecream'],
    ['forêt', 'foret'],
    ['cœur', 'coeur'],
    ['coeur', 'cœur'],
    ['ISO9000', 'iso'],
    ['ISO9000', 'iso 9000'],
    ['oʼclock', "o'clock"],
    ["o'clock", 'oʼclock'],
  ])('%s is won by "%s"', (word, guess) => {
    const session = hangman(word, [`:word ${guess}`]);
    expect([session.status, session.view.lives]).toEqual(['won', 6]);
  });

  test.each([
    ['walrus', 'walnut'],
    ['walrus', 'wal'],
    ['ISO9000', 'iso9001'],
  ])('%s is not "%s", which costs a life and shows nothing', (word, guess) => {
    const { view } = hangman(word, [`:word ${guess}`]);
    expect(view).toMatchObject({ lives: 5, wrong: [], letters: hangman(word).view.letters });
  });

  test('costs no second life when it is only punctuated differently', () => {
    expect(hangman('walrus', [':word sea lion']).play(':word Sea-Lion').code).toBe('already-tried');
  });

  test('of one letter does not use up that letter', () => {
    expect(masked(hangman('banana', [':word a', 'a']))).toBe('-a-a-a');
  });
});

test.each([
  ['elephant', 'an 8-letter word'],
  ['crocodile', 'a 9-letter word'],
  ['caterpillar', 'an 11-letter word'],
  ['polar bear', 'a 9-letter phrase'],
])('%s is announced as %s', (word, text) => {
  expect(hangmanWording.opening(hangman(word).view)).toBe(`I am thinking of ${text}.`);
});

describe('a list', () => {
  test('deals each word with its own clue', () => {
    const words = [
      { word: 'owl', clue: 'Hoots' },
      { word: 'cow', clue: 'Moos' },
    ];
    for (const round of [0, 1]) {
      const { answer, view } = played('hangman', { words, seed: 'farm', round }, [':giveup']);
      expect(words).toContainEqual({ word: answer, clue: view.clue });
    }
  });

  test('reports what cannot be played, and deals the rest', () => {
    const words = ['1984', 'cat', '猫', 'CAT'];
    const { usable, unusable } = valueIn(filterForHangman({ words }));
    expect(usable).toEqual([{ word: 'cat' }]);
    expect(unusable.map(({ word }) => word)).toEqual(['1984', '猫']);
    expect(secretOf('hangman', { words })).toBe('cat');
  });

  test('in Turkish keeps KIR and kir, which are different words', () => {
    expect(valueIn(filterForHangman({ words: ['KIR', 'kir', 'KİR'], lang: 'tr' })).usable).toHaveLength(2);
  });

  test('may hold whatever the list reader lets through', () => {
    const word = `a${'🎈'.repeat(99)}`;
    expect(secretOf('hangman', { words: [word] })).toBe(word);
  });
});

test('teams guess in turn, score the places that they uncover, and take turns to open', () => {
  const { view } = hangman('banana', 'azn');
  expect(teamStanding(view, 2, 0)).toEqual({ points: [5, 0], turn: 1 });
  expect(teamStanding(view, 3, 1)).toEqual({ points: [2, 3, 0], turn: 1 });
});

test('a lost word is spelled out place by place, where a letter takes two', () => {
  const { view, answer } = played('hangman', { word: 'le cœur', lang: 'fr' }, ['r', ':giveup']);
  expect(answerByPlace(view, answer)).toEqual([...'le coeur']);
  expect(placesByWord(view)).toEqual([
    [0, 1],
    [3, 4, 5, 6, 7],
  ]);
});
