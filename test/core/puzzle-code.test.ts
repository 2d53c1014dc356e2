import { expect, test } from 'vitest';
import { splitCode } from '../../src/core/puzzle-code.ts';
import { codeFor, openCode, startGame } from '../../src/index.ts';

const code = codeFor(startGame('hangman', { word: 'otter' }).value);

test.each([
  `Try this: ${code} good luck!`,
  `Hangman, won with 2 misses\nhttp://localhost/#/hangman?code=${code}\nCan you beat it / match it?`,
  `¿Puedes? «${code.toUpperCase()}» ¡suerte!`,
  `here ${code.slice(0, 20)}\r\n${code.slice(20, 30)} ${code.slice(30)} see you at 5`,
])('a code is found in the message %j', (message) => {
  expect(splitCode(message).value.code).toBe(code);
  expect(openCode(message).value.session.record().puzzle.word).toBe('otter');
});

test('a code that is cut short in a message is not opened', () => {
  expect(openCode(`Try ${code.slice(0, -3)} now`).ok).toBe(false);
});
