import { describe, expect, it } from 'vitest';
import { oddsOf } from '../../../src/play/bingo/odds/odds.ts';
import { simulatedChances } from '../../../src/play/bingo/odds/simulate.ts';
import { percent } from '../../../src/play/bingo/odds/wording.ts';
import { pattern, series, someWords, value } from '../../games/bingo/playing.ts';

function odds(options, text, cards = 1) {
  const cardSeries = series(options);
  return value(oddsOf(cardSeries, pattern(cardSeries.format, text), cards));
}

describe('the length of a game', () => {
  it.each([
    [75, 'line', 1, 41.36857386],
    [75, 'line', 10, 25.61072586],
    [75, 'line', 30, 20.47001781],
    [75, 'corners', 1, 60.8],
    [75, 'full', 1, 72.96],
    [25, 'line', 1, 14.15240685],
    [25, 'line,corners', 1, 13.98939043],
    [90, 'line', 1, 64.63068182],
    [90, 'full', 1, 85.3125],
    // The last of k given balls among n comes, on average, on call k(n + 1)/(k + 1).
    [30, 'full', 1, (9 * 31) / 10],
    [80, 'frame', 1, (12 * 81) / 13],
  ])('is exact for %i balls, %s, %i cards', (balls, text, cards, mean) => {
    const { meanCalls, exact, byCall } = odds({ balls }, text, cards);
    expect(meanCalls).toBeCloseTo(mean, 7);
    expect([exact, byCall.length, byCall[0], byCall.at(-1)]).toEqual([true, balls + 1, 0, 1]);
    expect(byCall).toEqual(byCall.toSorted((a, b) => a - b));
  });

  it('gives the published chance of a line by call 20, and none before call 4', () => {
    const { byCall } = odds({ balls: 75 }, 'line');
    expect(byCall[20]).toBeCloseTo(0.02287445, 8);
    expect(byCall[3]).toBe(0);
    // Four lines pass through the free centre.
    expect(byCall[4]).toBeCloseTo(4 / 1_215_450, 12);
  });

  it('is exact for one card of two lines, and for 100,000 cards on a line', () => {
    expect(odds({ balls: 75 }, 'two-lines').exact).toBe(true);
    // By call 4, one ball each of B, I, G and O fills one of three lines, or four of N fill the column.
    const anyCard = (chance) => 1 - (1 - chance) ** 100_000;
    const byFourth = (15 ** 4 * anyCard(3 / 15 ** 4) + 1365 * anyCard(1 / 1365)) / 1_215_450;
    expect(odds({ balls: 75 }, 'line', 100_000).byCall[4]).toBeCloseTo(byFourth, 9);
  });

  it('says that it simulates strips of tickets, and answers alike each time', () => {
    const strips = odds({ balls: 90 }, 'line', 40);
    expect(strips.exact).toBe(false);
    expect(odds({ balls: 90 }, 'line', 40)).toEqual(strips);
  });

  it.each([
    [{ balls: 75 }, 'line', 10],
    [{ balls: 25 }, 'line,corners', 2],
    [{ balls: 80 }, 'x', 5],
    [{ words: someWords(40) }, 'line', 28],
  ])('agrees with real cards played out (%#)', (options, text, cards) => {
    const exact = odds(options, text, cards);
    const cardSeries = series(options);
    const played = simulatedChances(cardSeries, pattern(cardSeries.format, text), cards);
    expect(exact.exact).toBe(true);
    expect(Math.abs(played.tie - exact.tie)).toBeLessThan(0.02);
    expect(
      Math.max(...played.byCall.map((chance, call) => Math.abs(chance - exact.byCall[call]))),
    ).toBeLessThan(0.02);
  });

  it('knows the ties of small pools', () => {
    expect(odds({ balls: 25 }, 'line,corners', 2).tie).toBeGreaterThan(0.25);
    expect(odds({ words: someWords(9) }, 'full', 5)).toMatchObject({ tie: 1, meanCalls: 9 });
  });

  it.each([0, -1, 1.5, 100_001])('refuses %d cards', (cards) => {
    const cardSeries = series({ balls: 75 });
    expect(oddsOf(cardSeries, pattern(cardSeries.format, 'line'), cards).ok).toBe(false);
  });

  it('never rounds a chance to never or always', () => {
    expect([0, 0.001, 0.5, 0.999, 1].map(percent)).toEqual(['0%', 'under 1%', '50%', 'over 99%', '100%']);
  });
});
