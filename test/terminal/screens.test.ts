import fc from 'fast-check';
import stringWidth from 'fast-string-width';
import picocolors from 'picocolors';
import { describe, expect, test } from 'vitest';
import { startGame } from '../../src/index.ts';
import { runFrom } from '../../src/play/list-run/list-run.ts';
import { compose } from '../../src/terminal/display/compose.ts';
import { wrap } from '../../src/terminal/display/layout.ts';
import { gameConfig } from '../../src/terminal/play/game-config.ts';
import { endingNotices, openingNotices, sessionFrame } from '../../src/terminal/play/session-frame.ts';
import { TerminalSession } from '../../src/terminal/play/terminal-session.ts';
import { hangmanPicture } from '../../src/terminal/screens/hangman-picture.ts';

const plain = picocolors.createColors(false);
const coloured = picocolors.createColors(true);

function terminalOf(game, options, moves = [], settings = {}) {
  const session = startGame(game, { seed: 'screens', ...options }).value;
  const terminal = new TerminalSession(game, {
    session,
    settings: { rules: {}, ...settings },
    run: runFrom(session, 'screens'),
    driver: gameConfig(game).createDriver?.().value,
  });
  for (const move of moves) terminal.play(move);
  return terminal;
}

function screenOf(terminal, columns = 79, rows = 24, paint = plain) {
  const notices = terminal.session.moves.length > 0 ? endingNotices(terminal) : openingNotices(terminal);
  return compose(sessionFrame(terminal, notices), { columns, rows, paint });
}

const draws = (count) => Array(count).fill('');
const numbered = (count, name) => Array.from({ length: count }, (_, index) => name(index));
const LONG_WORDS = ['Donaudampfschifffahrt', 'a phrase of five words', ...numbered(28, (n) => `word${n}`)];

const GAMES = {
  'a long phrase in teams': [
    'hangman',
    { word: 'internationalisation and péremption', clue: 'long '.repeat(40) },
    [...'zqxe'],
    { teams: 4 },
  ],
  'a snowman with 26 lives': [
    'hangman',
    { word: 'a', lives: 26 },
    [...'bcdefghijklmnopqrstuvwxyz'],
    { gentle: true },
  ],
  'forty guesses': ['bulls', { secret: '999', repeats: true }, numbered(40, (n) => `${100 + n}`)],
  'ten letters': ['bulls', { secret: 'background' }, ['abcdefghij']],
  'the largest ghost board': ['ghosts', { size: 12, ghosts: 12 }, ['l12', ':giveup']],
  'a thousand cards': ['bingo', { balls: 75, players: 1000 }, draws(4)],
  'word cards': ['bingo', { words: LONG_WORDS }, draws(9)],
  'wide characters': ['bingo', { words: numbered(9, (n) => `漢字${n}`), lang: 'ja' }, draws(2)],
  'a word caller': ['bingo', { words: LONG_WORDS, claims: 'open' }, draws(30)],
  ...Object.fromEntries(
    [25, 30, 75, 80, 90].flatMap((balls) => [
      [`${balls}-ball cards`, ['bingo', { balls, players: 6 }, draws(balls)]],
      [
        `a ${balls}-ball caller`,
        ['bingo', { balls, players: 40, claims: 'open' }, [...draws(balls - 9), ':close', ':close']],
      ],
    ]),
  ),
};

describe.each(Object.entries(GAMES))('%s', (_, [game, options, moves, settings]) => {
  const terminals = [[], moves].map((made) => terminalOf(game, options, made, settings));

  test('is all shown within 80×24', () => {
    for (const terminal of terminals) expect(screenOf(terminal).join('\n')).not.toContain('enlarge');
  });

  test('never overflows a terminal of any size, which would spoil the redraw', () => {
    const size = [fc.integer({ min: 2, max: 200 }), fc.integer({ min: 2, max: 60 })];
    const fits = fc.property(...size, fc.constantFrom(...terminals), (columns, rows, terminal) => {
      const lines = screenOf(terminal, columns, rows, coloured);
      expect(lines.length).toBeLessThan(rows);
      expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(columns);
    });
    fc.assert(fits, { numRuns: 15 });
  });
});

describe.each([false, true])('the figure (gentle: %s)', (gentle) => {
  const drawn = (misses, lives) => hangmanPicture(misses, lives, gentle, plain).join('\n');

  test('changes with every miss, and the last completes it', () => {
    for (let lives = 1; lives <= 26; lives++) {
      expect(new Set(numbered(lives + 1, (misses) => drawn(misses, lives))).size).toBe(lives + 1);
      expect(drawn(lives, lives)).toBe(drawn(6, 6));
    }
  });
});

test('with six lives the gallows stands, and misses add head, body, arms and legs', () => {
  const pictures = numbered(7, (misses) => hangmanPicture(misses, 6, false, plain));
  const person = (picture) =>
    picture
      .slice(2, 5)
      .map((line) => line.slice(8).trim())
      .join(' ')
      .trim();
  expect(pictures[0].join('\n')).toMatch(/\+-----\+.*=======/s);
  expect(pictures.map(person)).toEqual(['', 'O', 'O |', 'O /|', 'O /|\\', 'O /|\\ /', 'O /|\\ / \\']);
});

test('a phrase wraps between its words, and ß stays one letter', () => {
  const terminal = terminalOf('hangman', { word: 'große weiße Straße', lang: 'de' }, ['ß', 'e']);
  expect(screenOf(terminal, 30).join('\n')).toContain('_ _ _ ß E    _ E _ ß E\n_ _ _ _ ß E\n');
});

test('a 90-ball ticket keeps its rows on a narrow terminal', () => {
  const lines = screenOf(terminalOf('bingo', { balls: 90, players: 1 }, draws(30)), 31);
  expect(lines.filter((line) => /^│.*│$/.test(line)).map((row) => row.match(/\d+/g).length)).toEqual([
    5, 5, 5,
  ]);
});

test('marks and the winning line can be told without colour', () => {
  const card = '1 3 5 4 2/8 7 6 9 10/15 13 * 11 12/16 19 20 17 18/23 21 25 22 24';
  const screen = screenOf(terminalOf('bingo', { card }, ['7', '1', '2', '3', '4', '5'])).join('\n');
  expect(screen).toContain('│* 1** 3** 5** 4** 2*│');
  expect(screen).toContain('│  8 [ 7]  6   9  10 │');
});

test('wrapped text keeps its colour on each line, and lends it to nothing beside it', () => {
  expect(wrap(coloured.red('abc defgh'), 3)).toEqual([
    '\u001B[31mabc\u001B[0m',
    '\u001B[31mdef\u001B[0m',
    '\u001B[31mgh\u001B[39m\u001B[0m',
  ]);
});
