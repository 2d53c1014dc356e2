import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../../src/core/random.ts';
import { describeClaim } from '../../../src/play/bingo/announcements.ts';
import { fitBingoOptions } from '../../../src/play/bingo/fit-options.ts';
import { soloOptions } from '../../../src/play/bingo/solo-options.ts';
import { describeStandings, standingsOf } from '../../../src/play/bingo/standings.ts';
import { moveAfterTaps } from '../../../src/play/bingo/tapping.ts';
import { describeVerdict, judgeCard } from '../../../src/play/bingo/verdict.ts';
import {
  CLUED_WORDS,
  hall,
  LINE_OF_1,
  LINE_OF_2,
  play,
  range,
  someWords,
  start,
} from '../../games/bingo/playing.ts';

const BOTH = [...new Set([...LINE_OF_1, ...LINE_OF_2])];

describe('the verdict on a card', () => {
  it.each([
    ['incomplete', 2, {}, [1, 2, 3, 4], 'it still needs 5'],
    ['wins', 1, {}, LINE_OF_1, 'on call 5, the last call'],
    ['wins', 1, {}, [...BOTH, ':claim 2'], 'on call 5, 4 calls ago'],
    ['accepted', 1, {}, [...LINE_OF_1, ':claim 1'], 'on call 5'],
    ['shares', 2, {}, [...range(1, 5), ':claim 1'], 'ties with card 1'],
    ['beaten', 2, {}, [...BOTH, ':claim 2', ':claim 1'], 'Card 1 was complete earlier, on call 5'],
    ['late', 1, { claims: 'last-ball' }, [...LINE_OF_1, 7], 'must include the last ball'],
    [
      'already-won',
      1,
      { pattern: ['line', 'line'] },
      [...LINE_OF_1, ':claim 1', ':close'],
      'goes to the next card',
    ],
  ])('is "%s" for card %i (%#)', (kind, card, options, moves, reason) => {
    const game = play(hall(options), moves);
    const verdict = judgeCard(game.view, game.hand(card));
    expect([verdict.kind, describeVerdict(game.view, verdict)]).toEqual([
      kind,
      expect.stringContaining(reason),
    ]);
  });

  it('names no word in a game by clue', () => {
    const game = play(start({ words: CLUED_WORDS, callBy: 'clue', claims: 'open' }), '');
    expect(describeVerdict(game.view, judgeCard(game.view, game.hand(1)))).toBe('It does not show a line.');
  });
});

it('leaves the first winner out of the standings for the same pattern', () => {
  const game = play(hall({ pattern: ['line', 'line'] }), BOTH, ':claim 1', ':close');
  expect(describeStandings(standingsOf(game.view, [game.hand(1), game.hand(2)]))).toEqual([
    'Complete: card 2 (call 9).',
  ]);
});

it('announces claims by name, each name once', () => {
  const prize = (cards, closed) => ({
    pattern: 'line',
    closed,
    winners: cards.map((card) => ({ card, call: 5 })),
  });
  const holders = { 41: 'Ana', 42: 'Ana' };
  expect(
    [prize([41, 42], false), prize([7, 41], true), prize(range(1, 9), true)].map((each) =>
      describeClaim(each, holders),
    ),
  ).toEqual([
    'Bingo! Ana has a line on call 5.',
    'Card 7 and Ana shared a line on call 5.',
    '9 players shared a line on call 5.',
  ]);
});

it("wins a tapped game only by the player's own marks on called balls", () => {
  const game = play(hall(), LINE_OF_1);
  const move = (marks) => moveAfterTaps(game.view, [game.hand(1), game.hand(2)], marks);
  expect([move({}), move({ 1: LINE_OF_1.slice(1) }), move({ 2: LINE_OF_2 }), move({ 1: LINE_OF_1 })]).toEqual(
    [undefined, undefined, undefined, ':claim 1'],
  );
  play(game, ':claim 1');
  expect(move({})).toBe(':close');
});

it('drops only the options that another list cannot support', () => {
  const options = { size: 5, pattern: 'plus', callBy: 'clue', players: 3 };
  const list = (count, clue) => range(1, count).map((number) => ({ word: `w${number}`, clue }));
  expect(fitBingoOptions(options, list(24, 'clue'))).toEqual(options);
  expect(fitBingoOptions(options, list(16))).toEqual({ players: 3 });
});

it('deals a solo game by clue on one card and 40 words, taking those with clues first', () => {
  const solo = (options) => soloOptions(options, seededRandom('test', 'solo'));
  const { words, ...options } = solo({ words: [...CLUED_WORDS, ...someWords(200)], callBy: 'clue' });
  expect([words.length, words.filter(({ clue }) => clue).length]).toEqual([40, 12]);
  expect(options).toEqual({ callBy: 'clue', claims: 'open', players: 1 });
  expect([solo({}), solo({ claims: 'open' })]).toEqual([{}, { claims: 'open', players: 1, balls: 25 }]);
});
