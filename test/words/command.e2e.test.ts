import { expect, test } from 'vitest';
import { parlour, scratchFile } from '../support/command.ts';
import { fixture } from './import/reading.ts';

test('a card that release 0.1 printed from a file is checked with that file, which now reads better', async () => {
  const file = scratchFile('swahili.csv', fixture('printed-by-0.1.csv'));
  expect((await parlour(['words', file])).stdout).not.toContain('Swahili');
  const checked = await parlour([
    'check',
    '60R9-HT60-001Q-YSXH',
    '--words',
    file,
    '--called',
    'Swahili,mwezi,paka',
    '--json',
  ]);
  expect(checked.stderr).toContain('printed by an earlier Parlour');
  expect(JSON.parse(checked.stdout)).toMatchObject({ wonOnCall: 3 });
});

test('--start-row skips the rows above it', async () => {
  const { stdout } = await parlour(['words', '-', '--start-row', '3'], {
    input: 'A quiz;\nBeast;Trait\nOwl;Wise\n',
  });
  expect(stdout).toBe('Owl\tWise\n');
});

test('a Russian list gets Russian keys without --lang', async () => {
  const { stdout } = await parlour(['hangman', '--words', scratchFile('ru.txt', 'кот\nсобака'), '--json']);
  const { view } = JSON.parse(stdout.split('\n')[0]);
  expect([view.lang, view.keys.includes('a'), view.keys.includes('я')]).toEqual(['ru', false, true]);
});

test('--pictures gives the same id in every language, to a list and to the view', async () => {
  const listed = await parlour(['words', '-', '--lang', 'de', '--pictures', '--json'], {
    input: 'der Hund\nobwohl',
  });
  const [dog, although] = JSON.parse(listed.stdout).entries;
  expect(although).toEqual({ word: 'obwohl' });
  const played = await parlour(['hangman', '--words', scratchFile('en.txt', 'dog'), '--pictures', '--json']);
  expect(JSON.parse(played.stdout.split('\n')[0]).view.picture).toBe(dog.picture);
  expect(dog.picture).toMatch(/^\d{8}$/);
});
