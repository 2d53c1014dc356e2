import * as v from 'valibot';
import { expect, test } from 'vitest';
import { mergeStored } from '../../src/web/progress/merge-stored.ts';

const game = (record, run = undefined) => JSON.stringify({ format: 2, data: { record, run } });
const played = game({ moves: ['a', 'b', 'c'], meta: {} });

test.each([
  ['nothing', null],
  ['a challenge that was only opened', game({ moves: [], meta: {} })],
  ['a first word with no moves', game({ moves: [], meta: { round: 0 } }, { attempts: [] })],
])('the backup replaces %s', (_, local) => {
  expect(mergeStored({ game: played }, () => local)).toEqual({ toWrite: [['game', played]], conflicts: 0 });
});

test.each([
  ['a game with a move', game({ moves: ['z'], meta: {} })],
  ['a later word of a list', game({ moves: [], meta: { round: 3 } })],
  ['a run with earlier results', game({ moves: [], meta: {} }, { attempts: [{}] })],
  ['a setting', JSON.stringify({ format: 1, data: { theme: 'dark' } })],
])('the device keeps %s', (_, local) => {
  expect(mergeStored({ game: played }, () => local)).toEqual({ toWrite: [], conflicts: 1 });
});

const SHAPES = {
  name: 'shapes',
  format: 2,
  schema: v.array(v.object({ name: v.string(), size: v.number() })),
  isSame: (a, b) => a.name === b.name,
};
const [KITE, BIG_KITE, STAR] = [
  { name: 'kite', size: 3 },
  { name: 'kite', size: 5 },
  { name: 'star', size: 5 },
];
const shapes = (data, format = 2) => JSON.stringify({ format, data });

test.each([
  ['gains the items that it lacks', shapes([STAR, KITE], 1), [KITE, STAR], 0],
  ['keeps its own version of an item', shapes([BIG_KITE, STAR]), [KITE, STAR], 1],
  ['is unchanged if nothing is new', shapes([]), undefined, 0],
  ['takes nothing from a damaged copy', shapes([STAR, { name: 7 }]), undefined, 1],
  ['takes nothing from a newer release', shapes([STAR], 3), undefined, 1],
])('a stored list %s', (_, imported, expected, conflicts) => {
  expect(mergeStored({ shapes: imported }, () => shapes([KITE]), [SHAPES])).toEqual({
    toWrite: expected ? [['shapes', shapes(expected)]] : [],
    conflicts,
  });
});
