import { describe, expect, it } from 'vitest';
import { NUMBER_FORMATS } from '../../../src/games/bingo/format.ts';
import { defaultPrizes, drawShape, patternNames, readPattern } from '../../../src/games/bingo/patterns.ts';
import { pattern } from './playing.ts';

const drawings = (balls, text) =>
  pattern(NUMBER_FORMATS[balls], text).shapes.map((shape) => drawShape(NUMBER_FORMATS[balls], shape));

describe('patterns', () => {
  it.each([
    ['corners', 'x...x/...../...../...../x...x'],
    ['X', 'x...x/.x.x./..x../.x.x./x...x'],
    ['plus', '..x../..x../xxxxx/..x../..x..'],
    ['frame', 'xxxxx/x...x/x...x/x...x/xxxxx'],
    ['postage stamp', '...xx/...xx/...../...../.....'],
    ['full house', 'xxxxx/xxxxx/xxxxx/xxxxx/xxxxx'],
    ['X..../X..../X..../X..../XXXXX', 'x..../x..../x..../x..../xxxxx'],
  ])('draws %s', (name, drawing) => {
    expect(drawings(75, name)[0]).toBe(drawing);
  });

  it('takes rows, columns and diagonals for lines, but on a ticket only rows', () => {
    expect([75, 80, 30, 90].map((balls) => new Set(drawings(balls, 'line')).size)).toEqual([12, 10, 8, 3]);
    expect(drawings(90, 'line')[1]).toBe('........./xxxxxxxxx/.........');
  });

  it('reads commas as "any of these"', () => {
    expect(pattern(NUMBER_FORMATS[25], 'line, corners')).toMatchObject({
      title: 'a line or four corners',
      shapes: { length: 13 },
    });
  });

  it('has a usual win for each format', () => {
    expect(Object.values(NUMBER_FORMATS).map(defaultPrizes)).toEqual([
      ['line,corners'],
      ['full'],
      ['line'],
      ['line'],
      ['line', 'two-lines', 'full'],
    ]);
  });

  it('offers only what fits the card', () => {
    expect(patternNames(NUMBER_FORMATS[90])).toEqual(['line', 'two-lines', 'full']);
    expect(patternNames(NUMBER_FORMATS[80])).not.toContain('plus');
  });

  it.each([
    [75, 'zigzag', 'Choose line'],
    [75, 'constructor', 'Choose line'],
    [75, 'xx/xx', '5 rows of 5'],
    [75, '...../...../..x../...../.....', 'not free'],
    [90, 'corners', '90-ball'],
  ])('refuses %s-ball %s', (balls, text, cause) => {
    expect(readPattern(NUMBER_FORMATS[balls], text).message).toContain(cause);
  });
});
