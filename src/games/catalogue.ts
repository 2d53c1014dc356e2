import { t } from '../i18n/messages.ts';

// Holds no rules, so that a menu can list the games without loading them.

export const GAME_IDS = ['hangman', 'bulls', 'ghosts', 'bingo'] as const;
export type GameId = (typeof GAME_IDS)[number];

interface Listing {
  title(): string;
  /** Set where no skill is involved, so that statistics keep no streak and no par. */
  readonly isChance?: true;
  /** Set where the game takes a built-in pack unless it is given words. */
  readonly needsWords?: true;
}

export const CATALOGUE: Readonly<Record<GameId, Listing>> = {
  hangman: { title: () => t('Hangman'), needsWords: true },
  bulls: { title: () => t('Bulls and Cows') },
  ghosts: { title: () => t('Ghost Hunt') },
  bingo: { title: () => t('Bingo'), isChance: true },
};

export function isGameId(text: unknown): text is GameId {
  return GAME_IDS.some((id) => id === text);
}
