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
