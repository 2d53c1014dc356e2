import { describe, expect, test } from 'vitest';
import { openTerminal, TMUX } from '../support/terminal.ts';

const COLOUR = '\u001B[';

describe.skipIf(!TMUX)('in a real terminal', () => {
  test('the board is in colour, redraws in place, and is left tidy by Ctrl+C', async () => {
    const terminal = await openTerminal();
    terminal.enter('was=$(stty -g); parlour hangman --word banana; echo "exit $?"');
    await terminal.shows(/Guess a letter:$/);
    terminal.enter('a');
    terminal.enter('z');
    terminal.type('bx');
    terminal.press('BSpace');
    await terminal.shows(/_ A _ A _ A.*No Z\..*Guess a letter: b$/s);
    expect(terminal.text().match(/Lives/g)).toHaveLength(1);
    expect(terminal.text('-e')).toContain(COLOUR);

    terminal.press('C-c');
    await terminal.shows(/_ A _ A _ A.*\nSaved\. To go on: parlour hangman --resume\nexit 0\n\$$/s);
    terminal.enter('[ "$(stty -g)" = "$was" ] && echo unchanged');
    await terminal.shows(/^unchanged$/m);
  });

  test('NO_COLOR leaves the colour out, and Ctrl+D leaves', async () => {
    const terminal = await openTerminal();
    terminal.enter('export NO_COLOR=1; parlour ghosts --at A1; echo "exit $?"');
    await terminal.shows(/like B2:$/);
    terminal.enter('a1');
    terminal.enter();
    await terminal.shows(/Type y, r or n\.\nYou found 1 ghost/);
    expect(terminal.text('-e')).not.toContain(COLOUR);
    terminal.press('C-d');
    await terminal.shows(/exit 0/);
  });

  test.each(['', '| cat'])('a secret is never echoed, and a bad one is asked for again %s', async (pipe) => {
    const terminal = await openTerminal();
    terminal.enter(`parlour hangman --ask ${pipe}`);
    await terminal.shows(/Secret:$/);
    terminal.enter('98765');
    await terminal.shows(/no letter to guess.*Secret:$/s);
    terminal.type('walrux');
    terminal.press('BSpace', 's', 'Enter');
    await terminal.shows(/Clue:$/);
    terminal.enter('Tusks');
    await terminal.shows(/Guess a letter:$/);
    // Were there a history, the up arrow would bring the secret back.
    if (!pipe) terminal.press('Up', 'Up');
    terminal.enter('s');
    await terminal.shows(/_ _ _ _ _ S\n.*Tusks/s);
    expect(terminal.text()).not.toMatch(/98765|walru/);
  });

  test('a long line and a new size leave one board', async () => {
    const terminal = await openTerminal({ columns: 70, rows: 30 });
    terminal.enter('parlour bulls --secret 3826');
    await terminal.shows(/Your guess:$/);
    terminal.enter('1'.repeat(200));
    terminal.enter('3762');
    await terminal.shows(/3762: 1 bull, 2 cows/);
    expect(terminal.text().match(/Bulls and Cows/g)).toHaveLength(1);
    terminal.resize(30, 30);
    await terminal.shows(/B Bull: right place\nc Cow: another place\n.* 1 {2}3762 {2}Bcc\.\n.*Your guess:$/s);
  });

  test('a claim that is typed while the timer runs shows the card', async () => {
    const terminal = await openTerminal();
    terminal.enter('parlour bingo --claims open --pattern full');
    await terminal.shows(/type a ball:$/);
    terminal.type(':timer 600\r:claim 3');
    await terminal.shows(/Enter pauses: :claim 3$/);
    terminal.enter();
    await terminal.shows(/Card 3 · 24 to go.*Not yet.*Press Enter to go on\.$/s);
    terminal.enter('17');
    await terminal.shows(/Call 1: I 17\..*type a ball:$/s);
  });
});
