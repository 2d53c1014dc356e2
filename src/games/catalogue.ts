// Holds no rules, so that a menu can list the games without loading them.

export const GAME_IDS = ['hangman', 'bulls', 'ghosts', 'bingo'] as const;
export type GameId = (typeof GAME_IDS)[number];

interface Listing {
  readonly title: string;
  readonly tagline: string;
  /** What the game's `cost` counts. */
  readonly unit: readonly [one: string, many: string];
  /** Set where no skill is involved, so that statistics keep no streak and no par. */
  readonly isChance?: true;
  /** Set where the game takes a built-in pack unless it is given words. */
  readonly needsWords?: true;
}

export const CATALOGUE: Readonly<Record<GameId, Listing>> = {
  hangman: {
    title: 'Hangman',
    tagline: 'Find the word, one letter at a time',
    unit: ['miss', 'misses'],
    needsWords: true,
  },
  bulls: { title: 'Bulls and Cows', tagline: 'Crack the secret code', unit: ['guess', 'guesses'] },
  ghosts: { title: 'Ghost Hunt', tagline: 'Follow the candy to the ghosts', unit: ['flip', 'flips'] },
  bingo: {
    title: 'Bingo',
    tagline: 'Draw the balls and fill a line',
    unit: ['call', 'calls'],
    isChance: true,
  },
};

export function isGameId(text: unknown): text is GameId {
  return GAME_IDS.some((id) => id === text);
}
