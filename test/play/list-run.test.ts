import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GAMES, PLAYABLE_FILTERS } from '../../src/games/games.ts';
import { startGame } from '../../src/index.ts';
import { dealFirst } from '../../src/play/list-run/deal.ts';
import { valueIn } from '../games/playing.ts';
import { Player } from './player.ts';

const WORDS = ['ant', 'bee', 'cow', 'dog', 'eel'];
const start = (words, { game = 'hangman', teams = undefined, seed = 'class', ...options } = {}) => {
  const dealer = { game: GAMES[game], filterPlayable: PLAYABLE_FILTERS[game] };
  const { run, session } = valueIn(dealFirst(dealer, { words, ...options }, seed));
  return new Player({ id: game, run, session, options: { words, ...options }, teams });
};

describe('an unedited list', () => {
  test.each([1, 2, 3, 7])("of %i comes in the order of the seed's rounds, lap after lap", (size) => {
    const words = 'ant,bat,cow,dog,elk,fox,gnu'.split(',').slice(0, size);
    for (const game of ['hangman', 'bulls']) {
      const player = start(words, { game });
      for (let round = 0; round < size * 4; round++) {
        expect(player.session.record()).toEqual(
          valueIn(startGame(game, { words, seed: 'class', round })).record(),
        );
        player.lose().next(player.progress.isFinished ? 'restart' : 'next');
      }
    }
  });

  test('counts its words, and ends after the last', () => {
    const player = start(['ant', 'bee', '123']);
    expect(player.progress).toMatchObject({ number: 1, total: 2, isFinished: false });
    player.win().next();
    const missed = player.word;
    expect(player.lose().progress).toMatchObject({ number: 2, isFinished: true, found: 1, missed: [missed] });
    expect(player.next()).toBe(false);
  });

  test('of 20,000 saves no more than one of 5', () => {
    const long = Array.from({ length: 20_000 }, (_, index) => `a${index}`);
    const player = start(valueIn(GAMES.hangman.parseOptions({ words: long })).words);
    player.lose().next();
    expect(player.progress).toMatchObject({ number: 2, total: 20_000 });
    expect(JSON.stringify(player.run).length).toBeLessThan(250);
  });
});

test('a game without a list goes through the rounds of its seed', () => {
  const player = start(undefined, { game: 'bulls' });
  player.lose().next();
  expect(player.progress).toBeUndefined();
  expect(player.word).toBe(valueIn(startGame('bulls', { seed: 'class', round: 1 })).secret);
});

describe('a replay of the missed words', () => {
  test('has them in the order of the misses, until all are found', () => {
    const player = start(WORDS);
    const missed = player.playPass(['bee', 'dog']).filter((word) => word === 'bee' || word === 'dog');
    player.next('missed');
    expect(player.progress).toMatchObject({ number: 1, total: 2, isReplay: true });
    expect(player.playPass(['dog'])).toEqual(missed);
    player.next('missed');
    expect(player.playPass()).toEqual(['dog']);
    expect(player.next('missed')).toBe(false);
  });

  test.each(['кот', 'Straße'])('deals %s as the first time, with the keys of the whole list', (word) => {
    const player = start(['cat', word], { seed: 'x' });
    if (player.word !== word) player.win().next();
    const first = player.session.record();
    player.playPass([word]);
    player.next('missed');
    expect(player.session.record()).toEqual(first);
    expect(player.session.view.letters.every((letter) => letter === null)).toBe(true);
  });

  test("keeps the teams' points, which only the whole list again resets", () => {
    const player = start(['ant', 'bee'], { teams: 2 });
    player.playPass(['bee']);
    const { points } = player.standing;
    expect(points.toSorted()).toEqual([0, 3]);
    player.next('missed');
    expect(player.standing).toEqual({ points, turn: 0 });
    player.win().next('restart');
    expect(player.standing.points).toEqual([0, 0]);
  });

  test('deals the corrected spelling of the only missed word', () => {
    const player = start(['ant', 'recieve']);
    player.playPass(['recieve']);
    player.edit(['ant', 'receive']).next('missed');
    expect(player.playPass()).toEqual(['receive']);
  });

  test('has nothing to deal once the missed word is deleted, and keeps the result', () => {
    const player = start(['ant', 'bee']);
    player.playPass(['bee']);
    expect(player.edit(['ant']).next('missed')).toBe(false);
    expect(player.progress).toMatchObject({ found: 1, missed: ['bee'], isFinished: true });
  });
});

describe('an edit during a run', () => {
  test('changes the total, and keeps the place and the scores', () => {
    const player = start(WORDS, { teams: 2 });
    const first = player.word;
    player.win().next();
    expect(player.edit([...WORDS, 'fox']).progress).toMatchObject({ number: 2, total: 6 });
    expect(player.edit([first, player.word]).progress).toMatchObject({ number: 2, total: 2 });
    expect(player.standing.points).toEqual([3, 0]);
  });

  test('that adds a word after the last one goes on to it', () => {
    const player = start(['ant']).win().edit(['ant', 'bee']);
    expect(player.progress.isFinished).toBe(false);
    player.next();
    expect(player.word).toBe('bee');
  });

  test('of capitals or clues makes no new word', () => {
    const player = start(['paris']).win();
    expect(player.edit([{ word: 'Paris', clue: 'A capital' }]).next()).toBe(false);
  });

  test('never deals a word twice, and leaves out none of the final list', () => {
    const list = fc.shuffledSubarray([...WORDS, 'fox', 'gnu', 'hen'], { minLength: 1 });
    fc.assert(
      fc.property(list, fc.array(list, { maxLength: 6 }), (first, edits) => {
        const player = start(first);
        const dealt = [player.word];
        for (const words of edits) if (player.lose().edit(words).next()) dealt.push(player.word);
        while (player.lose().next()) dealt.push(player.word);
        expect(new Set(dealt).size).toBe(dealt.length);
        expect(dealt).toEqual(expect.arrayContaining(edits.at(-1) ?? first));
      }),
      { numRuns: 50 },
    );
  });
});
