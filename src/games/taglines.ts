import { t } from '../i18n/messages.ts';
import type { GameId } from './catalogue.ts';

/** One line on each game, for menus. */
export const TAGLINES: Readonly<Record<GameId, () => string>> = {
  hangman: () => t('Find the word, one letter at a time'),
  bulls: () => t('Crack the secret code'),
  ghosts: () => t('Follow the candy to the ghosts'),
  bingo: () => t('Draw the balls and fill a line'),
};
