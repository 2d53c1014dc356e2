import { cpSync } from 'node:fs';
import { expect, it } from 'vitest';
import { played } from '../games/playing.ts';
import { parlour, scratchFile, scratchFolder } from '../support/command.ts';

const LOGIC = ['bulls', '--variant=logic', '--seed=terminal'];
const { answer } = played('bulls', { variant: 'logic', seed: 'terminal' }, [':giveup']);

it('gives one deduction for each hint, and never the answer', () => {
  const { json, stdout } = parlour([...LOGIC, '--json'], { input: [':hint', ':hint'] });
  expect(json[0].view.guesses.length).toBe(json[0].view.given);
  expect(json[1].message).not.toBe(json[2].message);
  expect(stdout).not.toContain(answer);
});

it('resumes a logic puzzle with its pencil marks, and counts it apart from the plain game', () => {
  const env = { PARLOUR_DATA: scratchFolder() };
  cpSync(new URL('fixtures/data-2', import.meta.url), env.PARLOUR_DATA, { recursive: true });
  expect(parlour(['bulls', '--resume'], { input: [':erase 1', answer], env }).stdout).toMatch(
    /In: 7\nOut: 1 2\n.*Out: 2\n.*Solved!/s,
  );
  const summaries = parlour(['stats', '--json'], { env }).json.filter(({ game }) => game === 'bulls');
  expect(summaries).toMatchObject([{ played: 0 }, { variant: 'logic', won: 1 }]);
});

it('shares an adversary by its code, and tells how it dodged', () => {
  const list = scratchFile('list.txt', 'bead\nseat\nmeal\nfork\n');
  const code = parlour([
    'hangman',
    '--variant=adversary',
    '--lives=1',
    '--words',
    list,
    '--challenge',
  ]).stdout.trim();
  expect(parlour(['play', code], { input: ['e', ':review'] }).stdout).toMatch(
    /The word was "fork".*How it dodged/s,
  );
});

it("keeps the daily Hangman's clue until it is asked for, and shares that", () => {
  const daily = (input) =>
    parlour(['hangman', '--daily', '--date=2020-01-01'], { input, env: { PARLOUR_DATA: scratchFolder() } })
      .stdout;
  expect(daily([':giveup'])).toMatch(
    /Without the clue.*Daily streak: 0 days\. New puzzles in .*parlour bulls --daily/s,
  );
  expect(daily([':clue', ':giveup'])).toContain('With the clue');
});
