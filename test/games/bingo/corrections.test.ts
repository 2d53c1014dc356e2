import { describe, expect, it } from 'vitest';
import { readCalls } from '../../../src/games/bingo/ball.ts';
import { claimOf, claimSetOf, winnersOf, withClaim } from '../../../src/games/bingo/claims.ts';
import { dealerFor } from '../../../src/games/bingo/dealer.ts';
import { NUMBER_FORMATS } from '../../../src/games/bingo/format.ts';
import { moveScope } from '../../../src/games/bingo/moves.ts';
import { concealAnswers } from '../../../src/games/bingo/view.ts';
import { bingoWording } from '../../../src/games/bingo/wording.ts';
import { loadGame } from '../../../src/play/open.ts';
import repeated from './fixtures/repeated-prize.json' with { type: 'json' };
import { CLUED_WORDS, hall, LINE_OF_1, play, range, series, start, TWO_CARDS, value } from './playing.ts';

const winners = (game) => game.view.prizes.map((prize) => prize.winners);
const reloaded = (game) => value(loadGame(JSON.parse(JSON.stringify(game.record())))).session;

describe('a prize that is played for twice', () => {
  const CALLS = [...LINE_OF_1, 3, 10, 19, 22];

  it('goes to the next card', () => {
    const game = play(hall({ pattern: ['line', 'line'] }), CALLS, ':claim 1', ':close');
    expect(game.play(':claim 1').code).toBe('already-won');
    expect(winners(play(game, ':claim 2', ':close'))).toEqual([
      [{ card: 1, call: 5 }],
      [{ card: 2, call: 9 }],
    ]);
  });

  it('goes to the next card in the quick game, or to nobody if all have won', () => {
    const quick = () => start({ card: TWO_CARDS, pattern: ['line', 'line'] });
    expect(winners(play(quick(), CALLS))).toEqual([[{ card: 1, call: 5 }], [{ card: 2, call: 9 }]]);
    const tied = play(quick(), range(1, 5));
    expect([tied.status, winners(tied)[1]]).toEqual(['won', []]);
  });

  it('still lets the winner of a line win the full house', () => {
    const game = play(hall({ pattern: ['line', 'full', 'full'] }), LINE_OF_1, ':claim 1', ':close');
    while (game.play('').ok);
    expect(game.play(':claim 1').ok).toBe(true);
  });

  it.each(repeated)('replays under rules version $record.puzzle.rules', ({ record, cards }) => {
    expect(winners(value(loadGame(record)).session).map(([win]) => win.card)).toEqual(cards);
  });
});

describe('changing a call', () => {
  it('corrects it in place, so that a true tie is shared', () => {
    const game = play(hall(), 1, 12, 3, 4, 5, 9, ':correct 2 2', ':claim 1', ':claim 2');
    expect(game.view.called).toEqual([1, 2, 3, 4, 5, 9]);
    expect(game.view.winners).toEqual([
      { card: 1, call: 5 },
      { card: 2, call: 5 },
    ]);
    expect(reloaded(game).view).toEqual(game.view);
  });

  it('undoes a win that depended on the wrong ball, and says what changed', () => {
    const game = play(hall({ pattern: ['line', 'full'] }), LINE_OF_1, ':claim 1', ':close');
    const before = game.view;
    expect(play(game, ':correct 2 9').view).toMatchObject({ prize: 0, winners: [] });
    expect(bingoWording.move(game.view, before)).toBe('Call 2 is corrected to 9.');
  });

  it.each([
    [':correct 3 7', 'not-called'],
    [':correct x 7', 'not-called'],
    [':correct 1', 'not-a-ball'],
    [':correct 1 2', 'already-tried'],
    [':retract 0', 'not-called'],
  ])('refuses %s', (move, code) => {
    expect(play(hall(), 1, 2).play(move).code).toBe(code);
  });

  it('makes the next ball unknown after :retract, and leaves :undo as it was', () => {
    const repeats = (move) =>
      range(1, 40).filter((seed) => {
        const game = play(start({ balls: 90, claims: 'open', seed: `${seed}` }), '');
        const [first] = game.view.called;
        return play(game, move, '').view.called[0] === first;
      }).length;
    expect(repeats(':undo')).toBe(40);
    // One in 90 is expected.
    expect(repeats(':retract 1')).toBeLessThan(4);
  });
});

describe('changing claims', () => {
  it('withdraws one, which lets a later card lead', () => {
    const game = play(hall(), LINE_OF_1, 3, 10, 19, 22, ':claim 1', ':claim 2', ':withdraw 1');
    expect(game.view.winners).toEqual([{ card: 2, call: 9 }]);
    expect(game.play(':withdraw 1').code).toBe('not-claimed');
  });

  it('reopens a prize for a late tie', () => {
    const game = hall({ pattern: ['line', 'full'] });
    expect(game.play(':reopen').code).toBe('not-closed');
    play(game, range(1, 5), ':claim 1', ':close', 9, ':reopen', ':claim 2', ':close');
    expect(winners(game)[0].map(({ card }) => card)).toEqual([1, 2]);
  });

  it('changes the number of cards, but keeps a winner in play', () => {
    const game = play(start({ balls: 25, claims: 'open', players: 40 }), range(1, 5));
    expect(game.play(':claim 41').code).toBe('not-in-play');
    expect(play(game, ':players 42', ':claim 41').play(':players 40').message).toContain('Card 41');
    expect(['0', 'x', '100001'].map((count) => game.play(`:players ${count}`).ok)).toEqual([
      false,
      false,
      false,
    ]);
    expect(play(game, ':players').view.players).toBe(null);
  });

  it('counts only later calls for a card that was dealt late', () => {
    const game = play(hall(), 9, LINE_OF_1);
    expect(game.play(':claim 1 after 2').code).toBe('false-claim');
    expect(play(game, ':claim 1 after 1').view.winners).toEqual([{ card: 1, call: 6 }]);
    expect(reloaded(play(game, ':retract 1')).view.winners).toEqual([{ card: 1, call: 5 }]);
  });

  it('leaves the earlier set of claims as it was', () => {
    const claim = (card, call) => ({ card, call, madeAfter: 9 });
    const before = claimSetOf([claim(70_000, 8), claim(3, 8), claim(4, 9)]);
    expect(winnersOf(withClaim(before, claim(5, 7)))).toEqual([{ card: 5, call: 7 }]);
    expect([claimOf(before, 5), winnersOf(before).map(({ card }) => card)]).toEqual([undefined, [3, 70_000]]);
  });
});

describe('a game by clue', () => {
  const byClue = () => start({ words: CLUED_WORDS, callBy: 'clue', claims: 'open', pattern: 'full' });

  it('has a view for players without the words', () => {
    expect(JSON.stringify(concealAnswers(play(byClue(), '', '').view))).not.toMatch(/word\d/);
  });

  it('refuses a false claim in the same words, however near it was', () => {
    const game = byClue();
    const refusals = game
      .hand(1)
      .cells.flat()
      .slice(1)
      .map((word) => play(game, word).play(':claim 1'));
    expect(new Set(refusals.map((refusal) => JSON.stringify(refusal))).size).toBe(1);
  });
});

it('deals a long series once, and a short one each time', () => {
  const open = (key, cards) => {
    const dealer = dealerFor(NUMBER_FORMATS[75], key);
    dealer.layout(cards);
    return dealer;
  };
  expect(open(1, 1500)).toBe(open(1, 1));
  expect(open(2, 40)).not.toBe(open(2, 1));
});

it('tells what a move depends on', () => {
  const moves = ['', ':undo', ':undo 7', '7', 'Bingo!', ':claim 3', ':close', ':reopen'];
  expect(moves.map(moveScope)).toEqual([
    'draw',
    'undo',
    undefined,
    undefined,
    'prize',
    'prize',
    'prize',
    'prize',
  ]);
});

it('reads calls separated by commas or spaces', () => {
  expect(value(readCalls(series({ balls: 75 }), 'B 7 I 16,31  75'))).toEqual([7, 16, 31, 75]);
});
