import { expect, test } from 'vitest';
import { played, secretOf } from './playing.ts';

const MARKS = { ghost: 'G', treat: '*', empty: '.' };
const drawn = ({ view }) => view.tiles.map((row) => row.map((tile) => MARKS[tile] ?? '?').join(''));
const TILES = [...'ABCDE'].flatMap((column) => [1, 2, 3, 4, 5].map((row) => `${column}${row}`));

test('a treat lies on every tile that touches a ghost, diagonals included, and edges do not wrap', () => {
  const session = played('ghosts', { at: 'A1,C2,E5' }, TILES);
  expect(drawn(session)).toEqual(['G***.', '**G*.', '.***.', '...**', '...*G']);
  expect(session).toMatchObject({ status: 'won', answer: 'A1,C2,E5', view: { found: 3, flips: 25 } });
});

test('a tile is a column letter and a row number, in either case, and only flipped ones show', () => {
  const session = played('ghosts', { size: 3, at: 'c1, B2' }, ['c1', 'A3']);
  expect(drawn(session)).toEqual(['??G', '???', '*??']);
  expect(session).toMatchObject({ status: 'playing', moves: ['C1', 'A3'], view: { found: 1, flips: 2 } });
});

test.each([
  ['b2', 'already-tried'],
  ['F1', 'off-board'],
  ['A6', 'off-board'],
  ['A0', 'off-board'],
  ['', 'not-a-tile'],
  ['2B', 'not-a-tile'],
  ['A1,B1', 'not-a-tile'],
])('flipping "%s" is refused as %s, and not counted', (move, code) => {
  const session = played('ghosts', { at: 'A1,C2,E5' }, ['B2']);
  expect([session.play(move).code, session.view.flips]).toEqual([code, 1]);
});

test('a limit makes a loss possible, and the last flip allowed may win', () => {
  expect(played('ghosts', { at: 'A1,C2', limit: 3 }, ['A1', 'B1', 'C1']).status).toBe('lost');
  expect(played('ghosts', { at: 'A1,C2', limit: 3 }, ['A1', 'B1', 'C2']).status).toBe('won');
});

test('the board is 5 by 5 with 3 ghosts unless told otherwise', () => {
  const session = played('ghosts', {});
  expect([drawn(session), session.view.ghosts]).toEqual([Array(5).fill('?????'), 3]);
});

test('on every size of board, no two ghosts share a row or a column', () => {
  for (let size = 2; size <= 12; size++) {
    for (let ghosts = 1; ghosts <= size; ghosts++) {
      const tiles = secretOf('ghosts', { size, ghosts, seed: 'every size' }).split(',');
      const columns = new Set(tiles.map((tile) => 'ABCDEFGHIJKL'.indexOf(tile[0]) + 1));
      const rows = new Set(tiles.map((tile) => Number(tile.slice(1))));
      expect([columns.size, rows.size]).toEqual([ghosts, ghosts]);
      expect([...columns, ...rows].filter((place) => place < 1 || place > size)).toEqual([]);
    }
  }
});

test('the next round is a new board, and a retry the same one afresh', () => {
  const session = played('ghosts', { seed: 'attic' }, ['A1', ':giveup']);
  expect(secretOf('ghosts', { seed: 'attic', round: 1 })).not.toBe(session.answer);
  expect(session.retry().record()).toEqual({ ...session.record(), moves: [] });
});
