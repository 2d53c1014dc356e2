import { expect, test } from 'vitest';
import { parlour } from '../support/command.ts';

const GERMAN = { LC_ALL: 'de_DE.UTF-8', LANGUAGE: 'de' };
const play = (args, env) => parlour(['hangman', '--word', 'tea', ...args], { input: ['a', 'a'], env });

test('--locale chooses the language, also by a region and for the menu', async () => {
  expect((await play(['--locale', 'de_AT'])).stdout).toContain('Galgenmännchen');
  expect((await parlour(['--locale', 'es'])).stdout).toContain('Ahorcado');
});

test('a pipe and --json read the same in every language', async () => {
  expect((await play([], GERMAN)).stdout).toBe((await play([])).stdout);
  expect((await play(['--json', '--locale', 'ar'], GERMAN)).stdout).toBe((await play(['--json'])).stdout);
});

test('a refusal to print is English with --json, whatever the language of the sheets', async () => {
  for (const out of ['cards.txt', 'no/such/folder/cards.html']) {
    const { stderr } = await parlour(['cards', '--out', out, '--json', '--locale', 'ar']);
    expect(stderr).toMatch(/^parlour: [ -~]+\n$/);
  }
});

test('Arabic is written without direction marks', async () => {
  const { stdout, stderr } = await play(['--locale', 'ar']);
  expect(stdout).toContain('الرجل المشنوق');
  expect(stdout + stderr).not.toMatch(/[\u2066-\u2069\uFFFD]/);
});

test('a language that Parlour lacks gives English and says so, and other text is refused', async () => {
  const italian = await play(['--locale', 'it']);
  expect(italian.stdout).toContain('Guess a letter:');
  expect(italian.stderr).toContain('not translated into "it"');
  expect((await play(['--locale', '../de'])).status).toBe(2);
});
