import { expect, test } from 'vitest';
import { createPressFilter } from '../../src/web/ui/press-filter.ts';

/** The times of the presses that get through, after one accepted press at 0. */
function accepted(relation, times, { resultAt = undefined, endsResult = true } = {}) {
  const filter = createPressFilter();
  filter.accepts({ time: 0, relation: 'other', endsResult });
  if (resultAt !== undefined) filter.holdResult(resultAt);
  return times.filter((time) => filter.accepts({ time, relation, endsResult }));
}
const every = (gap, count) => Array.from({ length: count }, (_, index) => gap * (index + 1));

test('a double tap acts once', () => expect(accepted('same', [200])).toEqual([]));

test('one control can be pressed every half second', () => {
  expect(accepted('same', every(500, 4))).toEqual(every(500, 4));
});

test('different keys can be pressed at any speed', () => {
  expect(accepted('other', every(30, 4))).toEqual(every(30, 4));
});

test('a control that appears under the finger waits for a pause', () => {
  expect(accepted('replaced', [...every(500, 10), 6000])).toEqual([6000]);
});

test.each([200, 500, 1000])('tapping every %i ms never runs through a result', (gap) => {
  expect(accepted('other', every(gap, 20), { resultAt: 10 })).toEqual([]);
});

test('a result that has been read is dismissed by one press', () => {
  expect(accepted('other', [2000], { resultAt: 10 })).toEqual([2000]);
  expect(accepted('other', [500, 1000, 3000], { resultAt: 10 })).toEqual([3000]);
});

test('controls that do not end the result work while it is held', () => {
  expect(accepted('other', [300], { resultAt: 10, endsResult: false })).toEqual([300]);
});
