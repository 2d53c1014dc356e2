import { expect, test, vi } from 'vitest';
import { parlour, scratchFile, scratchFolder, startParlour } from '../support/command.ts';

const ESCAPE = '\u001B';
const answers = (stdout) => [...stdout.matchAll(/The word was "(.*)"/g)].map(([, word]) => word);
const waitFor = (output, text) => vi.waitFor(() => expect(output.stdout).toContain(text), 60_000);

test('a piped game is plain lines, even where colour is forced', () => {
  const input = ['n', 'o', 'p', 'z', 'z', `${ESCAPE}[2J`, `:${ESCAPE}[2J`, ':word python', 'spare', 'y'];
  const run = parlour(['hangman', '--word', 'python'], { input, env: { FORCE_COLOR: '1', CI: '1' } });
  expect(run.status).toBe(0);
  for (const said of [
    'a 6-letter word',
    'P _ _ _ O N',
    'No Z. 8 lives left.',
    'already tried Z',
    'You won',
  ]) {
    expect(run.stdout).toContain(said);
  }
  expect(run.stdout + run.stderr).not.toContain(ESCAPE);
  expect(run.stdout.match(/I am thinking/g)).toHaveLength(1);
});

test('playing again with a seed goes on to other puzzles, the same ones each time', () => {
  const input = [':giveup', 'y', ':giveup', 'YES', ':giveup'];
  const [first, second] = [1, 2].map(() => answers(parlour(['hangman', '--seed', 's'], { input }).stdout));
  expect(new Set(first).size).toBe(3);
  expect(second).toEqual(first);
});

test('after a secret of your own, the next game has the same rules', () => {
  const { stdout } = parlour(['ghosts', '--size', '2', '--at', 'A1'], { input: ['a1', 'r', 'a1', 'y'] });
  expect(stdout.match(/You found 1 ghost in 1 flip!/g)).toHaveLength(2);
  expect(stdout.match(/Find the 1 hidden ghost/g)).toHaveLength(3);
});

test('a list is dealt without repeats, and ends by offering the missed words', () => {
  const list = scratchFile('list.txt', 'ab\nba\ncd\n');
  const args = ['hangman', '--words', list, '--seed', 'class', '--lives', '3'];
  const order = answers(parlour(args, { input: [':giveup', 'y', ':giveup', 'y', ':giveup'] }).stdout);
  expect(order.toSorted()).toEqual(['ab', 'ba', 'cd']);
  const moves = order.map((word) => (word === 'cd' ? ':giveup' : `:word ${word}`));
  const { stdout } = parlour(args, { input: [moves.join('\ny\n'), 'm', ':word cd', 'y'] });
  expect(answers(stdout)).toEqual([...order, 'cd']);
  expect(stdout).toMatch(/You got 2 of 3 words\. Missed: cd\..*missed word 1 of 1.*You got 1 of 1 word\./s);
  expect(stdout.slice(stdout.lastIndexOf('Hangman'))).toContain('Hangman · word 1 of 3');
});

test('teams take turns, and score the places that they uncover', () => {
  const list = scratchFile('list.txt', 'banana\n');
  const { stdout } = parlour(['hangman', '--words', list, '--teams', '2'], {
    input: ['a', 'a', 'n', 'z', 'b'],
  });
  expect([...stdout.matchAll(/Team (\d), guess/g)].map(([, team]) => team).join('')).toBe('12212');
  expect(stdout).toMatch(/Team 1: 3 +Team 2: 3\n[^[]*Team 1 and Team 2 tie, with 3 points\./);
});

test('a secret that is asked for makes a code, with the questions kept out of the output', () => {
  const asked = parlour(['hangman', '--ask', '--challenge'], { input: ['ice cream', 'Cold'] });
  expect(asked.stdout).toMatch(/^hangman-1-\w+\n$/);
  const { stdout } = parlour(['play', `http://localhost/#/play/${asked.stdout}`], { input: [':giveup'] });
  expect(stdout).toMatch(/Cold.*The word was "ice cream"/s);
});

test('a code that is too long for a command line is played from a file', () => {
  const words = Array.from({ length: 5000 }, (_, index) => `word number ${index}`);
  const made = parlour(['bingo', '--words', scratchFile('list.txt', words.join('\n')), '--challenge']);
  expect(made.stderr).toContain('parlour play FILE');
  const { json } = parlour(['play', scratchFile('code.txt', made.stdout), '--json']);
  expect(json[0].view.format.balls).toBe(5000);
});

test('the menu starts a game, takes a pasted code, and is returned to', () => {
  const code = parlour(['bulls', '--secret', '3826', '--challenge']).stdout.trim();
  const input = ['9', 'ghosts', 'a1', ':quit', code, '3826', 'n', 'r', ':quit', 's', 'q', '1'];
  const { status, stdout } = parlour([], { input, env: { PARLOUR_DATA: scratchFolder() } });
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /"9" is not on the menu.*A1: .*cracked it in 1 guess.*as you left it.*Won 1 \(100%\)/s,
  );
  expect(stdout).not.toContain('Guess a letter');
});

test("a hall's next game is on the same cards, and the evening's winners are listed", () => {
  const [card] = parlour(['cards', '--balls', '30', '--count', '1', '--seed', 'club', '--json']).json;
  const game = [...card.cells.flat(), `:claim ${card.id}`, ':close'];
  const { stdout } = parlour(['bingo', '--balls', '30', '--claims', 'open', '--seed', 'club'], {
    input: [...game, 'y', ...game, 'n'],
  });
  const winners = [1, 2].map((number) => `Game ${number}: Card 1 wins with a full house on call 9!`);
  expect(stdout.split('\n').slice(-3, -1)).toEqual(winners);
});

test('a prize is not closed without a winner by a slip', () => {
  const { stdout } = parlour(['bingo', '--balls', '90', '--claims', 'open'], { input: [':close', ':skip'] });
  expect(stdout).toMatch(/No claim holds yet.*Nobody won a line\. Now for two lines\./s);
  expect(stdout).not.toContain('prize 3 of 3');
});

test('the timer draws by itself, until Enter pauses it', async () => {
  const { child, output, ended } = startParlour(['bingo', '--balls', '90', '--timer', '1']);
  await waitFor(output, 'Call 1:');
  child.stdin.write('\n');
  await waitFor(output, 'The timer is paused');
  child.stdin.end();
  expect((await ended).stdout.split('The timer is paused')[1]).not.toContain('Enter pauses');
});

test.each([[[]], [['--json']]])('a reader that goes away ends the game quietly %j', async (flags) => {
  const { child, output, ended } = startParlour(['bulls', '--secret', '3826', ...flags]);
  await waitFor(output, '\n');
  child.stdout.destroy();
  child.stdin.write('1234\n'.repeat(100));
  expect(await ended).toMatchObject({ status: 0, stderr: '' });
});

test('an interrupt leaves the game saved', async () => {
  const { child, output, ended } = startParlour(['ghosts']);
  child.stdin.write('a1\n');
  await waitFor(output, 'A1: ');
  child.kill('SIGINT');
  expect(await ended).toMatchObject({ status: 0, stderr: 'Saved. To go on: parlour ghosts --resume\n' });
});

test.each([
  ['hangmen', /Did you mean hangman/],
  ['hangman --livez 3', /unknown option '--livez'/],
  ['hangman --lives 0', /from 1 to 26/],
  ['hangman --lives 3x', /whole number/],
  ['hangman --word 123', /no letter to guess/],
  ['hangman --ask --lives 0', /from 1 to 26/],
  ['hangman --words nowhere.txt', /no such file/],
  ['hangman --words -', /name of a file/],
  ['hangman --daily --lives 3', /--daily cannot be used with --lives/],
  ['ghosts --ghosts 6', /at most 5 ghosts/],
  ['bulls --length 5 --symbols 123', /cannot be made from 3/],
  ['bingo --timer 3 --json', /--json cannot be used with --timer/],
  ['bingo --resume', /No game of Bingo was left/],
  ['play hangman-1-abcdefgh', /damaged/],
])('"parlour %s" names the cause and exits with 2', (line, cause) => {
  const run = parlour(line.split(' '), { env: { PARLOUR_DATA: scratchFolder() } });
  expect(run).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(cause) });
  expect(run.stderr).not.toMatch(/^\s+at /m);
});

test('--help and --version answer on standard output', () => {
  expect(parlour(['--version'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/),
  });
  expect(parlour(['--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('hangman') });
});

test('parlour words shows a list from standard input, with what it skipped', () => {
  const { json } = parlour(['words', '-', '--json'], {
    input: ['owl - hoots', 'cat - purrs', 'Owl - again'],
  });
  expect(json[0].entries).toEqual([
    { word: 'owl', clue: 'hoots' },
    { word: 'cat', clue: 'purrs' },
  ]);
  expect(json[0].skipped).toMatchObject([{ line: 3 }]);
});

test('parlour packs lists packs that can be played', () => {
  const { name } = parlour(['packs', '--json']).json.find(({ lang }) => lang === 'es');
  expect(parlour(['hangman', '--pack', name, '--json']).json[0].view.keys).toContain('ñ');
});
