import { expect, test } from 'vitest';
import { newestList, newListId } from '../../../src/web/lists/list-id.ts';

test('the newest list is the one made last, whatever its name', () => {
  const lists = [
    { name: 'Fruit', id: newListId(Date.UTC(2027, 2, 8)) },
    { name: 'Verbs', id: newListId(Date.UTC(2027, 2, 1)) },
    { name: 'Zoo, from an earlier release', id: 'ffffffffffff' },
  ];
  expect(newestList(lists).name).toBe('Fruit');
  expect(newestList([])).toBeUndefined();
});
