import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseCardId } from '../../../src/games/bingo/card-id.ts';
import { seriesFor } from '../../../src/games/bingo/puzzle.ts';
import { checkCardCount } from '../../../src/games/bingo/series.ts';
import printed from './fixtures/printed-cards.json' with { type: 'json' };
import { range, series, someWords, start, value } from './playing.ts';

const seeds = fc.nat().map(String);
const numbersIn = (cells) => cells.flat().filter((cell) => typeof cell === 'number');
const ascending = (numbers) => numbers.toSorted((a, b) => a - b);
const columnsOf = (cells) => cells[0].map((_, column) => cells.map((row) => row[column]));

const cardsOf = (cards, count, first = 1) =>
  Array.from({ length: count }, (_, index) => cards.card(first + index));

describe('number cards', () => {
  it.each([
    [25, 5, 5, 24],
    [30, 3, 10, 9],
    [75, 5, 15, 24],
    [80, 4, 20, 16],
  ])('keep each number of a %i-ball card in its own lane', (balls, side, laneWidth, numbers) => {
    fc.assert(
      fc.property(seeds, fc.integer({ min: 1, max: 30 }), (seed, number) => {
        const { cells } = series({ balls }, seed).card(number);
        expect(cells.map((row) => row.length)).toEqual(Array(side).fill(side));
        expect(new Set(numbersIn(cells)).size).toBe(numbers);
        if (side === 5) expect(cells[2][2]).toBe('free');
        (balls === 25 ? cells : columnsOf(cells)).forEach((lane, index) => {
          for (const ball of numbersIn(lane)) expect(Math.ceil(ball / laneWidth)).toBe(index + 1);
        });
      }),
      { numRuns: 30 },
    );
  });

  it('come in true strips of six for 90 balls', () => {
    fc.assert(
      fc.property(seeds, fc.nat(5), (seed, strip) => {
        const tickets = cardsOf(series({ balls: 90 }, seed), 6, strip * 6 + 1).map(({ cells }) => cells);
        expect(ascending(tickets.flatMap(numbersIn))).toEqual(range(1, 90));
        for (const cells of tickets) {
          expect(cells.map((row) => [row.length, numbersIn(row).length])).toEqual(Array(3).fill([9, 5]));
          columnsOf(cells).forEach((column, index) => {
            const numbers = numbersIn(column);
            expect(numbers).toEqual(ascending(numbers));
            expect([...new Set(numbers.map((ball) => Math.min(8, Math.floor(ball / 10))))]).toEqual([index]);
          });
        }
      }),
      { numRuns: 40 },
    );
  });

  it('put every number in every place of its column about equally often', () => {
    const counts = new Map();
    for (const { cells } of cardsOf(series({ balls: 75 }), 6000)) {
      cells.flat().forEach((ball, place) => {
        if (ball !== 'free') counts.set(`${place} ${ball}`, (counts.get(`${place} ${ball}`) ?? 0) + 1);
      });
    }
    // 400 are expected, with a standard deviation of 19.3.
    expect(counts.size).toBe(24 * 15);
    expect(Math.max(...[...counts.values()].map((count) => Math.abs(count - 400)))).toBeLessThan(90);
  });
});

describe('a series', () => {
  it('has 100,000 30-ball cards, no two with the same numbers', () => {
    const cards = cardsOf(series({ balls: 30 }), 100_000);
    expect(new Set(cards.map(({ cells }) => ascending(cells.flat()).join())).size).toBe(100_000);
    expect(checkCardCount(series({ balls: 30 }), 100_001).message).toContain('100,000');
  });

  it('holds all 40,320 cards that eight words make, and says how many words more cards need', () => {
    const small = series({ words: someWords(8), free: true });
    expect(new Set(cardsOf(small, 40_320).map(({ cells }) => cells.join())).size).toBe(40_320);
    expect(checkCardCount(small, 40_321).message).toContain('need 9 words');
  });

  it('gives the same card n however it is reached', () => {
    expect(series({ balls: 90 }).card(77)).toEqual(cardsOf(series({ balls: 90 }), 500)[76]);
  });

  it('is the one that the same seed plays', () => {
    expect(start({ balls: 80, seed: 'friday' }).hand(2)).toEqual(series({ balls: 80 }, 'friday').card(2));
  });

  it('takes the largest card that the words fill, and says how many a larger needs', () => {
    expect([9, 15, 16, 23, 24].map((count) => series({ words: someWords(count) }).format.rows)).toEqual([
      3, 3, 4, 4, 5,
    ]);
    expect(seriesFor({ words: someWords(20), size: 5 }).message).toMatch(/needs 24 .* Add 4 more words/);
    expect(seriesFor({ words: [...someWords(8), 'WORD1'] }).message).toContain('needs 9');
  });
});

describe('a card ID', () => {
  const words = someWords(30);
  const DIGITS = [...'0123456789ABCDEFGHJKMNPQRSTVWXYZ'];
  const ids = [series({ balls: 75 }).card(17).id, series({ words }).card(17).id].map((id) =>
    id.replaceAll('-', ''),
  );

  it('has at most 16 characters, none that can be misread', () => {
    for (const id of ids) expect(id).toMatch(/^[0-9A-HJKMNP-TV-Z]{12,16}$/);
  });

  it('survives any case, spacing and look-alike letters', () => {
    const typed = ids[0].toLowerCase().replaceAll('0', 'o').replaceAll('1', 'l').replace(/.../g, '$& ');
    expect(value(parseCardId(typed))).toEqual(value(parseCardId(ids[0])));
  });

  it('catches every wrong character and every swap of two', () => {
    const mistypings = ids.flatMap((id) =>
      [...id].flatMap((letter, at, letters) => [
        ...DIGITS.map((other) => letters.with(at, other).join('')),
        ...letters.map((other, there) => letters.with(at, other).with(there, letter).join('')),
        letters.toSpliced(at, 1).join(''),
      ]),
    );
    expect(new Set(mistypings.filter((typed) => parseCardId(typed).ok))).toEqual(new Set(ids));
  });

  it('brings a word card back from its list in any order, and detects another list', () => {
    expect(series({ series: ids[1], words: words.toReversed() }).card(17)).toEqual(
      series({ words }).card(17),
    );
    expect(seriesFor({ series: ids[1], words: words.with(3, 'other') }).code).toBe('different-list');
    expect(seriesFor({ series: ids[1] }).code).toBe('needs-words');
  });
});

// These cards are on paper somewhere. If this fails, fix the code: the fixture may only ever grow.
describe.each(printed)('printed cards: $name', ({ words, cards, firstTwoThousand }) => {
  const again = series({ series: cards[0].id, words });

  it('come back from their IDs alone', () => {
    for (const card of cards) expect(again.card(value(parseCardId(card.id)).number)).toEqual(card);
  });

  it('are followed by the same cards as ever', () => {
    const text = JSON.stringify(cardsOf(again, 2000).map(({ id, cells }) => [id, cells]));
    expect(createHash('sha256').update(text).digest('hex')).toBe(firstTwoThousand);
  });
});
