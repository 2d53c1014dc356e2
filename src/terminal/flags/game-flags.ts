import type { GameId } from '../../games/catalogue.ts';
import { choiceFlag, type Flag, flag, numberFlag, repeatedFlag } from './flag.ts';
import { LIST_FLAGS, STRICT_FLAGS } from './list-flags.ts';

/** Which bingo cards. */
export const SERIES_FLAGS: readonly Flag[] = [
  numberFlag('--balls <n>', '25, 30, 75, 80 or 90'),
  numberFlag('--size <n>', 'the side of a word card: 3, 4 or 5'),
  flag('--free', 'give word cards a free centre'),
  flag('--no-free', 'give word cards no free centre'),
  flag('--series <id>', 'use the cards that this card ID belongs to'),
];

export const PATTERN_FLAG = repeatedFlag(
  '--pattern <names>',
  'line, two-lines, corners, x, plus, frame, stamp, full, a name from parlour patterns, or a drawing like x.x/.x./x.x; commas mean "any of these"; give it again for a later prize',
);

/** Each game's rule options. A flag is named as its option is, and the game checks the value. */
export const GAME_FLAGS: Readonly<Record<GameId, readonly Flag[]>> = {
  hangman: [
    flag('--word <word>', 'a secret of your own'),
    flag('--clue <text>', 'a clue to that secret'),
    numberFlag('--lives <n>', 'from 1 to 26'),
    ...LIST_FLAGS,
    ...STRICT_FLAGS,
  ],
  bulls: [
    flag('--secret <code>', 'a code or word of your own'),
    numberFlag('--length <n>', 'from 3 to 6, or to 10 for words (default: 4)'),
    flag('--symbols <symbols>', 'what a code is made of (default: 0123456789)'),
    flag('--repeats', 'let a symbol occur more than once'),
    numberFlag('--limit <n>', 'the most guesses allowed'),
    ...LIST_FLAGS,
    ...STRICT_FLAGS,
  ],
  ghosts: [
    numberFlag('--size <n>', 'the side of the board, from 2 to 12 (default: 5)'),
    numberFlag('--ghosts <n>', "from 1 to the board's size (default: 3)"),
    flag('--at <tiles>', 'hiding places of your own, like A1,C2,E5'),
    numberFlag('--limit <n>', 'the most flips allowed'),
  ],
  bingo: [
    ...SERIES_FLAGS,
    numberFlag('--players <n>', 'how many cards are in play (default: 2, or any with --claims)'),
    PATTERN_FLAG,
    repeatedFlag('--card <rows>', 'a card of your own: rows between slashes, * for the centre'),
    choiceFlag('--claims <rule>', 'open or last-ball make this a caller for a hall', [
      'auto',
      'open',
      'last-ball',
    ]),
    flag('--skip-unused', 'do not draw from columns that no prize needs'),
    choiceFlag('--call-by <what>', 'what is called for word cards', ['word', 'clue']),
    ...LIST_FLAGS,
  ],
};
