import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { tieWarning } from '../../../src/games/bingo/card-wording.ts';
import { callText } from '../../../src/games/bingo/wording.ts';
import { standingsOf } from '../../../src/play/bingo/standings.ts';
import { loadGame, startGame } from '../../../src/play/open.ts';
import { hall, play, range, series, someWords, start, TWO_CARDS, value } from './playing.ts';

const DRAW = [10, 11, 22, 1, 9, 8, 3, 4, 18, 13, 20, 7, 24, 12, 6];
const TICKET = '1 10 20 30 40/2 50 60 70 80/3 11 21 31 90';
const refusalOf = (options) => startGame('bingo', options).message;

describe('the quick game', () => {
  it('gives the worked example to both cards on call 15, and to neither on call 14', () => {
    const game = play(start({ card: TWO_CARDS }), DRAW.slice(0, 14));
    expect([game.status, game.view.winners]).toEqual(['playing', []]);
    play(game, 6);
    expect(game.status).toBe('won');
    expect(game.view.winners).toEqual([
      { card: 1, call: 15 },
      { card: 2, call: 15 },
    ]);
    expect(game.play('').code).toBe('game-over');
  });

  it('deals two 25-ball cards for a line or corners, and at most 1,000', () => {
    const { view } = start({});
    expect([view.format.kind, view.players, view.prizes[0].pattern]).toEqual([25, 2, 'line,corners']);
    expect(start({ players: 1000 }).hand(1000).number).toBe(1000);
    expect(refusalOf({ players: 1001 })).toContain('1,000');
  });

  it('counts the free centre as marked', () => {
    expect(play(start({ card: TWO_CARDS[0] }), 15, 13, 11, 12).view.winners).toEqual([{ card: 1, call: 4 }]);
  });

  it('ties two 25-ball cards in over a quarter of games', () => {
    const ties = range(1, 600).filter((seed) => {
      const game = start({ seed: `${seed}` });
      while (game.status === 'playing') game.play('');
      return game.view.winners.length === 2;
    });
    expect(ties.length).toBeGreaterThan(150);
  });

  it('plays 90-ball for one row, two rows on one ticket and a full house', () => {
    const game = play(start({ balls: 90, card: TICKET }), 1, 10, 20, 30, 40);
    expect([game.status, game.view.prize]).toEqual(['playing', 1]);
    play(game, 3, 11, 21, 31, 77, 90, 2, 50, 60, 70, 80);
    expect(game.view.prizes.map(({ winners }) => winners[0].call)).toEqual([5, 11, 16]);
    expect(game.status).toBe('won');
  });

  it('draws each ball once and ends on the first call that fills a line of any card', () => {
    fc.assert(
      fc.property(
        fc.nat(),
        fc.constantFrom(25, 75, 80, 90),
        fc.integer({ min: 1, max: 12 }),
        (seed, balls, players) => {
          const game = start({ seed: `${seed}`, balls, players, pattern: 'line' });
          const hasLine = ({ cells }) => {
            const columns = cells[0].map((_, column) => cells.map((row) => row[column]));
            const diagonals = [cells.map((row, at) => row[at]), cells.map((row, at) => row.at(-1 - at))];
            const isMarked = (cell) => typeof cell !== 'number' || game.view.called.includes(cell);
            return (balls === 90 ? cells : [...cells, ...columns, ...diagonals]).some((line) =>
              line.every(isMarked),
            );
          };
          while (game.status === 'playing') {
            play(game, '');
            const expected = range(1, players).filter((card) => hasLine(game.hand(card)));
            expect(game.view.winners).toEqual(
              expected.map((card) => ({ card, call: game.view.called.length })),
            );
          }
          expect(new Set(game.view.called).size).toBe(game.view.called.length);
        },
      ),
      { numRuns: 40, seed: 1 },
    );
  });
});

describe('calling', () => {
  it('refuses a ball twice, or one that is not in the bag, at no cost', () => {
    const game = play(start({ balls: 75, claims: 'open' }), 'b 7', 'O-75');
    const codes = ['7', '76', '0', '-3', '1.5', 'I 8', 'x'].map((move) => game.play(move).code);
    expect(codes).toEqual(['already-tried', ...Array(6).fill('not-a-ball')]);
    expect(game.view.called).toEqual([7, 75]);
  });

  it('never draws a ball that was entered by hand', () => {
    const game = play(hall(), range(1, 20), Array(5).fill(''));
    expect(game.view.called.slice(20).sort()).toEqual(range(21, 25));
    expect(game.play('').code).toBe('no-balls-left');
  });

  it('takes back the last ball, or any other', () => {
    expect(play(hall(), 1, 2, 3, ':undo', ':undo 1').view.called).toEqual([2]);
    expect(hall().play(':undo').code).toBe('not-called');
  });

  it('calls by clue, and by the word where it has none', () => {
    const words = [{ word: 'owl', clue: 'It hoots' }, ...someWords(8)];
    const { view } = play(start({ words, callBy: 'clue', claims: 'open' }), 'OWL', 'word1');
    expect([callText(view, 0), callText(view)]).toEqual(['It hoots', 'word1']);
    expect(refusalOf({ words: someWords(9), callBy: 'clue' })).toContain('clues');
  });

  it('shows nothing of the balls to come', () => {
    const [one, other] = ['a', 'b'].map((seed) => play(hall({ seed }), 5, 9).view);
    expect(one).toEqual(other);
  });
});

describe('claims', () => {
  it('says how far short a false claim is', () => {
    expect(play(hall(), 1, 3, 5).play(':claim 1')).toMatchObject({
      code: 'false-claim',
      message: expect.stringContaining('2 numbers short'),
    });
  });

  it('gives the prize to the card completed first, whoever claimed first', () => {
    const game = play(hall(), 1, 8, 15, 16, 23, 3, 10, 19, 22, ':claim 2');
    expect(game.view.winners).toEqual([{ card: 2, call: 9 }]);
    expect(play(game, ':claim 1', ':close').view.winners).toEqual([{ card: 1, call: 5 }]);
    expect(game.status).toBe('won');
  });

  it('shares the prize among cards completed on one call, and plays on for the next', () => {
    const game = play(hall({ pattern: ['line', 'full'] }), DRAW, ':claim 2', 2, ':claim 1', ':close');
    expect(game.view.winners.map(({ card }) => card)).toEqual([1, 2]);
    expect([game.status, game.view.prize]).toEqual(['playing', 1]);
  });

  it('refuses a win without the last ball under the strict rule', () => {
    const game = () => play(hall({ claims: 'last-ball' }), 1, 8, 15, 16, 23);
    expect(game().play(':claim 1').ok).toBe(true);
    expect(play(game(), 7).play(':claim 1').code).toBe('late-claim');
  });

  it('reopens a prize when a ball that won it is taken back', () => {
    const game = play(hall({ pattern: ['line', 'full'] }), 1, 8, 15, 16, 23, ':claim 1', ':close', ':undo 8');
    expect([game.view.prize, game.view.winners]).toEqual([0, []]);
  });

  it('flags a card that is not in play, by number or by ID', () => {
    const game = start({ balls: 75, claims: 'open', players: 40 });
    const ids = [series({ balls: 75 }).card(41).id, series({ balls: 75 }, 'other').card(1).id];
    for (const card of [41, 0, ...ids]) expect(game.play(`:claim ${card}`).code).toBe('not-in-play');
    expect(game.play(`:claim ${game.hand(40).id.toLowerCase()}`).code).toBe('false-claim');
  });

  it('comes back whole from its record', () => {
    const game = play(hall({ pattern: ['line', 'full'] }), DRAW, ':claim 1', ':close', '', ':undo', '');
    expect(value(loadGame(JSON.parse(JSON.stringify(game.record())))).session.view).toEqual(game.view);
  });

  it('shows the caller who has won and who is one away', () => {
    const after = (called) => {
      const game = play(hall({ pattern: 'line' }), called);
      return standingsOf(game.view, [game.hand(1), game.hand(2)]);
    };
    expect(after([1, 8, 15, 16])).toEqual({ complete: [], oneAway: [1] });
    expect(after([1, 8, 15, 16, 23, 3, 10, 19])).toEqual({ complete: [{ card: 1, call: 5 }], oneAway: [2] });
  });
});

describe('set-ups', () => {
  it('warns that nine words on 3×3 always tie on a full house', () => {
    const { format } = series({ words: someWords(9) });
    expect(tieWarning(format, ['line', 'full'])).toContain('all cards will tie');
    expect(tieWarning(format, ['line'])).toBeUndefined();
    expect(tieWarning(series({ balls: 75 }).format, ['full'])).toBeUndefined();
  });

  it.each([
    ['1 2 3', '5 rows'],
    [TWO_CARDS[0].replace('1 3', '6 3'), 'row 1 of a 25-ball card holds 1 to 5, not 6'],
    [TWO_CARDS[0].replace('1 3', '3 3'), '3 twice'],
    [TWO_CARDS[0].replace('*', '14'), 'centre is free'],
  ])('says what is wrong with the typed card %s', (card, cause) => {
    expect(refusalOf({ card })).toContain(cause);
  });
});
