import type { GameId } from '../../games/catalogue.ts';
import { MAX_TEAMS } from '../../play/teams.ts';
import { choiceFlag, type Flag, flag, numberFlag } from './flag.ts';

export const CLUE_MODES = ['always', 'request', 'never'] as const;
export const TIMER_SECONDS = { min: 1, max: 600 };

/** The flags that say how a game is played at this terminal, and leave its rules alone. */
export interface PlayFlags {
  readonly seed?: string;
  readonly json?: true;
  readonly daily?: true;
  readonly date?: string;
  readonly resume?: true;
  readonly challenge?: true;
  readonly ask?: true;
  readonly gentle?: true;
  readonly showClue?: (typeof CLUE_MODES)[number];
  readonly teams?: number;
  readonly timer?: number;
}

const DAILY = flag('--daily', "today's puzzle, the same for everyone");
const DATE = flag('--date <YYYY-MM-DD>', "with --daily, an earlier day's puzzle");
const ASK = flag('--ask', 'a second person types the secret, unseen');
const SHOW_CLUE = choiceFlag('--show-clue <when>', 'with request, :clue shows it', CLUE_MODES);

export const APPEARANCE_FLAGS: readonly Flag[] = [
  flag('--gentle', 'a snowman in place of the gallows'),
  SHOW_CLUE,
];

export const COMMON_FLAGS: readonly Flag[] = [
  flag('--resume', 'go on with the game that you left last'),
  flag('--challenge', 'print a code that lets a friend play this puzzle, and stop'),
];

export const PLAY_FLAGS: { readonly [Id in GameId]?: readonly Flag[] } = {
  hangman: [
    DAILY,
    DATE,
    ASK,
    ...APPEARANCE_FLAGS,
    numberFlag('--teams <n>', `2 to ${MAX_TEAMS} teams take turns`, { min: 2, max: MAX_TEAMS }),
  ],
  bulls: [DAILY, DATE, ASK, SHOW_CLUE],
  ghosts: [DAILY, DATE, ASK],
  bingo: [numberFlag('--timer <seconds>', 'draw a ball this often', TIMER_SECONDS)],
};
