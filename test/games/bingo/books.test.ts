import { describe, expect, it } from 'vitest';
import { seriesOfGame } from '../../../src/games/bingo/books.ts';
import { MAX_BOOKS, MAX_GAMES, parseCardId } from '../../../src/games/bingo/card-id.ts';
import { checkCardCount } from '../../../src/games/bingo/series.ts';
import printed from './fixtures/printed-books.json' with { type: 'json' };
import { play, range, series, someWords, start, value } from './playing.ts';

describe('books', () => {
  it.each([{ balls: 30 }, { balls: 75 }, { balls: 90 }, { words: someWords(30) }])(
    'have a different card for each game, which its ID brings back with the whole book (%#)',
    (options) => {
      const first = series(options);
      const book = range(1, MAX_GAMES).map((game) => seriesOfGame(first, game).card(17));
      expect(book[0]).toEqual(first.card(17));
      expect(new Set(book.map(({ cells }) => cells.join())).size).toBe(MAX_GAMES);
      book.forEach((card, index) => {
        expect(value(parseCardId(card.id))).toMatchObject({ game: index + 1, number: 17 });
        const found = series({ series: card.id, words: options.words });
        expect([found.card(17), seriesOfGame(found, 2).card(17)]).toEqual([card, book[1]]);
      });
    },
  );

  it('deal as they did when they were first printed', () => {
    for (const card of printed.cards) {
      const { number } = value(parseCardId(card.id));
      const words = card.id.length > 14 ? printed.words : undefined;
      expect(series({ series: card.id, words }).card(number).cells).toEqual(card.cells);
    }
  });

  it('end where an ID has no more room', () => {
    const second = seriesOfGame(series({ balls: 75 }), 2);
    expect(checkCardCount(second, MAX_BOOKS).ok).toBe(true);
    expect(checkCardCount(second, MAX_BOOKS + 1).message).toContain('30,000');
  });

  it('are checked by book number, and a card of another game is named', () => {
    const [first, third] = [1, 3].map((game) => seriesOfGame(series({ balls: 75 }), game));
    const session = play(start({ series: third.card(1).id, claims: 'open' }), third.card(7).cells[0]);
    expect(session.play(`:claim ${first.card(7).id}`)).toMatchObject({
      code: 'wrong-game',
      message: 'That card is for game 1, and this is game 3.',
    });
    expect(play(session, ':claim Book 7').view.winners).toEqual([{ card: 7, call: 5 }]);
  });
});
