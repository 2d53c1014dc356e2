import { expect, test } from 'vitest';
import { codeFor, startGame } from '../../src/index.ts';
import { readPastedCode } from '../../src/web/home/read-code.ts';

const code = codeFor(startGame('hangman', { word: 'otter' }).value);

test.each([code, `Try this one: ${code} good luck!`, `See https://example.org/#/hangman?code=${code} now`])(
  'finds the puzzle in %s',
  (text) => expect(readPastedCode(text).value).toEqual({ kind: 'puzzle', game: 'hangman', code }),
);

test.each([
  'BCDFGH',
  ' bcd fgh ',
  'bcd-fgh',
  'Join us, the code is BCDFGH.',
  'http://192.0.2.1:4000/#/join/BCDFGH',
])('finds the room in %s', (text) =>
  expect(readPastedCode(text).value).toEqual({ kind: 'room', code: 'BCDFGH' }),
);

test('finds the daily puzzle in a shared result', () => {
  const shared = 'Parlour Hangman, daily 2026-03-14 Won! https://example.org/#/hangman?daily=2026-03-14';
  expect(readPastedCode(shared).value).toEqual({
    kind: 'daily',
    game: 'hangman',
    query: { daily: '2026-03-14' },
  });
  expect(readPastedCode(`${shared}&lang=es`).value.query).toEqual({ daily: '2026-03-14', lang: 'es' });
});

test.each([
  ['', 'not-a-code'],
  ['the rhythm of it', 'not-a-code'],
  ['chess-1-abc', 'unknown-game'],
  ['hangman-9-abc', 'too-new'],
])('refuses "%s"', (text, cause) => expect(readPastedCode(text).code).toBe(cause));
