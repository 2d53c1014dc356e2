import { beside } from '../display/layout.ts';

/** Five rows of three, with 1 for ink. */
const GLYPHS: Readonly<Record<string, string>> = {
  0: '111 101 101 101 111',
  1: '010 110 010 010 111',
  2: '111 001 111 100 111',
  3: '111 001 111 001 111',
  4: '101 101 111 001 001',
  5: '111 100 111 001 111',
  6: '111 100 111 101 111',
  7: '111 001 001 001 001',
  8: '111 101 111 101 111',
  9: '111 101 111 001 111',
  '-': '000 000 111 000 000',
};

/** A number that can be read from across a room. Any other character is a gap. */
export function bigDigits(text: string): string[] {
  return beside(
    [...text].map((digit) =>
      (GLYPHS[digit] ?? '000').split(' ').map((row) => row.replaceAll('1', '██').replaceAll('0', '  ')),
    ),
  );
}
