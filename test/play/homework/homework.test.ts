import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DEFAULT_SETTINGS, withGame } from '../../../src/play/homework/assignment.ts';
import {
  createAssignment,
  decodeAssignment,
  encodeAssignment,
} from '../../../src/play/homework/assignment-code.ts';
import { cardsOf } from '../../../src/play/homework/clue-bingo.ts';
import {
  currentWord,
  nextWord,
  playMove,
  skipPractice,
  startHomework,
  takeHint,
} from '../../../src/play/homework/progress.ts';
import { encodeResult, findResults, markResult } from '../../../src/play/homework/result.ts';
import { replayWord } from '../../../src/play/homework/words.ts';
import { assign, doHomework, ENTRIES, valueIn } from './pupil.ts';

const resultsIn = (text) => valueIn(findResults(text)).map(({ result }) => result);
const marksOf = (assignment, code) => markResult(assignment, valueIn(resultsIn(code)[0]));
const numbered = (count) =>
  Array.from({ length: count }, (_, n) => ({
    word: `w${[...String(n)].map((digit) => 'abcdefghij'[digit]).join('')}`,
    clue: `Clue ${n}`,
  }));

describe('an assignment', () => {
  test('keeps its words and settings in its code', () => {
    const entries = [{ word: 'Bär', clue: 'bear', picture: '12345678' }];
    const assignment = assign({ lives: 9, hints: true }, { due: '2027-01-08', lang: 'de', entries });
    expect(valueIn(decodeAssignment(valueIn(encodeAssignment(assignment))))).toEqual(assignment);
  });

  test('is refused wherever its code is cut, and if it is from a newer release', () => {
    const code = valueIn(encodeAssignment(assign()));
    for (let length = 0; length < code.length; length += 7) {
      expect(decodeAssignment(code.slice(0, length)).code).toBe('damaged');
    }
    expect(decodeAssignment(`2${code.slice(1)}`).code).toBe('too-new');
  });

  test('is not refused for a number that was left wrong under another game', () => {
    const bingo = withGame({ ...DEFAULT_SETTINGS, lives: undefined, limit: 12 }, 'bingo');
    expect(assign(bingo).settings).toMatchObject({ game: 'bingo', lives: 6, limit: 12 });
    const hangman = withGame({ ...DEFAULT_SETTINGS, game: 'bulls', lives: 9, limit: 99 }, 'hangman');
    expect(assign(hangman).settings).toMatchObject({ game: 'hangman', lives: 9, limit: 10 });
  });

  test('holds only the words that its game can use', () => {
    const entries = [...ENTRIES, { word: 'sheep' }];
    expect(assign({}, { entries }).entries).toHaveLength(5);
    for (const game of ['bulls', 'bingo']) expect(assign({ game }, { entries }).entries).toEqual(ENTRIES);
  });

  test.each([
    [{ lives: 0 }, {}, undefined, /Lives must be/],
    [{ game: 'bingo', callBy: 'picture' }, {}, undefined, /with a picture/],
    [{ game: 'bingo' }, {}, 2, /at least 3/],
    [{}, { due: '2027-02-30' }, undefined, /date/],
    [{}, { entries: numbered(201) }, undefined, /1 to 200/],
  ])('%o %# is refused with its cause', (settings, fields, count, cause) => {
    const draft = {
      title: 'A',
      lang: 'en',
      entries: ENTRIES,
      settings: { ...DEFAULT_SETTINGS, ...settings },
      ...fields,
    };
    expect(createAssignment(draft, '0123456789', count).message).toMatch(cause);
  });
});

describe.each(['hangman', 'bulls', 'bingo'])('homework in %s', (game) => {
  const assignment = assign({ game });

  test('a missed word comes round again, and its first try is marked', () => {
    const { dealt, code } = doHomework(assignment, 'Ana', (word, pass) => word === 'dog' && pass === 0);
    expect(dealt.slice(0, 4).sort()).toEqual(['cat', 'dog', 'fish', 'hen']);
    expect(dealt.slice(4)).toEqual(['dog']);
    expect(valueIn(marksOf(assignment, code)).map(({ isFound }) => isFound)).toEqual([
      true,
      false,
      true,
      true,
    ]);
  });

  test('a pupil who never finds a word reaches the end after three tries', () => {
    expect(doHomework(assignment, 'Ben', () => true).dealt).toHaveLength(12);
  });

  test('nothing is skipped or handed in while a first try is open', () => {
    const progress = startHomework(assignment, 'Ana');
    expect(nextWord(assignment, progress)).toBe(progress);
    expect(skipPractice(progress)).toBe(progress);
    expect(encodeResult(assignment.id, progress)).toBeUndefined();
  });
});

test('a hint is the first hidden letter, comes once, and is handed in', () => {
  const assignment = assign({ hints: true }, { entries: [{ word: 'a cat' }] });
  let progress = valueIn(playMove(assignment, startHomework(assignment, 'Ana'), 'a', '2027-01-05'));
  progress = takeHint(assignment, progress);
  expect(progress.hint).toEqual({ place: 2, letter: 'c' });
  for (const move of 'zc') progress = valueIn(playMove(assignment, progress, move, '2027-01-05'));
  expect(takeHint(assignment, progress)).toBe(progress);
  progress = valueIn(playMove(assignment, progress, 't', '2027-01-05'));
  const code = encodeResult(assignment.id, progress);
  expect(valueIn(marksOf(assignment, code))).toEqual([{ isFound: true, isHinted: true, cost: 1 }]);
});

test('bingo goes card by card, and takes either of two words with the same clue', () => {
  expect(cardsOf(25).map(({ length }) => length)).toEqual([8, 8, 9]);
  const entries = numbered(14).with(1, { word: 'twin', clue: 'Clue 0' });
  const assignment = assign({ game: 'bingo' }, { entries });
  const firstCard = entries.slice(0, 7).map(({ word }) => word);
  expect(doHomework(assignment, 'Ana').dealt.slice(0, 7).sort()).toEqual(firstCard.sort());
  const statusAfter = (move) => replayWord(assignment, 0, [move]).value?.status;
  expect(['0', '1', '2', '7'].map(statusAfter)).toEqual(['won', 'won', 'lost', undefined]);
});

describe('a result', () => {
  const assignment = assign();
  const { code, progress } = doHomework(assignment, 'Zoë');

  test('is found among chat, in a link, and wrapped by a mail program', () => {
    const wrapped = code.replace(/.{30}/g, '$&\r\n> ');
    const text = `[08:01] Zoë: ${code} bad day\nthe result-oriented one\nhttps://school.example/#/classes/result/${code}.\n${wrapped}\nBYE`;
    const found = valueIn(findResults(text));
    expect(found.map(({ line, result }) => [line, result.value?.name])).toEqual([
      [1, 'Zoë'],
      [3, 'Zoë'],
      [4, 'Zoë'],
    ]);
    expect(new Set(found.map(({ result }) => result.value.check)).size).toBe(1);
  });

  test('that is cut short is refused, and does not spoil the next one', () => {
    for (let length = 9; length < code.length; length += 3) {
      expect(resultsIn(`${code.slice(0, length)}\n${code}`).map(({ ok }) => ok)).toEqual([false, true]);
    }
  });

  test('with a changed character is refused', () => {
    for (const place of [12, 40, code.length - 14]) {
      const changed = code.slice(0, place) + (code[place] === 'A' ? 'Q' : 'A') + code.slice(place + 1);
      expect(resultsIn(changed)[0].code).toBe('damaged');
    }
  });

  test.each([
    ['an unfinished word', { moves: ['c'], isHinted: false }],
    ['more misses than lives', { moves: [...'zqxjkvcat'], isHinted: false }],
    ['a hint that was not allowed', { moves: [...'cat'], isHinted: true }],
  ])('with %s fails its replay', (_, first) => {
    const altered = encodeResult(assignment.id, {
      ...progress,
      firstTries: progress.firstTries.with(0, first),
    });
    expect(marksOf(assignment, altered).code).toBe('altered');
  });

  test('with a word left out fails its replay', () => {
    const short = encodeResult(assignment.id, { ...progress, firstTries: progress.firstTries.slice(0, 3) });
    expect(marksOf(assignment, short).code).toBe('altered');
  });

  test('too much text is refused', () => {
    expect(findResults('x'.repeat(2_000_001)).code).toBe('too-long');
    expect(findResults('result-1-A '.repeat(1001)).code).toBe('too-long');
  });
});

test('format 1 still opens: links, results and a pupil’s progress', () => {
  const fixture = JSON.parse(readFileSync(new URL('fixtures/homework-1.json', import.meta.url), 'utf8'));
  for (const [game, { link, result }] of Object.entries(fixture.codes)) {
    const assignment = valueIn(decodeAssignment(link));
    expect(assignment).toMatchObject({
      title: 'Week 1',
      due: '2027-01-08',
      entries: ENTRIES,
      settings: { game },
    });
    expect(resultsIn(result)[0].value).toMatchObject({ name: 'Zoë', date: '2027-01-05' });
    expect(valueIn(marksOf(assignment, result)).map(({ isFound }) => isFound)).toEqual([
      true,
      false,
      true,
      true,
    ]);
  }
  const { assignment, pupils } = fixture.saved.data;
  expect(valueIn(currentWord(assignment, pupils[0])).session.view.wrong).toEqual(['z']);
});
