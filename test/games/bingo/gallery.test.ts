import { describe, expect, it } from 'vitest';
import { loadSession } from '../../../src/core/record.ts';
import { dealSession } from '../../../src/core/session.ts';
import { NUMBER_FORMATS } from '../../../src/games/bingo/format.ts';
import { galleryFor } from '../../../src/games/bingo/gallery.ts';
import {
  drawShape,
  isSamePattern,
  patternNames,
  patternTitle,
  readPattern,
} from '../../../src/games/bingo/patterns.ts';
import { bingo as rules } from '../../../src/games/bingo/rules.ts';
import { unusedLanes } from '../../../src/games/bingo/skip.ts';
import { bingo, resolveGalleryIds } from '../../../src/games/bingo/with-gallery.ts';
import { activate } from '../../../src/i18n/locale.ts';
import { localize } from '../../../src/i18n/messages.ts';
import { oddsOf } from '../../../src/play/bingo/odds/odds.ts';
import saved from './fixtures/rules-3.json' with { type: 'json' };
import { pattern, play, range, series, start, value } from './playing.ts';

const named = (balls, text) => pattern(NUMBER_FORMATS[balls], resolveGalleryIds(NUMBER_FORMATS[balls], text));
const drawings = (balls, text) =>
  named(balls, text).shapes.map((shape) => drawShape(NUMBER_FORMATS[balls], shape));

describe('the gallery', () => {
  it('stores each pattern under its English name, which any device can translate', () => {
    for (const { text } of galleryFor(NUMBER_FORMATS[75])) {
      const { key, message } = patternTitle(text.replace(/@.*/, ''));
      expect([message, typeof key]).toEqual([text.split('=')[0], 'string']);
    }
    const kite = resolveGalleryIds(NUMBER_FORMATS[75], 'kite');
    activate('de', { [patternTitle(kite).key]: ['Drachen'] });
    const titles = [kite, kite.replace(/.*=/, "Nan's=")].map((text) => localize(patternTitle(text)));
    const stored = resolveGalleryIds(NUMBER_FORMATS[75], 'kite');
    activate('en', {});
    expect([titles, stored]).toEqual([['Drachen', "Nan's"], kite]);
  });

  it.each([
    [75, 75],
    [80, 35],
    [30, 25],
  ])('has for %i balls at least %i patterns, no two alike', (balls, least) => {
    const format = NUMBER_FORMATS[balls];
    const ids = [...patternNames(format), ...galleryFor(format).flatMap(({ id, fits }) => (fits ? id : []))];
    expect(ids.length).toBeGreaterThanOrEqual(least);
    expect(new Set(ids.map((id) => drawings(balls, id).sort().join())).size).toBe(ids.length);
  });

  it('has no two patterns that differ only in the free square', () => {
    const filled = galleryFor(NUMBER_FORMATS[75]).flatMap(({ id, fits }) =>
      fits ? drawings(75, id)[0].replace(/^(.{14})./, '$1x') : [],
    );
    expect(new Set(filled).size).toBe(filled.length);
  });

  it('turns a pattern a quarter at a time', () => {
    expect(drawings(30, 'Letter L@rotated')).toEqual([
      'x../x../xxx',
      'xxx/x../x..',
      'xxx/..x/..x',
      '..x/..x/xxx',
    ]);
    expect(named(30, 'letter-l@rotated').title).toBe('the letter L (any rotation)');
    expect(drawings(75, 'diagonal')).toHaveLength(2);
    expect(drawings(75, 'diagonal@fixed')).toHaveLength(1);
  });

  it('moves a block to every place, both ways round', () => {
    expect(['four', 'six', 'nine'].map((size) => drawings(75, `block-of-${size}`).length)).toEqual([
      4 * 4,
      2 * 4 * 3,
      3 * 3,
    ]);
  });

  it('never lets the free square win alone', () => {
    expect(drawings(75, 'x..../...../...../...../.....@anywhere')).toHaveLength(24);
  });

  it.each([80, 90])('refuses a pattern that cannot fit %i-ball cards', (balls) => {
    expect(dealSession(bingo, { balls, pattern: 'heart' })).toMatchObject({
      code: 'bad-pattern',
      message: `The pattern "a heart" is drawn for 5×5 cards, so it does not fit ${balls}-ball cards. Choose another.`,
    });
  });

  it('copies a drawing into the game, which then replays without the gallery', () => {
    const session = value(dealSession(bingo, { pattern: 'kite,line' }));
    expect(value(loadSession(rules, session.record())).view.prizes[0].title).toBe('a kite or a line');
  });

  it('keeps the case of a name, and compares patterns without it', () => {
    const { text } = value(readPattern(NUMBER_FORMATS[30], ' Nan’s Z = XX./.X./.XX @Rotated'));
    expect(text).toBe('Nan’s Z=xx./.x./.xx@rotated');
    expect([isSamePattern(text, 'xx./.x./.xx@rotated'), isSamePattern(text, 'xx./.x./.xx')]).toEqual([
      true,
      false,
    ]);
  });
});

describe('skipping unused columns', () => {
  const unused = (balls, ...texts) =>
    unusedLanes(
      NUMBER_FORMATS[balls],
      texts.map((text) => named(balls, text)),
    );

  it('skips what no prize needs, and the free square needs nothing', () => {
    expect(unused(75, 'corners')).toEqual([1, 2, 3]);
    expect(unused(75, 'x')).toEqual([2]);
    expect(unused(75, 'corners', 'railway')).toEqual([2]);
    expect(unused(25, 'top-row')).toEqual([1, 2, 3, 4]);
    expect([unused(75, 'corners', 'full'), unused(90, 'line')]).toEqual([[], []]);
  });

  it('draws only B and O for four corners, also after a new shuffle', () => {
    const session = start({ balls: 75, pattern: 'corners', claims: 'open', skipUnused: true });
    play(session, '', ':retract 1', Array(30).fill(''));
    expect([...session.view.called].sort((a, b) => a - b)).toEqual([...range(1, 15), ...range(61, 75)]);
    expect(session.play('').code).toBe('no-balls-left');
  });

  const meanCalls = (balls, cards, skipped) =>
    value(oddsOf(series({ balls }), named(balls, 'corners'), cards, skipped)).meanCalls;

  it('gives one card the mean place of the last of four balls in thirty', () => {
    expect(meanCalls(75, 1, [1, 2, 3])).toBeCloseTo((4 * 31) / 5, 9);
  });

  // Each of the other balls falls in any of the n + 1 gaps between the n that count.
  it('shortens a game of many cards in proportion, exactly and in a simulation', () => {
    expect(meanCalls(80, 10, [1, 2])).toBeCloseTo((meanCalls(80, 10, []) * 41) / 81, 6);
    expect(meanCalls(30, 10, [1])).toBeCloseTo((meanCalls(30, 10, []) * 21) / 31, 0);
  });
});

it('replays games saved under version 3 of the rules', () => {
  for (const { record, view } of saved) expect(value(loadSession(rules, record)).view).toMatchObject(view);
});
