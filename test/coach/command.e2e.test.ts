import { rmSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { played } from '../games/playing.ts';
import { parlour, scratchFile, scratchFolder } from '../support/command.ts';
import { everyBoard, everyCode, sum } from './oracles.ts';

describe('parlour solve', () => {
  it('prints a game for every code, and counts the summary from them', () => {
    const { json, stderr, status } = parlour(['solve', 'bulls', '--all', '--json']);
    expect(status).toBe(0);
    expect(json.map(({ secret }) => secret)).toEqual(everyCode('0123456789', 4));
    expect(json.every(({ secret, moves, status }) => status === 'won' && moves.at(-1) === secret)).toBe(true);
    expect(sum(json.map(({ moves }) => moves.length))).toBe(26_274);
    expect(stderr).toContain('26,274 guesses in all, 5.213 on average, at most 7.');
  });

  it('writes boards as --at takes them, and keeps to a limit', () => {
    const { json } = parlour(['solve', 'ghosts', '--all', '--json', '--size=4', '--ghosts=2', '--limit=4']);
    expect(json.map(({ secret }) => secret).sort()).toEqual(everyBoard(4, 2).map(String).sort());
    for (const { secret, moves, status } of json) {
      expect(played('ghosts', { size: 4, at: secret, limit: 4 }, moves).status).toBe(status);
    }
    expect(new Set(json.map(({ status }) => status))).toEqual(new Set(['won', 'lost']));
  });

  it('plays every word of a list, in its own spelling', () => {
    const file = scratchFile('list.txt', 'Café - a drink\nice cream - cold\ncat - purrs\ncot - a bed\n');
    const { stdout, stderr } = parlour(['solve', 'hangman', '--all', '--words', file, '--lives=1']);
    expect(
      stdout
        .trim()
        .split('\n')
        .map((line) => line.split('\t')[0]),
    ).toEqual(['Café', 'ice cream', 'cat', 'cot']);
    // With one life, nothing tells cat from cot.
    expect(stderr).toContain('4 secrets: 3 won (75.00%), 1 lost.');
  });

  it.each([
    [['bulls', '--all', '--length=6', '--repeats'], '1,000,000 secrets'],
    [['ghosts', '--all', '--size=12', '--ghosts=12'], '479,001,600 secrets'],
    [['bulls', '--all', '--secret=1234'], 'cannot be used with --secret'],
    [['bulls', '--all', '--length=2'], 'length'],
    [['bingo', '--all'], 'bingo'],
  ])('refuses %j', (args, cause) => {
    expect(parlour(['solve', ...args])).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  });
});

describe('the coach in a game', () => {
  const statistics = (env) => parlour(['stats', '--json'], { env }).json.find(({ game }) => game === 'bulls');

  it('gives a program a hint that costs no move', () => {
    const [, , hinted] = parlour(['bulls', '--secret=4567', '--json'], { input: ['0123', ':hint'] }).json;
    expect(hinted).toMatchObject({ ok: true, hint: { possibilities: 360, optimal: true } });
    expect(hinted.view.guesses).toHaveLength(1);
  });

  it('keeps par in the statistics, and a hinted game apart, even across a resume', () => {
    const env = { PARLOUR_DATA: scratchFolder() };
    // The coach opens with 0123.
    expect(parlour(['bulls', '--secret=0123'], { input: ['4567', '0123'], env }).stdout).toContain(
      'Par is 1 guess: you are 1 over.',
    );
    parlour(['bulls', '--secret=3826'], { input: [':hint', ':quit'], env });
    parlour(['bulls', '--resume'], { input: ['3826'], env });
    expect(statistics(env)).toMatchObject({
      played: 1,
      assisted: { played: 1 },
      againstPar: expect.arrayContaining([{ label: '1 over', count: 1 }]),
    });
  });

  it('reviews a finished game, and no other', () => {
    const { stdout } = parlour(['bulls', '--secret=4567'], {
      input: ['0123', ':review', '4560', '4567', ':review'],
    });
    expect(stdout).toContain(':review cannot be used here');
    expect(stdout).toMatch(/2 +4560 ! +\d{4} +360 +3 +█+░+/);
    expect(stdout).toContain('Move 2, 4560. It could not be the secret');
  });

  it('charts the chances of a ghost', () => {
    const { stdout } = parlour(['ghosts', '--size=2', '--ghosts=1'], { input: [':chances'] });
    expect(stdout).toMatch(/1 +25% +25%\n 2 +25% +25%/);
  });

  it('reasons from the list of a resumed game, and says so when that has gone', () => {
    const env = { PARLOUR_DATA: scratchFolder() };
    const file = scratchFile('list.txt', 'cat\ncot\n');
    parlour(['hangman', '--words', file], { input: ['c'], env });
    expect(parlour(['hangman', '--resume'], { input: [':hint'], env }).stdout).toContain(
      'Try T. 2 words in the list in play',
    );
    rmSync(file);
    expect(parlour(['hangman', '--resume'], { input: [':hint'], env }).stdout).toContain(
      'in the English dictionary',
    );
  });
});

describe('parlour guess', () => {
  it('names answers that conflict, and takes a correction', () => {
    const { stdout, status } = parlour(['guess', 'bulls'], {
      input: ['0 0', 'what', '0 0', '9', '2', '4 0'],
    });
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /like 1 2\.[\s\S]*Answers 1 and 2 cannot both be right[\s\S]*from 1 to 2[\s\S]*That took me 2 guesses/,
    );
  });

  it('asks for the length, and says which words it reasons from', () => {
    const file = scratchFile('list.txt', 'aaa\nbbbb\n');
    const { stdout } = parlour(['guess', 'hangman', '--words', file], {
      input: ['many', '3', 'no', ':undo', '1 2 3'],
    });
    expect(stdout).toMatch(
      /Give the number of letters[\s\S]*the list in play[\s\S]*the English dictionary[\s\S]*It is AAA! I found it with 0 misses/,
    );
  });

  it('is on the menu, and goes back there', () => {
    const { stdout } = parlour([], { input: ['g', '2', '4 0', '', 'q'] });
    expect(stdout).toMatch(/That took me 1 guess[\s\S]*Choose:/);
  });

  it('refuses bad settings before it asks anything', () => {
    expect(parlour(['guess', 'hangman', '--lives=99'])).toMatchObject({ status: 2, stdout: '' });
  });
});
