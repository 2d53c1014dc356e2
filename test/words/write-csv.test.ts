import { expect, test } from 'vitest';
import { toCsv } from '../../src/words/write-csv.ts';

test('a number has a decimal comma where cells are separated by semicolons', () => {
  expect(toCsv([['Dr. No', 4.2, 7]], ';')).toBe('\uFEFFDr. No;4,2;7\r\n');
  expect(toCsv([['Dr. No', 4.2, 7]])).toBe('\uFEFFDr. No,4.2,7\r\n');
});
